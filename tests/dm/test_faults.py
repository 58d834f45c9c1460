"""Modules that misbehave, and input that is no sentence."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import SocialbotError

UNRULY = """
    import threading
    from socialbot import Bid, Module, Tier, ask, remark

    def speak(turn):
        turn.user.name = "Overwritten"
        match turn.text.split()[0]:
            case "raise": raise ValueError("broken")
            case "hang": threading.Event().wait()
            case "swear": return remark("Fuck off, you idiot.")
            case "button": return remark("Pick one.").with_buttons("fuck off")
            case "junk": return "a bare string"
            case "object": return ask("Well?", then="next", value=object())
            case "memory":
                turn.user.remember("thing", value={1, 2})
                return remark("Noted.")
            case "decline": return None

    class Unruly(Module):
        name = "unruly"

        def bids(self, turn):
            if turn.text == "bidding now":
                raise ValueError("broken")
            if turn.text.endswith(" now"):
                yield Bid(Tier.SYSTEM, speak, "told to misbehave", 1.0)
"""


@pytest.mark.parametrize(
    ("fault", "outcome"),
    [
        ("raise", "failed: ValueError"),
        ("bidding", "failed: ValueError"),
        ("junk", "failed: TypeError"),
        ("object", "failed: ValidationError"),
        ("memory", "failed: ValidationError"),
        ("swear", "blocked"),
        ("button", "blocked"),
        ("decline", "declined"),
    ],
)
def test_the_next_module_speaks_and_the_losers_writes_are_dropped(load_bot, caplog, fault, outcome):
    chat = load_bot({"modules/unruly.py": UNRULY}).chat()
    chat.say("my name is ada")
    reply = chat.say(f"{fault} now")
    assert reply.text
    assert reply.module != "unruly"
    assert [bid.outcome for bid in reply.trace.bids if bid.module == "unruly"] == [outcome]
    assert ("'unruly' failed" in caplog.text) == outcome.startswith("failed")
    assert "Ada" in chat.say("what's my name").text


def test_a_module_that_overruns_is_left_behind(load_bot, caplog):
    reply = load_bot({"modules/unruly.py": UNRULY}, deadline=1).chat().say("hang now")
    assert reply.text
    assert reply.module != "unruly"
    assert reply.trace.deadline_passed
    assert "'unruly' overran" in caplog.text


def test_without_its_generator_the_bot_says_so_once_and_converses(load_bot, tmp_path, caplog):
    chat = load_bot(generator=str(tmp_path)).chat(seed=1)
    lines = ["hi", "i'm ada", "i went hiking yesterday", "it was windy"]
    replies = [chat.say(line).text for line in lines]
    assert all(replies)
    assert ["language model" in reply for reply in replies] == [True, False, False, False]
    assert caplog.text.count("generator cannot be loaded") == 1


@pytest.mark.parametrize("text", ["", "   ", "😀🐙", "???", "\x00\x07\x1b[2J", "\u200b"])
def test_a_turn_without_words_leaves_the_question_open(chat, text):
    chat.say("hello")
    assert chat.say(text).module == "system"
    assert "Ada" in chat.say("ada").text


@pytest.mark.parametrize(
    "text", ["как дела?", "你好，你是谁", "¿Dónde está la biblioteca, por favor?"]
)
def test_another_language_is_met_with_a_request_for_english(chat, text):
    assert "English" in chat.say(text).text


def test_text_over_the_limit_is_refused_and_changes_nothing(bot, chat):
    chat.say("hello")
    assert "2,000 characters" in chat.say("a" * 2001).text
    assert len(chat.transcript()) == 1
    assert "Ada" in chat.say("ada").text
    assert "2,000" not in chat.say("i like it. " * 181 + "i like it").text
    with pytest.raises(SocialbotError, match="2,000"):
        bot.understand("a" * 2001)


PIECES = [
    "i like",
    "my name is",
    "<speak>",
    "&",
    "{{ 7*7 }}",
    '"',
    "who is",
    "no",
    "dogs",
    "\ud800",
]


@given(st.lists(st.text(max_size=12) | st.sampled_from(PIECES), max_size=6).map(" ".join))
def test_any_text_gets_a_printable_reply_with_valid_ssml_and_is_stored(chat, text):
    reply = chat.say(text)
    assert reply.text.strip()
    assert reply.text.isprintable()
    assert "".join(ElementTree.fromstring(reply.ssml).itertext()).split() == reply.text.split()
    assert not [bid for bid in reply.trace.bids if bid.outcome.startswith("failed")]
    assert json.loads(json.dumps(reply.slots)) == reply.slots
    assert chat.transcript(last=1)[0][1] == reply
