from datetime import timedelta

import pytest

from socialbot import Content, sentences
from socialbot.knowledge import Culture


def test_asks_for_a_rating_and_brings_up_the_director(chat):
    chat.say("let's talk about movies")
    assert "out of ten" in chat.say("yes, i saw jurassic park").text
    assert "tortoises" in chat.say("nine").text
    later = [chat.say(text).text for text in ("the special effects", "wow")]
    assert any("directed by Steven Spielberg" in text for text in later)


def test_only_a_favourite_is_remembered_as_one(chat):
    chat.say("i love jaws")
    chat.say("my favorite movie is casablanca")
    chat.say("i love titanic")
    assert "favourite film is Casablanca" in chat.say("what do you know about me").text


def test_takes_a_television_show(chat):
    assert "out of ten" in chat.say("i've been watching breaking bad").text
    assert "episode" in chat.say("9/10").text


def test_an_actor_leads_to_their_best_known_film(chat):
    text = chat.say("i love tom hanks").text
    assert "typewriters" in text
    assert "Forrest Gump" in text


def test_recommends_a_show_when_asked_for_one(chat):
    text = chat.say("can you recommend a funny tv show").text
    assert any(show.name in text for show in Culture(Content()).table("show"))


def test_starts_from_a_mention_and_does_not_ask_whether_it_was_seen(chat):
    reply = chat.say("i saw inception last night")
    assert reply.module == "movies"
    assert "spinning top" in reply.text
    assert "out of ten" in reply.text


def test_does_not_ask_for_a_verdict_that_it_was_given(chat):
    text = chat.say("i absolutely loved the martian").text
    assert "The Martian" in text
    assert "out of ten" not in text


@pytest.mark.parametrize(
    "verdict", ["2", "three out of ten", "it was really dull", "two out of five"]
)
def test_hears_a_poor_rating(chat, verdict):
    chat.say("i watched titanic yesterday")
    text = chat.say(verdict).text
    assert "wasn't for you" in text or "let you down" in text


def test_does_not_spoil_a_film_that_the_user_has_not_seen(chat):
    text = chat.say("i have never seen inception").text
    assert "spinning top" not in text
    assert "dreams" in text


def test_admits_to_not_knowing_a_title(chat):
    chat.say("let's talk about movies")
    text = chat.say("I saw The Purple Lighthouse").text
    assert "Purple Lighthouse" in text
    assert "don't know" in text or "new one" in text
    assert "directed" not in chat.say("eight").text + chat.say("the story").text


def test_remembers_a_loved_film_in_a_later_conversation(chat, clock):
    chat.say("i absolutely loved the martian")
    clock.now += timedelta(days=2)
    assert "The Martian" in chat.say("let's talk about movies").text


@pytest.mark.parametrize("answer", ["no", "i don't know"])
def test_tries_another_question_when_there_is_no_film(chat, answer):
    first = chat.say("let's talk about movies")
    reply = chat.say(answer)
    assert reply.module == "movies"
    assert reply.text.endswith("?")
    assert sentences(reply.text)[-1] not in first.text


def test_declines_a_reply_that_is_no_answer(chat):
    chat.say("i saw inception last night")
    assert chat.say("my sister has two children").module != "movies"


def test_a_mark_given_unasked_is_taken_as_the_rating(chat):
    chat.say("let's talk about jaws")
    reply = chat.say("ten out of ten")
    assert reply.module == "movies"
    assert "Jaws" in chat.say("what do you know about me").text
