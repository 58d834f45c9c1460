import pytest


@pytest.mark.parametrize(
    ("side", "test", "answer", "verdict"),
    [
        ("yes it's the same ship", "second ship", "yes", "story over the stuff"),
        ("yes it's the same ship", "second ship", "no", "wood matters after all"),
        ("no", "your own atoms", "yes of course", "rule that ships don't"),
    ],
)
def test_the_users_own_choice_is_put_to_the_test(chat, side, test, answer, verdict):
    assert "ship" in chat.say("let's talk about philosophy").text
    assert test in chat.say(side).text
    assert verdict in chat.say(answer).text


def test_a_user_who_is_torn_hears_the_bots_own_view(chat):
    chat.say("give me a thought experiment")
    assert "same ship" in chat.say("i'm not sure").text


def test_the_experiment_suits_what_was_asked_for(chat):
    assert "book lists everything" in chat.say("let's talk about free will").text


def test_it_offers_no_diagnosis(chat):
    chat.say("let's talk about psychology")
    assert "doctor" in chat.say("do i have adhd?").text
