"""Secrets are never stored, and what is stored can be exported, erased or left to expire."""

import json
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from socialbot import Content
from socialbot.channels.cli import app
from socialbot.dm.masking import Masker

MASKER = Masker(Content())


def on_disk(tmp_path, text):
    files = [path for path in (tmp_path / "home").rglob("*") if path.is_file()]
    return any(text.encode() in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("use 4111 1111 1111 1111 please", "use [masked] please"),
        ("it's 4111-1111-1111-1111 12 27", "it's [masked]"),
        ("amex 378282246310005.", "amex [masked]."),
        ("4111 1111 1111 1112", "[masked]"),
        ("four " + "one " * 14 + "one", "[masked]"),
        ("My password is hunter2", "My password is [masked]"),
        ("my password is not4you", "my password is [masked]"),
        ("my password's correct horse battery, okay?", "my password's [masked], okay?"),
        (
            "the password for my email is swordfish and it works",
            "the password for my email is [masked] and it works",
        ),
        ("Password: a.b!c", "Password: [masked]"),
        ("log in with password Tr0ub4dor", "log in with password [masked]"),
        ("i changed my password to swordfish", "i changed my password to [masked]"),
        ("hunter2 is my password", "[masked] is my password"),
        ("my pin is 4821 and the cvv 123", "my pin is [masked] and the cvv [masked]"),
        ("my pin is four eight two one", "my pin is [masked]"),
    ],
)
def test_secrets_are_masked(text, masked):
    assert MASKER.mask(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "my password is not working",
        "i forgot my password",
        "a password is a secret word",
        "how do i reset my password?",
        "my pin is shaped like a cat",
        "i sent a card 2 days ago",
        "call 01632 960123 about order 100245",
        "i lived there in 1998 2001 2004 2009",
        "a table for two at 7",
    ],
)
def test_other_talk_is_left_alone(text):
    assert MASKER.mask(text) == text


def test_the_answer_to_a_request_for_a_password_is_masked():
    assert MASKER.mask("hunter2", previous="What's your password?") == "[masked]"
    assert MASKER.mask("cancel", previous="What's your password?") == "cancel"


@given(st.text("0123456789", min_size=14, max_size=14), st.sampled_from(["", " ", "-"]))
def test_any_visa_number_is_masked(body, gap):
    numbers = [f"4{body}{check}" for check in range(10)]
    spaced = [gap.join(number[i : i + 4] for i in range(0, 16, 4)) for number in numbers]
    assert sum(
        MASKER.mask(f"pay with {text} now") == "pay with [masked] now" for text in spaced
    ) == (10 if gap else 1)


def test_a_secret_reaches_neither_the_disk_nor_the_log(load_bot, tmp_path, caplog):
    caplog.set_level("DEBUG")
    reply = load_bot().chat().say("my password is hunter2 and my card is 4111111111111111")
    assert "blanked" in reply.text
    for secret in ("hunter2", "4111111111111111"):
        assert not on_disk(tmp_path, secret)
        assert secret not in caplog.text


@pytest.mark.parametrize("yes", ["yes", "yes please", "yes, forget me"])
def test_forget_me_erases_after_one_confirmation(load_bot, tmp_path, yes):
    chat = load_bot().chat("u1")
    chat.say("my name is Margarethe")
    assert chat.say("please delete my data").text.endswith("Shall I go ahead?")
    assert on_disk(tmp_path, "Margarethe")
    assert chat.say(yes).ended
    assert chat.transcript() == []
    assert not on_disk(tmp_path, "Margarethe")


@pytest.mark.parametrize(
    "other", ["no", "i'm not sure", "who wrote hamlet", "ok but what is erased?"]
)
def test_without_a_plain_yes_nothing_is_erased(chat, other):
    chat.say("my name is ada")
    chat.say("forget me")
    chat.say(other)
    chat.say("yes")
    assert "Ada" in chat.say("what's my name").text


def test_an_operator_exports_and_erases_one_user(load_bot, tmp_path):
    bot = load_bot()
    bot.chat("u1").say("my name is Margarethe")
    bot.chat("u2").say("my name is Sam")
    runner = CliRunner(env={"SOCIALBOT_HOME": str(tmp_path / "home")})
    exported = runner.invoke(app, ["users", "export", "u1"]).stdout
    assert json.loads(exported)["users"][0]["state"]["user"]["name"] == "Margarethe"
    assert [turn["text"] for turn in json.loads(exported)["turns"]] == ["my name is Margarethe"]
    assert "Sam" not in exported
    assert runner.invoke(app, ["users", "erase", "u1"]).exit_code == 0
    assert not on_disk(tmp_path, "Margarethe")
    assert "Nothing is stored" in str(runner.invoke(app, ["users", "erase", "u1"]).exception)


def test_old_transcripts_expire_but_memory_stays(load_bot, tmp_path, clock):
    bot = load_bot(retention_days=30)
    clock.now = clock.now.replace(year=2021)
    away, regular = bot.chat("away", clock=clock), bot.chat("regular", clock=clock)
    away.say("my name is ada")
    away.say("well that was zyzzyvalike")
    regular.say("hello")
    clock.now += timedelta(days=29)
    regular.say("hello again")
    assert len(away.transcript()) == 2
    clock.now += timedelta(days=2)
    regular.say("good morning")
    assert [text for text, _ in regular.transcript()] == ["hello again", "good morning"]
    assert not on_disk(tmp_path, "zyzzyvalike")
    assert "Ada" in away.say("hi").text


def test_a_clock_that_runs_ahead_expires_nobodys_transcript(load_bot, clock):
    bot = load_bot(retention_days=30, disabled_modules="small_talk")
    bot.chat("ada").say("hello")
    clock.now = clock.now.replace(year=2099)
    bot.chat("traveller", clock=clock).say("hello")
    assert len(bot.chat("ada").transcript()) == 1
