from datetime import timedelta

import pytest


def test_gets_to_know_a_dog(chat):
    chat.say("let's talk about animals")
    chat.say("yes i have a dog")
    assert "What breed is Biscuit?" in chat.say("biscuit").text
    assert "airports" in chat.say("he's a beagle").text
    assert "Biscuit" in chat.say("cool").text
    assert "napper" in chat.say("he sleeps most of the day").text


def test_asks_for_both_names_of_two_pets(chat):
    assert "your cats called" in chat.say("i have two cats").text
    assert "Milo and Luna" in chat.say("milo and luna").text


def test_an_imagined_pet_is_not_remembered(chat):
    chat.say("if i had a dog i would call him rex")
    assert "Rex" not in chat.say("what do you know about me").text


def test_starts_from_a_mention_and_does_not_ask_what_it_was_told(chat):
    reply = chat.say("i love octopuses")
    assert reply.module == "animals"
    assert "three hearts" in reply.text
    later = [chat.say(text).text for text in ("no", "no", "no")]
    assert not any("your favourite" in text or "like best" in text for text in later)


def test_does_not_ask_a_name_that_it_was_given(chat):
    text = chat.say("i have a cat named Pickle").text
    assert "Pickle" in text
    assert "called" not in text


def test_remembers_the_pet_in_a_later_conversation(chat, clock):
    chat.say("i have a rabbit")
    chat.say("her name is Clover")
    clock.now += timedelta(days=3)
    text = chat.say("let's talk about pets").text
    assert "Clover" in text or "your rabbit" in text


def test_two_names_at_once_are_both_heard(chat):
    assert "Salt and Pepper" in chat.say("i have two cats called salt and pepper").text


@pytest.mark.parametrize("answer", ["no", "i don't have any pets", "i don't have a dog"])
def test_moves_past_pets_when_there_are_none(chat, answer):
    chat.say("let's talk about pets")
    reply = chat.say(answer)
    assert reply.module == "animals"
    assert "animal" in reply.text


def test_copes_with_not_knowing(chat):
    chat.say("let's talk about pets")
    chat.say("no")
    assert chat.say("i don't know").module == "animals"


def test_copes_with_an_animal_that_is_not_in_the_table(chat):
    chat.say("let's talk about pets")
    chat.say("no")
    reply = chat.say("my favourite animal is the pangolin")
    assert reply.module == "animals"
    assert "the pangolin" in reply.text.lower()


def test_does_not_gush_over_an_animal_that_the_user_hates(chat):
    text = chat.say("i hate spiders").text
    assert "silk" not in text
    assert "engineers" not in text


def test_declines_a_reply_that_is_no_answer(chat):
    chat.say("i have a dog")
    assert chat.say("i work as a plumber").module != "animals"


@pytest.mark.parametrize("opening", ["hello", "let's talk about animals"])
def test_someone_elses_pet_is_not_remembered_as_the_users(chat, opening):
    chat.say(opening)
    chat.say("my cousin has a cat called Luna")
    assert "Luna" not in chat.say("what do you know about me").text


def test_a_noise_is_not_taken_for_a_pet(chat):
    chat.say("let's talk about animals")
    assert "Ohh" not in chat.say("Ohhhhhh").text
    assert "You have" not in chat.say("what do you know about me").text


def test_two_names_after_the_animal_are_both_heard(chat):
    chat.say("let's talk about animals")
    assert "Salt and Pepper" in chat.say("Two cats, Salt and Pepper").text
