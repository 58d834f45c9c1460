"""What every form does with no code from its author."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Bot, ContentError

FORMS = """
from datetime import date, datetime
from typing import Literal

from socialbot import Form, Say, Turn, done, slot


class BookTable(Form):
    examples = ["book a table", "reserve for two tonight"]
    guests: int = slot("For how many?", ge=1, le=12, why="Tables come in different sizes.")
    when: datetime = slot("When would you like to come?")

    def submit(self, turn: Turn) -> Say:
        return done(f"Booked {self.guests} at {self.when.isoformat()}.")


class OrderPizza(Form):
    examples = ["order a pizza", "i want a pizza delivered"]
    size: Literal["small", "medium", "large"] = slot("What size?")
    topping: str = slot("Which topping?", options={"ham": [], "mushroom": ["funghi"], "olive": []})
    delivery: bool = slot("Do you want it delivered?")
    address: str = slot("What's the address?", needed_if=lambda form: form.delivery)
    note: str | None = slot("Any note for the kitchen?")

    def check_topping(self, turn):
        return "We're out of olives." if self.topping == "olive" else None

    def submit(self, turn):
        return done(f"Ordered {self.size} {self.topping} to {self.address}, note {self.note}.")


class BookRoom(Form):
    examples = ["book a room", "i need a hotel room"]
    nights: int = slot("How many nights?")
    guests: int = slot("How many guests?")
    arrival: date = slot("Which day do you arrive?")

    def submit(self, turn):
        return done("The room is yours.")
"""


@pytest.fixture(scope="module")
def bot(_own_settings, tmp_path_factory):
    folder = tmp_path_factory.mktemp("forms")
    (folder / "modules").mkdir()
    (folder / "modules/forms.py").write_text(FORMS)
    with Bot.load(folder, generator="off", deadline=60) as loaded:
        yield loaded


def talk(chat, *lines):
    return [chat.say(line) for line in lines][-1]


def test_a_form_asks_confirms_and_submits(chat):
    assert chat.say("book a table").text.endswith("For how many?")
    assert chat.say("three").text.endswith("When would you like to come?")
    assert "time" in chat.say("tomorrow").reprompt
    assert "3 guests and tomorrow at 7 pm" in chat.say("7").text
    assert "Booked 3 at 2027-03-10T19:00:00+00:00." in chat.say("yes").text


@pytest.mark.parametrize(
    "request_", ["book a table for 4 tomorrow at 7pm", "tomorrow at 7pm i'd like a table for four"]
)
def test_several_slots_come_in_one_sentence_in_any_order(chat, request_):
    assert chat.say(request_).slots == {"guests": 4, "when": "2027-03-10T19:00"}


def test_two_numbers_go_to_the_slots_that_their_words_point_to(chat):
    reply = talk(chat, "book a room", "2 people for 3 nights from friday")
    assert reply.slots == {"nights": 3, "guests": 2, "arrival": "2027-03-12"}


def test_times_are_on_the_users_clock(bot, clock):
    chat = bot.chat(timezone="Pacific/Auckland", clock=clock)  # where it is the 10th already
    reply = talk(chat, "book a table for two tomorrow at 7pm", "yes")
    assert "2027-03-11T19:00:00+13:00" in reply.text


@pytest.mark.parametrize(
    ("correction", "guests", "when"),
    [
        ("no, make it four", 4, "2027-03-10T19:00"),
        ("yes but make it 5", 5, "2027-03-10T19:00"),
        ("not 7, 8", 2, "2027-03-10T20:00"),
        ("three, not two", 3, "2027-03-10T19:00"),
        ("actually friday", 2, "2027-03-12T19:00"),
        ("can we do half past eight?", 2, "2027-03-10T20:30"),
    ],
)
def test_a_correction_changes_one_value_and_confirms_again(chat, correction, guests, when):
    reply = talk(chat, "book a table for two tomorrow at 7pm", correction)
    assert reply.slots == {"guests": guests, "when": when}
    assert "Booked" not in reply.text


def test_a_correction_is_not_taken_for_the_answer_to_the_next_question(chat):
    assert talk(chat, "book a table", "two", "no, make it four").slots == {"guests": 4}


def test_a_no_at_the_confirmation_asks_what_to_change(chat):
    reply = talk(chat, "book a table for two tomorrow at 7pm", "no", "the time", "8pm")
    assert reply.slots == {"guests": 2, "when": "2027-03-10T20:00"}


@pytest.mark.parametrize(
    "stray", ["make it 40", "i have 3 cats", "my brother is 9", "i was ill on friday", "yesterday"]
)
def test_a_stray_or_invalid_value_never_replaces_a_good_one(chat, stray):
    reply = talk(chat, "book a table for two tomorrow at 7pm", stray)
    assert reply.slots == {"guests": 2, "when": "2027-03-10T19:00"}


@pytest.mark.parametrize("doubt", ["maybe", "hmm not sure", "yes?", "wait", "good grief"])
def test_only_a_clear_yes_submits(chat, doubt):
    assert "Booked" not in talk(chat, "book a table for two tomorrow at 7pm", doubt).text


def test_a_number_in_small_talk_does_not_answer_the_question(chat):
    assert talk(chat, "book a table", "my brother is 7", "i have 3 cats").slots == {}


@pytest.mark.parametrize("party", ["me and my wife and two kids", "a couple of us, maybe five"])
def test_an_unclear_number_is_asked_for_again(chat, party):
    reply = talk(chat, "book a table", party)
    assert reply.slots == {}
    assert reply.text.endswith("For how many?")


def test_a_refused_slot_is_the_next_to_be_asked_for(chat):
    assert talk(chat, "order an olive pizza", "ham").slots == {"topping": "ham"}


def test_a_weekday_corrects_to_the_one_beside_the_day_already_given(chat):
    reply = talk(chat, "book a table for two on 26 march at 7pm", "no, saturday")
    assert reply.slots["when"] == "2027-03-27T19:00"


def test_a_refused_value_comes_with_its_reason(chat):
    assert "12" in talk(chat, "book a table", "twenty").text
    reply = talk(chat, "order a large pizza", "olive")
    assert "We're out of olives." in reply.text
    assert reply.slots == {"size": "large"}


def test_why_and_options_are_answered_and_the_question_is_put_again(chat):
    reply = talk(chat, "book a table", "why do you need that?")
    assert reply.text == "Tables come in different sizes. For how many?"
    reply = talk(chat, "order a pizza", "what are the options?")
    assert "small, medium" in reply.text
    assert [button.title for button in reply.buttons] == ["small", "medium", "large"]


def test_no_preference_picks_an_option_that_was_not_ruled_out(chat):
    reply = talk(chat, "order a large pizza", "not ham", "i don't mind")
    assert reply.slots["topping"] == "mushroom"


def test_synonyms_and_typos_are_understood(chat):
    assert chat.say("order a medum funghi pizza").slots == {"size": "medium", "topping": "mushroom"}


def test_conditional_and_optional_slots_may_stay_empty(chat):
    reply = talk(chat, "order a large ham pizza", "no", "no", "yes")
    assert "Ordered large ham to None, note None." in reply.text


def test_small_talk_is_not_stored_as_free_text(chat):
    talk(chat, "order a large ham pizza", "yes")
    for aside in ("nice weather today", "who wrote hamlet", "thanks"):
        assert "address" not in chat.say(aside).slots
    assert chat.say("12 Elm Road").slots["address"] == "12 Elm Road"


@pytest.mark.parametrize("note", ["it does not work", "my last order never came"])
def test_free_text_is_kept_as_it_was_said(chat, note):
    assert talk(chat, "order a large ham pizza", "no", note).slots["note"] == note


def test_a_question_is_answered_and_then_the_form_goes_on(chat):
    reply = talk(chat, "book a table", "who wrote hamlet?")
    assert "Shakespeare" in reply.text
    assert reply.text.endswith("For how many?")


@pytest.mark.parametrize("words", ["cancel", "never mind", "forget it", "i changed my mind"])
def test_a_form_can_be_left(chat, words):
    assert talk(chat, "book a table", "two", words).slots == {}
    assert chat.say("tomorrow at 7pm").module != "book_table"


def test_starting_over_clears_the_answers(chat):
    reply = talk(chat, "book a table", "two", "start over")
    assert reply.slots == {}
    assert reply.text.endswith("For how many?")


def test_a_second_task_is_stacked_on_the_first(chat):
    reply = talk(chat, "book a table", "two", "order a small ham pizza", "no", "skip", "yes")
    assert "Ordered small ham" in reply.text
    assert reply.text.endswith("When would you like to come?")
    assert reply.slots == {"guests": 2}


def test_a_choice_is_offered_when_two_tasks_fit(chat):
    assert {b.title for b in chat.say("i want to book").buttons} == {"book a table", "book a room"}
    assert chat.say("the room").text.endswith("How many nights?")


def test_repeated_failures_lead_to_a_way_out(chat):
    assert "keep trying?" in talk(chat, "book a table", "purple", "green", "orange").text
    chat.say("no")
    assert chat.say("four").module != "book_table"


def test_a_slot_without_a_usable_type_is_reported_with_its_file(load_bot):
    source = FORMS.replace("nights: int", "nights: list")
    with pytest.raises(ContentError, match=r"forms\.py.*BookRoom\.nights needs one of"):
        load_bot({"modules/forms.py": source})


@given(
    st.text(max_size=30) | st.from_regex(r"(not |make it |at )?-?\d{1,5}(:\d\d)?", fullmatch=True)
)
def test_whatever_is_said_the_form_neither_fails_nor_keeps_an_invalid_value(bot, clock, text):
    reply = talk(bot.chat(seed=1, timezone="UTC", clock=clock), "book a table", text)
    assert 1 <= reply.slots.get("guests", 1) <= 12
    assert not [bid for bid in reply.trace.bids if bid.outcome.startswith("failed")]
