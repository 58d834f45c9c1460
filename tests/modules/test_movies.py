from datetime import timedelta

import pytest

from socialbot import Content, sentences
from socialbot.knowledge import Culture


def test_holds_a_long_conversation_without_a_repeat(chat):
    turns = [
        "let's talk about movies",
        "yes, i saw jurassic park",
        "nine",
        "the special effects",
        "no i haven't",
        "mostly comedies",
        "yes i have",
        "at home",
    ]
    replies = [chat.say(text) for text in turns]
    assert {reply.module for reply in replies} == {"movies"}
    spoken = [sentence for reply in replies for sentence in sentences(reply.text)]
    assert len(spoken) == len(set(spoken))
    assert "out of ten" in replies[1].text
    assert "tortoises" in replies[2].text
    assert "Steven Spielberg" in replies[3].text
    assert "pick for you" in replies[5].text or "In that case" in replies[5].text


def test_starts_from_a_mention_and_does_not_ask_whether_it_was_seen(chat):
    reply = chat.say("i saw inception last night")
    assert reply.module == "movies"
    assert "spinning top" in reply.text
    assert "out of ten" in reply.text


def test_does_not_ask_for_a_verdict_that_it_was_given(chat):
    text = chat.say("i absolutely loved the martian").text
    assert "The Martian" in text
    assert "out of ten" not in text


@pytest.mark.parametrize("verdict", ["2", "three out of ten", "it was really dull"])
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


def test_recommends_within_the_genre_asked_for(chat):
    text = chat.say("can you recommend a scary movie?").text
    films = Culture(Content()).table("film")
    assert any(f" {f.name}" in text for f in films if f.details["genre"] == "horror")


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
    assert "You loved Jaws" in chat.say("what do you know about me").text
