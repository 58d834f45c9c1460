"""Leaving, and confirming that everything is to be erased, in turns that say more than that."""

import pytest


@pytest.mark.parametrize("yes", ["Yes, go ahead. Goodbye.", "Go ahead and wipe it, thanks"])
def test_a_yes_with_a_courtesy_erases(chat, yes):
    chat.say("forget me")
    assert "erased everything" in chat.say(yes).text
    assert chat.transcript() == []


@pytest.mark.parametrize(
    "other", ["goodbye", "no thanks, bye", "who wrote hamlet", "let's talk about cats", "thanks"]
)
def test_the_user_is_told_when_nothing_was_erased(chat, other):
    chat.say("forget me")
    assert "erased nothing" in chat.say(other).text
    assert "erased" not in chat.say("yes").text


def test_a_yes_with_a_condition_is_asked_about_again(chat):
    chat.say("forget me")
    assert "haven't erased" in chat.say("yes but keep my name").text
    assert "erased everything" in chat.say("yes").text


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("Ha, good one. Ok my bus is here, byeee", True),
        ("The kettle's on, so I'll say goodbye. You take care now.", True),
        ("goodnight juniper, sleep tight", True),
        ("dad says its bath time now bye bye", True),
        ("Right, I'm off to peel the spuds. Ta-ra, love!", True),
        ("it was a long goodbye", False),
        ("gotta feed the dog bye", True),
        ("she waved goodbye", False),
        ("i never got to say goodbye", False),
        ("we said goodbye at the airport", False),
        ("The dog wants his walk, so goodbye, and mind how you go.", True),
        ("right good buy juniper now how do i turn this off", True),
        ("Anyway I must be off, the kids need collecting", True),
        ("my bus is here, catch you later, it was fun", True),
        ("My favourite song is bye bye bye", False),
        ("my favourite song is bye bye bye. ok bye", True),
        ("she just said ok bye and hung up", False),
        ("I sold the car, so goodbye, traffic jams!", False),
        ("good night, but first tell me a joke", False),
        ("gotta go, but first tell me a joke", False),
        ("i'd love to stay but first i must sleep, bye", True),
        ("ok go", False),
        ("Thanks for saying so :)", False),
    ],
)
def test_a_goodbye_is_heard_in_a_long_turn_and_only_when_meant(chat, text, ends):
    assert chat.say(text).ended == ends
