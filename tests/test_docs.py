"""Every code block in the docs works as printed. CONTRIBUTING.md says how each kind is tested."""

import ast
import json
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer
import yaml
from typer.testing import CliRunner

import socialbot
from socialbot import Bid, Bot, Module, Settings, Tier, answer
from socialbot.channels.cli import app
from socialbot.testing import Rehearsal, scratch_bot
from socialbot.tools.checking import check

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")])
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.DOTALL | re.MULTILINE)
PARSERS = {"yaml": yaml.safe_load, "json": json.loads, "toml": tomllib.loads}


def blocks(page):
    for indent, kind, code in BLOCK.findall(page.read_text()):
        yield kind, re.sub(f"(?m)^{indent}", "", code)


def run_python(code, names):
    code = re.sub(r"(?m)^(\S.*?)  # (True|False)$", r"assert (\1) is \2", code)
    nodes = list(ast.walk(ast.parse(code)))
    takes_turn = any(isinstance(node, ast.arg) and node.arg == "turn" for node in nodes)
    if takes_turn or not any(isinstance(node, ast.Name) and node.id == "turn" for node in nodes):
        exec(code, names)
        return

    def speak(turn):
        exec(code, {**names, "turn": turn})
        return answer("It ran.")

    class Snippet(Module):
        name = "snippet"

        def bids(self, turn):
            yield Bid(Tier.SYSTEM, speak, "from the docs", 1.0)

    with Bot.load(using=[Snippet()], disabled_modules=["small_talk", "samples"]) as bot:
        assert bot.chat().say("i saw a heron today").module == "snippet"


def run_console(code):
    for command, printed in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", code):
        match shlex.split(command, comments=True):
            case ["echo", typed, "|", "socialbot", *arguments]:
                output = run_command(arguments, typed)
            case ["socialbot", *arguments]:
                output = run_command(arguments)
            case _:
                pytest.fail(f"Only socialbot is run. Put this in an sh block: {command}")
        for line in printed.splitlines():
            assert_holds(output, line)


def run_command(arguments, typed=None):
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def assert_holds(text, line):
    assert re.search(".*".join(re.escape(part.strip()) for part in line.split("...")), text)


def parse_shell(code):
    assert subprocess.run(["bash", "-n"], input=code, text=True).returncode == 0
    for line in re.findall(
        r"(?m)(?:^|[ /])socialbot (?!socialbot)([a-z][^#|&;<>\n]*)", code.replace("\\\n", "")
    ):
        command, arguments = typer.main.get_command(app), shlex.split(line)
        while hasattr(command, "commands"):
            assert arguments[0] in command.commands, f"No such command: socialbot {line}"
            command = command.commands[arguments.pop(0)]
        known = {name for each in command.params for name in (*each.opts, *each.secondary_opts)}
        given = {word.partition("=")[0] for word in arguments if word.startswith("--")}
        assert given <= {*known, "--help"}, f"No such option: socialbot {line}"


def replay(code, folder):
    with scratch_bot(folder) as bot:
        chat = Rehearsal(bot)
        for said, expected in re.findall(r"you> (.*)\n\w+> (.*)", code):
            assert_holds(chat.say(said).text, expected)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_block_of_a_page_works(page, bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOCIALBOT_DEADLINE", "60")
    monkeypatch.setenv("SOCIALBOT_GENERATOR", "off")
    monkeypatch.setenv("SOCIALBOT_HOME", str(tmp_path / ".home"))
    names = {**vars(socialbot), "__name__": "docs", "bot": bot, "chat": Rehearsal(bot)}
    saved = []
    for kind, code in blocks(page):
        if named := re.match(r"# (\w+/[\w/.-]+\.\w+)\n", code):
            saved.append(tmp_path / named[1])
            saved[-1].parent.mkdir(parents=True, exist_ok=True)
            saved[-1].write_text(code)
        elif kind == "python":
            run_python(code, names)
        elif kind == "console":
            run_console(code)
        elif kind in ("sh", "bash", ""):
            parse_shell(code)
        elif kind in PARSERS:
            PARSERS[kind](code)
        elif code.startswith("you>") and (tmp_path / "my_bot").is_dir():
            replay(code, tmp_path / "my_bot")
    for name in {path.relative_to(tmp_path).parts[0] for path in saved}:
        assert [str(fault) for fault in check(tmp_path / name).faults] == []
        tests = [path for path in saved if path.is_relative_to(tmp_path / name / "tests")]
        if any(path.suffix == ".py" for path in tests):
            result = subprocess.run([sys.executable, "-m", "pytest", *tests], capture_output=True)
            assert result.returncode == 0, result.stdout.decode()
        elif tests:
            run_command(["test", "--bot", name, *map(str, tests)])


def test_the_topic_and_the_module_of_the_reference_speak(load_bot):
    found = (re.match(r"# my_bot/(.*)\n", code) for _, code in blocks(ROOT / "docs/sdk.md"))
    chat = load_bot({each[1]: each.string for each in found if each}).chat()
    assert chat.say("let's talk about gardening").text == "Do you grow anything to eat?"
    assert chat.say("please roll a die").text.startswith("You rolled")
    assert "Was it a good year?" in chat.say("mostly tomatoes").text
    assert "Well done!" in chat.say("yes").text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_within_the_project_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
    broken = []
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_setting_is_documented():
    page = (ROOT / "docs/settings.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name}`" not in page] == []
