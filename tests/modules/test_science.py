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


@pytest.mark.parametrize("guess", ["is it {}", "um {}?", "2 a minute, so about {}?"])
def test_a_guess_may_be_asked_or_worked_out(chat, guess):
    wonder = asked_in(chat.say("let's talk about space"), "space")
    text = chat.say(guess.format(round(wonder.number))).text
    assert text.startswith(("Spot on", "Exactly", "You got it")) and wonder.reveal in text


@pytest.mark.parametrize("asking", ["just tell me the answer", "so how many was it"])
def test_the_answer_waits_through_a_side_question_until_it_is_asked_for(chat, asking):
    wonder = asked_in(chat.say("let's talk about space"), "space")
    assert wonder.reveal not in chat.say("ok hang on. who wrote Hamlet").text
    assert wonder.reveal in chat.say(asking).text


def test_a_hard_word_of_the_question_is_explained(load_bot):
    wonder = "{ask: 'How long is a krill?', number: 2, reveal: Two., terms: {krill: A shrimp.}}"
    field = f"space: {{words: [space], liking: Good., wonders: [{wonder}]}}"
    chat = load_bot({"knowledge/wonders.yml": field}).chat()
    chat.say("let's talk about space")
    assert chat.say("whats a krill").text == "A shrimp. How long is a krill?"


def test_a_user_who_did_not_ask_for_science_is_only_offered_the_game(chat):
    chat.say("i love science")
    assert "How many" not in chat.say("space").text
    assert asked_in(chat.say("sure"), "space")
