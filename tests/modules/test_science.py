import pytest

from socialbot import Content, read_yaml
from socialbot.modules.science import Field

FIELDS = read_yaml(Content().file("knowledge/wonders.yml"), dict[str, Field])


def asked_in(reply, field):
    return next(wonder for wonder in FIELDS[field].wonders if wonder.ask in reply.text)


def test_the_wonders_come_from_the_field_that_the_user_picks(chat):
    chat.say("let's talk about science")
    first = asked_in(chat.say("living things"), "life")
    assert asked_in(chat.say("ten"), "life") != first


@pytest.mark.parametrize(("times", "verdict"), [(10, ("high", "over")), (0, ("low", "under"))])
def test_a_wild_guess_is_told_which_way_it_missed(chat, times, verdict):
    wonder = asked_in(chat.say("let's talk about space"), "space")
    reply = chat.say(f"maybe {wonder.number * times:.0f}").text
    assert wonder.reveal in reply
    assert any(word in reply.partition(".")[0] for word in verdict)


def test_a_user_with_no_guess_still_gets_the_answer(chat):
    wonder = asked_in(chat.say("let's talk about space"), "space")
    assert wonder.reveal in chat.say("i have no idea").text


def test_a_programmer_is_asked_about_their_language(chat):
    chat.say("let's talk about science")
    assert "language" in chat.say("i'm a programmer").text
    assert "Monty Python" in chat.say("mostly python").text


def test_a_field_named_in_the_request_is_not_asked_for(chat):
    assert asked_in(chat.say("can we talk about technology"), "machines")
