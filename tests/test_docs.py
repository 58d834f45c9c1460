"""The examples in docs/sdk.md work as printed."""

import re
from pathlib import Path

from socialbot import Settings

DOCS = Path(__file__).parent.parent / "docs"


def block(containing):
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "sdk.md").read_text(), re.DOTALL)
    return next(code for code in blocks if containing in code)


def test_the_host_program_prints_a_sourced_answer(capsys, monkeypatch):
    monkeypatch.setenv("SOCIALBOT_DEADLINE", "60")
    exec(block("Bot.load"), {})
    assert "wikipedia.org/wiki/Hamlet" in capsys.readouterr().out


def test_the_topic_and_the_module_speak(load_bot):
    files = {"modules/garden.py": block("Topic("), "modules/dice.py": block("(Module)")}
    chat = load_bot(files).chat()
    assert chat.say("let's talk about gardening").text == "Do you grow anything to eat?"
    assert chat.say("please roll a die").text.startswith("You rolled")
    assert chat.say("mostly tomatoes").text.endswith("Was it a good year?")
    assert chat.say("yes").text.startswith("Well done!")


def test_every_setting_is_documented():
    page = (DOCS / "settings.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name}`" not in page] == []
