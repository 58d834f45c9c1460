from datetime import timedelta

import pytest


def test_goes_from_a_sport_to_the_team_and_its_rival(chat):
    chat.say("let's talk about sports")
    assert "watch?" in chat.say("football").text
    assert "team" in chat.say("i mostly watch").text
    assert "Chicago Bears" in chat.say("the bears").text
    later = [chat.say(text).text for text in ("from my dad", "cool")]
    assert any("the Packers" in text for text in later)


def test_the_sport_settles_which_of_a_citys_teams_is_meant(chat):
    chat.say("i love watching baseball")
    assert "Red Sox" in chat.say("boston").text


def test_a_bare_watch_answers_the_question_and_a_country_is_a_team(chat):
    chat.say("let's talk about cricket")
    assert "cricket team" in chat.say("watch").text
    assert "Cheering for India" in chat.say("india").text


def test_does_not_ask_a_player_whether_they_play(chat):
    assert "compete" in chat.say("i play tennis").text


def test_someone_elses_sport_is_not_taken_for_the_users(chat):
    assert "sidelines" in chat.say("my son plays soccer").text


@pytest.mark.parametrize("text", ["i'm a lakers fan", "i support liverpool", "i like the cowboys"])
def test_asks_after_the_team_on_a_later_day(chat, clock, text):
    chat.say(text)
    clock.now += timedelta(days=2)
    assert "How have they been doing?" in chat.say("let's talk about sports").text


def test_a_defeat_gets_sympathy_and_no_trivia(chat):
    text = chat.say("the packers lost last night").text
    assert "sting" in text
    assert "owned by" not in text


def test_knows_a_famous_athlete(chat):
    assert "bicycle" in chat.say("i admire muhammad ali").text


def test_a_player_is_not_taken_for_a_former_one(chat):
    assert "compete" in chat.say("I play football").text


def test_a_sore_reminder_is_no_dislike(chat):
    chat.say("let's talk about sports")
    assert "watch?" in chat.say("Football, I just said!").text


def test_a_verb_may_name_the_sport(chat):
    chat.say("let's talk about sports")
    assert "compete" in chat.say("I swim a bit, mostly before work").text
