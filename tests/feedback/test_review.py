import json
import os
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import create_engine, make_url
from typer.testing import CliRunner

from socialbot import SocialbotError
from socialbot.channels.cli import app
from socialbot.dm.storage import Users
from socialbot.learning.examples import Kind, Status
from socialbot.learning.review import Review
from socialbot.learning.teaching import approved_dialogues

ANSWER, REPLY = "you could have said that you admire nurses", "I admire nurses."


def examples(bot, kind=Kind.TAUGHT, status=Status.PENDING):
    return list(Review(bot).listed(status, kind))


def reply_to(bot, *turns):
    chat = bot.chat(seed=2)
    return [chat.say(text) for text in turns][-1].text


def command(*arguments, typed=None):
    result = CliRunner().invoke(app, ["feedback", *arguments], typed, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


@pytest.fixture
def postgres_bot(load_bot):
    if not (url := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set")
    address, name = make_url(url), f"test_{uuid.uuid4().hex}"
    admin = create_engine(
        address.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT"
    )
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield load_bot(database_url=address.set(database=name).render_as_string(False))
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()


@pytest.fixture(params=["learner", "postgres_bot"])
def either(request):
    return request.getfixturevalue(request.param)


def test_a_reply_is_spoken_from_its_approval_until_its_user_is_forgotten(either, teach):
    teach(either, ANSWER)
    assert REPLY not in reply_to(either, "i am a nurse")
    Review(either).approve(*examples(either))
    assert REPLY in reply_to(either, "i am a nurse")
    assert REPLY in str(Users(either.database).export("ada")["records"])

    listener = either.chat()
    listener.say("hello")
    ada = either.chat("ada")
    ada.say("forget me")
    ada.say("yes")
    assert REPLY not in listener.say("i am a nurse").text
    assert examples(either, status=Status.APPROVED) == []


def test_retention_covers_approved_examples(either, teach):
    teach(either, ANSWER, clock=lambda: datetime.now(UTC) - timedelta(days=9))
    teach(either, "say that you like hospitals", user="bob")
    for example in examples(either):
        Review(either).approve(example)
    Users(either.database).expire(datetime.now(UTC), days=7)
    assert {example.user for example in Review(either).everything()} == {"bob"}
    assert REPLY not in reply_to(either, "i am a nurse")


def test_an_open_review_cannot_bring_back_a_forgotten_user(either, teach):
    teach(either, ANSWER)
    (example,) = examples(either)
    either.chat("ada").forget()
    either.chat("ada").say("hello")
    with pytest.raises(SocialbotError, match="has been erased"):
        Review(either).approve(example)


def test_a_reply_is_spoken_only_in_its_context(learner, teach):
    teach(learner, ANSWER)
    Review(learner).approve(*examples(learner))
    assert REPLY in reply_to(learner, "hello", "I'm a nurse!")
    for turns in (["i am not a nurse"], ["i am a doctor"], ["book a table", "i am a nurse"]):
        assert REPLY not in reply_to(learner, *turns)
    assert "I have said" in reply_to(learner, "i am a nurse", "that makes no sense")


def test_a_reply_to_a_bare_yes_needs_the_same_question(learner, teach):
    teach(learner, "say that you never sleep either", said="yes", first=["i am a nurse"])
    Review(learner).approve(*examples(learner))
    assert "never sleep either" in reply_to(learner, "i am a nurse", "yes")
    assert "never sleep either" not in reply_to(learner, "i have a sister", "yes")


def test_the_gate_and_the_user_s_name_bind_the_operator_too(learner, teach):
    teach(learner, 'say "good for you, ada"', first=["my name is Ada"], user="u1")
    (example,) = examples(learner)
    assert example.reply == "Good for you."
    assert "ada" not in " ".join([*example.context, example.answer]).lower()
    with pytest.raises(SocialbotError, match="safety gate"):
        Review(learner).approve(example, "You are a fucking idiot.")
    with pytest.raises(SocialbotError, match="name that the user gave"):
        Review(learner).approve(example, "Ada is a nurse too.")


def test_thumbs_and_satisfied_replies_are_examples_that_are_not_spoken(learner):
    chat = learner.chat("ada", seed=1)
    liked = chat.say("i have a sister", message_id="1")
    disliked = chat.say("yes we get along really well", message_id="2")
    chat.rate("1", True)
    chat.rate("2", False)
    for text in ("book a table", "for four people please", "cancel", "my dog died last night"):
        chat.say(text)
    found = {(example.kind, example.reply) for example in examples(learner, kind=None)}
    assert found == {
        (Kind.LIKED, liked.text),
        (Kind.DISLIKED, disliked.text),
        (Kind.OWN, "Yes we get along really well."),
    }
    assert not any(Review(learner).approve(it).is_spoken for it in examples(learner, kind=None))
    assert {it.turns[-1].text for it in approved_dialogues(learner)} == {
        liked.text,
        "Yes we get along really well.",
    }


def test_a_reply_before_a_complaint_is_in_no_satisfied_stretch(learner):
    reply_to(learner, "i have a sister", "yes we get along really well", "this is boring")
    assert examples(learner, Kind.OWN) == []


def test_the_commands_reach_a_running_bot(learner, teach):
    teach(learner, "say \x1b[2J[bold]nice[/bold] {{ 7*7 }}")
    (listed,) = map(json.loads, command("list", "--json", "--kind", "taught").splitlines())
    printed = command("review", typed="x\ne\n\ne\nnurses are wonderful\n")
    assert "[bold]nice[/bold] {{ 7*7 }}" in printed
    assert "\x1b" not in printed
    assert "A reply must have" in printed
    assert "Nurses are wonderful." in reply_to(learner, "i am a nurse")
    assert command("reject", listed["id"]) == f"Rejected {listed['id']}.\n"
    assert "wonderful" not in reply_to(learner, "i am a nurse")
    with pytest.raises(SocialbotError, match="no example 'nope'"):
        Review(learner).find(["nope"])
