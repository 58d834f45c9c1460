"""`socialbot serve` from start to stop, and the files that deploy it."""

import json
import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
import yaml

from socialbot import Settings

ROOT = Path(__file__).parents[2]

MOODY = """
    import time
    from pathlib import Path

    from socialbot import Bid, Module, Tier, remark

    HERE = Path(__file__).parent

    def dawdle(turn):
        (HERE / "begun").touch()
        while not (HERE / "finish").exists():
            time.sleep(0.02)
        return remark("Finished.")

    class Moody(Module):
        name = "moody"

        def bids(self, turn):
            if turn.text == "dawdle":
                yield Bid(Tier.SYSTEM, dawdle, "asked for", 1.0)
            if turn.text.startswith("fail"):
                yield Bid(Tier.SYSTEM, lambda turn: int(turn.text), "asked for", 1.0)
"""


def test_it_listens_on_loopback_logs_no_secrets_and_finishes_its_turns_when_stopped(
    launch, eventually, tmp_path
):
    server = launch({"modules/moody.py": MOODY}, token="sesame").ready()
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {s.laddr for s in sockets if s.status == "LISTEN"} == {("127.0.0.1", server.port)}

    assert server.http.get("/metrics?token=wrongsesame").status_code == 401
    server.http.params = {"token": "sesame"}
    assert server.say("margarethe", "fail on marzipan").is_success
    assert server.say("margarethe", ["marzipan"]).status_code == 422
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(b"GET /?token=sesame marzipan\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    with socket.create_connection(("127.0.0.1", server.port), 60) as raw, pytest.raises(OSError):
        raw.sendall(b"GET / HTTP/1.1\r\nEndless: " + b"x" * 50_000_000)

    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(server.say, "margarethe", "dawdle")
        eventually((tmp_path / "bot/modules/begun").exists)
        server.process.terminate()
        eventually(lambda: server.health() is None)
        (tmp_path / "bot/modules/finish").touch()
        assert "Finished." in slow.result().json()["text"]
    assert server.process.wait(60) == 0
    assert "moody.py" in server.log
    assert "ValueError" in server.log
    assert not re.search("sesame|marzipan|margarethe", server.log)


def test_workers_share_their_counts_are_replaced_and_do_not_outlive_their_parent(
    launch, eventually
):
    server = launch({}, "--workers", "2")
    server.http.headers["Connection"] = "close"

    def workers():
        return re.findall(r"Process (\d+) is ready", server.log)

    eventually(lambda: len(workers()) == 2 and server.health())
    first, second = (psutil.Process(int(pid)) for pid in workers())
    for paused in (first, second):  # so that each answers some
        paused.suspend()
        try:
            assert all(server.say("ada", "hello").is_success for _ in range(3))
        finally:
            paused.resume()
    first.kill()
    eventually(lambda: len(workers()) == 3)
    assert "socialbot_turn_seconds_count 6.0" in server.http.get("/metrics").text

    family = psutil.Process(server.process.pid).children()
    server.kill()
    eventually(lambda: not any(map(_is_alive, family)))


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_port_in_use_and_a_broken_bot_end_it_with_the_cause(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        crowded = launch({}, "--port", str(taken.getsockname()[1]))
        assert crowded.process.wait(120) == 1
    assert "Choose another --host or --port" in crowded.log
    broken = launch({"modules/broken.py": "oops"}, "--workers", "2")
    assert broken.process.wait(120) == 1
    assert "broken.py, line 1" in broken.log
    assert "Traceback" not in crowded.log + broken.log


def test_schemathesis_finds_no_server_error(launch, tmp_path):
    server = launch(disabled_modules=None).ready()
    visitor = server.http.post("/web/visitors").json()["visitor"]
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    command = [
        Path(sys.executable).with_name("schemathesis"),
        *("run", str(server.http.base_url.join("/openapi.json")), "--checks", checks),
        *("--header", f"X-Visitor: {visitor}", "--generation-deterministic", "--max-examples=20"),
        *("--phases=examples,coverage,fuzzing", "--suppress-health-check=all"),
        "--request-timeout=120",
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert "Traceback" not in server.log


def test_chatting_imports_no_server():
    script = "import sys, socialbot.channels.cli; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fastapi", "uvicorn", "psycopg"} & set(imported)


def test_compose_gives_real_settings_and_publishes_only_the_bot_on_loopback():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    given = {name.removeprefix("SOCIALBOT_").lower() for name in services["bot"]["environment"]}
    assert given <= Settings.model_fields.keys()
    published = [port for service in services.values() for port in service.get("ports", ())]
    assert published == ["127.0.0.1:5005:5005"]


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")
def test_compose_accepts_the_file_and_starts_vllm_only_when_asked():
    def services(*options):
        command = ["docker-compose", *options, "config", "--format=json"]
        return json.loads(subprocess.check_output(command, cwd=ROOT))["services"].keys()

    assert services() == {"bot", "elasticsearch", "postgres"}
    assert services("--profile=gpu") - services() == {"vllm"}
