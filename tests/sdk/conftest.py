import textwrap

import pytest
from typer.testing import CliRunner

from socialbot.channels.cli import app
from socialbot.tools.scaffold import create


@pytest.fixture
def run(tmp_path, monkeypatch):
    """`run("check", "--bot", "x")` runs the command in a scratch folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOCIALBOT_DEADLINE", "60")
    monkeypatch.setenv("SOCIALBOT_HOME", str(tmp_path / "home"))
    return lambda *arguments, typed=None: CliRunner().invoke(app, arguments, input=typed)


@pytest.fixture
def write(tmp_path):
    """`write({"modules/x.py": "..."})` adds files to the bot in `bot/`."""

    def write(files):
        for name, text in files.items():
            path = tmp_path / "bot" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path / "bot"

    return write


@pytest.fixture
def scaffold(tmp_path):
    """A new bot in `bot/`."""
    create(tmp_path / "bot")
    return tmp_path / "bot"
