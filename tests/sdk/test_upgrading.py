"""A conversation carries on while the bot's files change under it."""

import pytest

from socialbot.tools.developing import load_vetted

TEA = """
from socialbot import Topic, ask, done

tea = Topic("tea", examples=["let's talk about tea"], offered=False)

@tea.opener
def start(turn):
    turn.user.remember("tea", asked=True)
    return ask("Do you take milk?", then=heard_milk, cup="mug")

@tea.step
def heard_milk(turn, cup):
    return done(turn.line("tea.poured", cup=cup))
"""
FILES = {
    "bot.yml": "disabled_modules: [small_talk, samples]",
    "modules/tea.py": TEA,
    "templates/tea.yml": "poured: One {{ cup }} coming up.",
}
RENAMED = TEA.replace("heard_milk", "heard_answer")


def waiting(bot):
    chat = bot.chat("ada")
    assert chat.say("let's talk about tea").text == "Do you take milk?"
    return chat


def test_edits_take_effect_on_the_next_turn_and_keep_the_conversation(load_bot, write):
    bot = load_bot(FILES, reload=True)
    chat = waiting(bot)
    write(
        {
            "templates/tea.yml": "poured: Here is your {{ cup }}.",
            "knowledge/persona.yml": "name: Bo",
        }
    )
    assert chat.say("yes").text.startswith("Here is your mug.")
    assert bot.name == "Bo"
    for drink in ("soya", "rice"):  # of one length and in one second, which bytecode would miss
        write({"modules/tea.py": TEA.replace("take milk", f"take {drink}")})
        assert chat.say("let's talk about tea").text == f"Do you take {drink}?"
    write({"modules/cocoa.py": TEA.replace('"tea"', '"cocoa"').replace("about tea", "about cocoa")})
    assert chat.say("let's talk about cocoa").module == "cocoa"


def test_a_broken_edit_is_explained_once_and_the_old_bot_runs_on(load_bot, write, caplog):
    chat = waiting(load_bot(FILES, reload=True))
    write({"modules/tea.py": TEA.replace("def start(turn):", "def start(turn)")})
    assert chat.say("yes").text.startswith("One mug coming up.")
    assert chat.say("let's talk about tea").text == "Do you take milk?"
    [message] = caplog.messages
    assert "runs as before" in message
    assert "tea.py, line 6: SyntaxError" in message
    write({"modules/tea.py": TEA.replace("milk?", "lemon?")})
    assert chat.say("let's talk about tea").text == "Do you take lemon?"


def test_an_edit_that_check_would_reject_is_not_taken_up(run, write, caplog):
    with load_vetted(write(FILES), reload=True) as bot:
        chat = waiting(bot)
        write({"templates/tea.yml": "poured: Your {{ cupp }}.", "tests/half.yml": "done: ["})
        assert chat.say("yes").text.startswith("One mug coming up.")
        assert "tea.yml, line 1: tea.poured is never given 'cupp'" in caplog.text
        write({"templates/tea.yml": "poured: Your {{ cup }}."})
        chat.say("let's talk about tea")
        assert chat.say("yes").text.startswith("Your mug.")


def test_without_the_setting_edits_wait_for_a_restart(load_bot, write):
    chat = waiting(load_bot(FILES))
    write({"templates/tea.yml": "poured: Changed."})
    assert chat.say("yes").text.startswith("One mug")


def test_a_renamed_step_resumes_under_its_former_name(load_bot):
    waiting(load_bot(FILES))
    upgraded = RENAMED.replace("@tea.step", '@tea.step(formerly="heard_milk")')
    assert load_bot({"modules/tea.py": upgraded}).chat("ada").say("yes").text.startswith("One mug")


@pytest.mark.parametrize("upgraded", [RENAMED, TEA.replace("turn, cup)", "turn, pot)")])
def test_a_step_that_is_gone_ends_politely_and_keeps_the_memory(load_bot, upgraded, caplog):
    waiting(load_bot(FILES))
    bot = load_bot({"modules/tea.py": upgraded})
    assert "lost my place" in bot.chat("ada").say("yes").text
    with bot._users.session("ada") as session:
        assert session.saved.user.recall("tea") == {"asked": True}
    assert caplog.messages == []


FORM = """
from socialbot import Form, done, slot

class Order(Form):
    examples = ["order some tea"]
    cups: int = slot("How many cups?")
    milk: bool = slot("With milk?")

    def submit(self, turn):
        return done(f"{self.cups} cups coming up.")
"""


def test_a_form_keeps_its_answers_when_an_upgrade_changes_its_slots(load_bot, caplog):
    chat = load_bot({**FILES, "modules/tea.py": FORM}).chat("ada")
    chat.say("order some tea")
    assert chat.say("three").text.endswith("With milk?")
    upgraded = FORM.replace('milk: bool = slot("With milk?")', 'lemon: bool = slot("With lemon?")')
    chat = load_bot({"modules/tea.py": upgraded}).chat("ada")
    reply = chat.say("yes")
    assert reply.text.endswith("With lemon?")
    assert reply.slots == {"cups": 3}
    assert caplog.messages == []
