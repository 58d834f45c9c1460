"""The same kind of test in pytest. `chat` and `clock` come from socialbot's plugin."""

from socialbot.testing import Clock, Rehearsal


def test_the_topic_outlives_a_restart(chat: Rehearsal) -> None:
    chat.say("let's talk about kites")
    chat.restart()
    assert "a hill and a breeze" in chat.say("no").text


def test_the_question_lapses_after_an_idle_hour(chat: Rehearsal, clock: Clock) -> None:
    chat.say("let's talk about kites")
    clock.wait(minutes=60)
    assert chat.say("no").module != "kites"
