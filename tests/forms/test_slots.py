"""Forms as authors write them: two counts, a slot named for its type, a phone number."""

from datetime import date, datetime, time

import pytest

from socialbot import Bot, Form, done, slot
from socialbot.testing import Rehearsal


class Tickets(Form):
    examples = ["buy tickets", "book tickets for saturday"]
    purpose = "book tickets"
    date: date = slot("Which day?")
    adults: int = slot("How many adults?", ge=1, le=10)
    children: int = slot("How many children?", ge=0, le=10)
    time: time | None = slot()

    def submit(self, turn):
        raise ConnectionError


class Fitting(Form):
    examples = ["arrange a fitting", "i need a suit fitted"]
    purpose = "arrange a fitting"
    when: datetime = slot("When?", hours=(time(9), time(17)))
    phone: str = slot("What's your phone number?")
    email: str = slot("And your email?")
    voucher: str = slot("What's the voucher code?", pattern=r"[A-Z]{2}\d{4}")

    def check_when(self, turn):
        if self.when.weekday() == 6:
            return "We're closed on Sundays."
        return "That's lunchtime." if self.when.hour == 13 else None

    def submit(self, turn):
        return done("Arranged.")


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    """Each call is a new user's conversation, on Tuesday 9 March 2027. It gives the last reply."""
    settings = {"disabled_modules": ["samples"], "generator": "off", "deadline": 60}
    with Bot.load(using=[Tickets, Fitting], home=tmp_path_factory.mktemp("h"), **settings) as bot:

        def talk(*lines):
            chat = Rehearsal(bot)
            return [chat.say(line) for line in lines][-1]

        yield talk


@pytest.mark.parametrize(
    ("lines", "counts"),
    [
        (["2 adults and 3 kids"], (2, 3)),
        (["2 adults 1 child"], (2, 1)),
        (["three children and one adult"], (1, 3)),
        (["2", "3", "actually make that two kids"], (2, 2)),
        (["2", "3", "no kids"], (2, 0)),
        (["2 adults and no children"], (2, 0)),
        *((["2", nobody], (2, 0)) for nobody in ("none", "no kids", "no", "just us")),
        (["2", "no, make it 3 adults"], (3, None)),
        (["2", "no, saturday"], (2, None)),
    ],
)
def test_two_counts_are_told_apart(talk, lines, counts):
    slots = talk("buy tickets for friday", *lines).slots
    assert (slots.get("adults"), slots.get("children")) == counts


def test_counts_are_read_back_in_good_english(talk):
    assert "2 adults and 1 child." in talk("buy tickets for friday", "2", "1").text
    assert "1 adult and no children." in talk("buy tickets for friday", "1", "0").text


@pytest.mark.parametrize(
    ("line", "day"),
    [("christmas day", "2027-12-25"), ("christmas eve", "2027-12-24"), ("15", "2027-03-15"),
     ("3", "2027-04-03"), ("before christmas", None), ("45", None)],
)  # fmt: skip
def test_a_day_may_be_a_holiday_or_a_bare_number(talk, line, day):
    assert talk("buy tickets", line).slots.get("date") == day


@pytest.mark.parametrize("line", ["cancel my tickets", "please cancel the booking"])
def test_cancelling_by_name_drops_the_form(talk, line):
    assert talk("buy tickets for friday", line).slots == {}
    assert talk("buy tickets for friday", "don't cancel my tickets").slots


def test_only_a_second_failure_is_called_another(talk):
    lines = ("buy tickets for friday", "2", "1", "yes")
    assert "didn't go through" in talk(*lines).text
    assert "failed again" in talk(*lines, "yes").text


def test_a_refused_day_is_asked_for_again_and_a_refused_hour_keeps_its_day(talk):
    assert "day" in talk("arrange a fitting", "sunday at 10am").text.rpartition("Sundays.")[2]
    after_day = talk("arrange a fitting", "sunday at 10am", "friday")
    after_hour = talk("arrange a fitting", "friday at 1pm", "10am")
    assert after_day.slots == after_hour.slots == {"when": "2027-03-12T10:00"}


def test_a_hint_keeps_within_the_hours(talk):
    assert "from 9 am to 5 pm" in talk("arrange a fitting", "friday", "blorp").text


def test_text_of_a_known_shape_is_picked_out_and_can_be_corrected(talk):
    lines = ["arrange a fitting", "friday at 10am", "my number is 07700 900123"]
    lines += ["it's jo.b@example.org thanks", "the code is AB1234"]
    slots = talk(*lines, "no the number is 07700 900124").slots
    assert [slots[name] for name in ("phone", "email", "voucher")] == [
        "07700 900124",
        "jo.b@example.org",
        "AB1234",
    ]
    assert "phone" not in talk(*lines[:2], "12").slots


def test_todays_weekday_is_a_week_on_once_today_is_ruled_out(talk):
    start = "buy tickets for tuesday"
    assert talk(start).slots["date"] == "2027-03-09"
    assert talk(start, "not today, tuesday").slots["date"] == "2027-03-16"
    assert talk(start, "not today", "tuesday please").slots["date"] == "2027-03-16"


def test_a_command_may_describe_the_option_that_it_wants(bot):
    assert (
        Rehearsal(bot).say("can you book me a sushi place for tomorrow at 8?").module
        == "book_table"
    )
    assert (
        Rehearsal(bot).say("can you book me a thai massage for tomorrow at 8?").module
        != "book_table"
    )
