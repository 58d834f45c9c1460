"""A bot's own documents are asked before small talk, the encyclopedia and its forms."""

import pytest
from typer.testing import CliRunner

from socialbot.channels.cli import app
from socialbot.testing import Rehearsal, scratch_bot
from socialbot.tools.scaffold import create

FACILITIES = """\
# Facilities and history

The glasshouse has ramps, so a wheelchair can go everywhere. It was rebuilt in 1987.

There are toilets beside the gate.

Parking is free in the field opposite.

The garden is at 9 Orchard Lane, Ely.

## Can I have a picnic?

Yes. Please use the lower lawn.

## The Mercury

The Mercury is a bronze fountain. It runs from May to September.
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("garden")
    create(folder)
    (folder / "knowledge/documents/facilities.md").write_text(FACILITIES)
    return folder


@pytest.fixture(scope="module")
def garden(folder):
    with scratch_bot(folder) as bot:
        yield bot


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("do you have wheelchair access?", "ramps"),
        ("do you have toilets?", "beside the gate"),
        ("where's the loo", "beside the gate"),
        ("what time do you open?", "10 am"),
        ("opening hours", "10 am"),
        ("is there parking?", "field opposite"),
        ("what's your address?", "Orchard Lane"),
        ("can i bring my dog?", "on a lead"),
        ("can we eat a picnic there?", "Yes. Please use the lower lawn."),
        ("tell me about the mercury", "bronze fountain"),
        ("how much does a ticket cost?", "8 pounds"),
    ],
)
def test_the_documents_answer_first(garden, question, words):
    reply = Rehearsal(garden).say(question)
    assert (reply.module, bool(reply.sources)) == ("documents", True)
    assert words in reply.text


@pytest.mark.parametrize(
    "line",
    ["who wrote hamlet?", "do you like dogs?", "i have a dog", "what is a wheelchair",
     "what time is it?", "can i book a visit?", "who are you?"],
)  # fmt: skip
def test_what_they_do_not_answer_is_left_to_others(garden, line):
    assert Rehearsal(garden).say(line).module != "documents"


def test_a_question_in_a_form_is_answered_and_fills_nothing(garden):
    chat = Rehearsal(garden)
    chat.say("book a visit")
    for question, words in [("is there parking?", "field"), ("is it closed on monday?", "Mondays")]:
        reply = chat.say(question)
        assert (reply.module, reply.slots) == ("documents", {})
        assert words in reply.text
        assert reply.text.endswith("Which day would you like to come?")


def test_a_title_is_not_put_in_place_of_a_pronoun(garden):
    facts = [fact.text for fact in garden._services.knowledge.facts("Facilities and history")]
    assert facts
    assert not any("Facilities and history" in fact for fact in facts)


def test_a_bot_without_documents_has_no_such_module(bot):
    assert "documents" not in bot.modules


def test_status_lists_the_documents(folder):
    shown = CliRunner().invoke(app, ["knowledge", "status", "--bot", str(folder)]).output
    assert "documents: 2 articles" in shown
