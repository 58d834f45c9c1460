"""The real command, through a pipe and through a pseudo-terminal."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest
from huggingface_hub.constants import HF_HUB_CACHE

COMMAND = str(Path(sys.executable).with_name("socialbot"))


@pytest.fixture
def env(bot, tmp_path):
    """`bot` has done the first-run set-up, so these runs must not need the model hub."""
    return {
        **os.environ,
        "SOCIALBOT_HOME": str(tmp_path),
        "SOCIALBOT_GENERATOR": "off",
        "SOCIALBOT_DEADLINE": "60",
        "HF_HUB_OFFLINE": "1",
        "PROMPT_TOOLKIT_NO_CPR": "1",
        "TERM": "xterm",
    }


def run(env, data, *args):
    return subprocess.run([COMMAND, "chat", *args], input=data, env=env, capture_output=True)


def test_json_gives_exactly_one_object_for_each_line(env):
    lines = [b"\xef\xbb\xbfhi\r", b"", b"who wrote hamlet", b"/why", b"bye", b"\xff\x0c\rx"]
    lines += [b"a" * 3000, b"find me a cheap restaurant"]
    result = run(env, b"\n".join(lines), "--json")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr, len(rows)) == (0, b"", len(lines))
    assert {tuple(row) for row in rows} == {("text", "module", "sources", "slots", "ended", "ms")}
    assert rows[0]["module"] == "greeting"
    assert rows[2]["sources"] == [
        {"title": "Hamlet", "url": "https://en.wikipedia.org/wiki/Hamlet"}
    ]
    assert [row["ended"] for row in rows] == [n == 4 for n in range(len(lines))]
    assert rows[-1]["slots"]["pricerange"] == "cheap"


def test_each_user_is_remembered_between_runs(env):
    run(env, b"my name is ada\n", "--user", "a")
    assert b"Ada" in run(env, b"what's my name\n", "--user", "a").stdout
    assert b"Ada" not in run(env, b"what's my name\n", "--user", "b").stdout


def test_the_model_runtime_keeps_no_telemetry(bot, env, tmp_path):
    env |= {"SOCIALBOT_CACHE": str(bot.settings.cache), "HF_HUB_CACHE": HF_HUB_CACHE}
    env.pop("ORT_DISABLE_TELEMETRY")
    assert run({**env, "XDG_CACHE_HOME": str(tmp_path / "cache")}, b"hi\n").stdout
    assert not list(tmp_path.rglob("*onnxruntime*"))


def test_an_error_is_one_line_without_a_traceback(env):
    result = run({**env, "SOCIALBOT_DEADLINE": "soon"}, b"")
    assert result.returncode == 1
    assert result.stderr.startswith(b"socialbot: Bad setting 'deadline'")
    assert result.stderr.count(b"\n") == 1


def spawn(env):
    terminal = pexpect.spawn(COMMAND, ["chat"], env=env, encoding="utf-8", timeout=120)
    terminal.expect("you>")
    return terminal


def exchange(terminal, keys, expected):
    terminal.send(f"{keys}\r")
    terminal.expect(expected)
    terminal.expect("you>")


def test_a_session_with_sources_history_why_and_forget(env):
    terminal = spawn(env)
    exchange(terminal, "my name is ada", "meet you, Ada")
    exchange(terminal, "who wrote hamlet", "Source: Hamlet")
    exchange(terminal, "\x1b[A", "Shakespeare")
    exchange(terminal, "/why", r"wikipedia +request")
    exchange(terminal, "/forget", "erased")
    exchange(terminal, "what's my name", "haven't told me")
    terminal.close()


@pytest.mark.parametrize("key", ["c", "d"])
def test_ctrl_c_and_ctrl_d_exit_cleanly(env, key):
    terminal = spawn(env)
    terminal.sendcontrol(key)
    terminal.expect(pexpect.EOF)
    terminal.close()
    assert terminal.exitstatus == 0
    assert "Traceback" not in terminal.before
