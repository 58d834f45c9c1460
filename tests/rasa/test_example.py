"""The example project as it is written, and the repair that it gains."""

import sqlite3
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

AT_THE_NAME = ("rent me a city bike", "3 days", "no")


def test_a_form_is_validated_and_submitted(talk):
    assert talk("i want to hire a bike").text == "Which kind of bike would you like?"
    assert talk("a tandem").text.startswith("We have city, mountain and electric bikes. Which")
    assert talk("an ebike", "30 days").text == "We hire bikes for 1 to 14 days. For how many days?"
    assert talk("2 days", "yes").slots == {"bike": "electric", "days": 2, "helmet": True}
    reply = talk("Ada Lovelace")
    assert reply.text.startswith("A 2-day electric hire with a helmet comes to 56 euros. Thank you")
    assert talk("what is my booking").text == f"You have booking {reply.slots['reference']}."


def test_buttons_send_payloads_and_conditions_choose_the_wording(talk):
    kinds = talk(talk("hello").buttons[0].payload).buttons
    assert kinds[1].payload == '/inform{"bike":"mountain"}'
    assert talk(kinds[1].payload, '/inform{"days": 2}').text.startswith("The trails are rough.")


@pytest.mark.parametrize(("answer", "start"), [("yes", "Then bring"), ("no", "Then stay")])
def test_a_story_goes_through_its_checkpoint_after_an_aside(talk, answer, start):
    assert "50 euros" in talk("my bike is broken", "is there a deposit").text
    assert talk(answer).text.startswith(start)


def test_a_stray_yes_does_not_enter_a_story(talk):
    assert talk("yes").text == "Sorry, I can only help with hiring bikes."


def test_a_correction_is_no_answer_and_an_invalid_one_changes_nothing(talk):
    assert talk("rent me a city bike", "3 days", "no, make it 6 days").slots["days"] == 6
    assert talk("make it 40 days").slots == {"bike": "city", "days": 6}


@pytest.mark.parametrize("aside", ["what time do you close", "who wrote hamlet", "thanks"])
def test_a_digression_is_not_stored_as_free_text(talk, aside):
    reply = talk(*AT_THE_NAME, aside)
    assert "rider" not in reply.slots
    assert reply.text.endswith("What name shall I put it under?")


def test_a_form_explains_starts_over_and_is_cancelled(talk):
    assert "city, mountain" in talk("i need a bike", "what are the options").text
    assert talk("city", "why do you need that").text.endswith("For how many days?")
    assert talk("start over").slots == {}
    assert talk("city", "never mind").slots == {}
    assert talk("do i have a booking").text == "You have no booking yet."


def test_a_refused_value_is_asked_for_again(talk):
    assert talk("rent me a city bike", "not city").slots == {}
    assert talk("mountain").slots == {"bike": "mountain"}


def test_a_question_about_a_slot_is_not_its_value(talk):
    assert talk("please call me back", "which branches do you have").slots == {}


def test_asking_for_the_open_form_again_repeats_its_question(talk):
    assert talk("rent me a city bike", "i want to hire a bike").text == "For how many days?"


def test_repeated_failures_offer_a_way_out(talk):
    assert "keep trying" in talk("i need a bike", "wibble", "blorp", "snarf").text
    assert "?" not in talk("no").text


def test_an_interrupted_form_comes_back_after_the_second(talk):
    reply = talk("rent me a city bike", "please call me back", "harbour", "evening")
    assert reply.text.startswith("The harbour branch will call you in the evening.")
    assert reply.text.endswith("For how many days?")


def test_the_projects_goodbye_wins(talk):
    reply = talk("i need a bike", "goodbye")
    assert (reply.text, reply.ended) == ("Goodbye, and ride safely.", True)


def test_slot_values_are_never_templates(talk):
    assert "Thank you, {reference} {{ 7*7 }}." in talk(*AT_THE_NAME, "{reference} {{ 7*7 }}").text


def test_slots_carry_over_to_a_new_session_and_the_form_does_not(talk, clock):
    talk(*AT_THE_NAME, "Ada", "please call me back")
    clock.now += timedelta(hours=1)
    assert talk("do i have a booking").text.startswith("You have booking")
    assert talk("/restart", "do i have a booking").text == "You have no booking yet."


def test_the_saved_conversation_stops_growing(load_example, action_url, tmp_path):
    chat = load_example(action_url, home=tmp_path).chat("ada", seed=1)

    def size_after(turns):
        for _ in range(turns):
            chat.say("when are you open")
        with sqlite3.connect(tmp_path / "socialbot.db") as database:
            return len(database.execute("select state from users").fetchone()[0])

    assert size_after(15) * 1.05 > size_after(45)


@settings(max_examples=25)
@given(st.text(max_size=30))
def test_no_payload_breaks_a_turn(shop, junk):
    reply = shop.chat().say(f'/inform{{"branch": {junk}}}')
    assert not [bid for bid in reply.trace.bids if bid.outcome.startswith("failed")]


def test_small_talk_is_off_unless_it_is_asked_for(talk, load_example, action_url):
    assert talk("let's talk about animals").module == "rasa"
    bot = load_example(action_url, small_talk=True)
    chat = bot.chat(seed=1)
    assert chat.say("hi").text.startswith("Hello, this is")
    assert bot.understand("let's talk about animals").intent is None
    assert chat.say("let's talk about animals").module == "animals"
    assert chat.say("rent me a city bike").text == "For how many days?"
    reply = chat.say("what's your favourite animal")
    assert reply.module != "rasa"
    assert reply.text.endswith("For how many days?")
    assert chat.say("3 days").slots["days"] == 3


def test_retention_deletes_the_sessions_messages_and_keeps_its_slots(
    load_example, action_url, clock, tmp_path
):
    bot = load_example(action_url, home=tmp_path, retention_days=30)
    clock.now = clock.now.replace(year=2021)
    away = bot.chat("away", clock=clock)
    away.say("rent me a city bike, zyzzyva")
    clock.now += timedelta(days=31)
    bot.chat("regular", clock=clock).say("hello")
    assert not any(b"zyzzyva" in path.read_bytes() for path in tmp_path.glob("socialbot.db*"))
    assert away.say("hello").slots == {"bike": "city"}


def test_the_action_servers_token_stays_out_of_the_hosts_log(load_example, action_url, caplog):
    caplog.set_level("INFO", "httpx2")
    bot = load_example(f"{action_url}\n  token: zyzzyva")
    assert bot.chat().say("rent me a city bike").slots == {"bike": "city"}
    assert "zyzzyva" not in caplog.text
