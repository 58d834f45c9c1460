from datetime import UTC, date, datetime

import pytest
from dateutil.easter import easter
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Content
from socialbot.modules.holidays.almanac import Almanac

ALMANAC = Almanac(Content(), None)


@given(st.integers(1990, 2090))
def test_movable_days_keep_their_rules(year):
    assert easter(year) in ALMANAC.dates(ALMANAC.named_in("easter"), year)
    for day in ALMANAC.dates(ALMANAC.named_in("thanksgiving"), year):
        assert (day.month, day.weekday(), (day.day - 1) // 7) == (11, 3, 3)


def test_every_holiday_has_a_date_and_a_talking_point_that_exists():
    script = Content().file("knowledge/topics/holidays.yml").read_text()
    for holiday in ALMANAC.holidays:
        assert any(day.year == 2027 for day in ALMANAC.dates(holiday, 2027)), holiday
        assert not holiday.point or f"\n  {holiday.point}:" in script


def test_a_day_that_differs_by_country_follows_the_setting():
    british = Almanac(Content(), "gb")
    assert date(2027, 3, 7) in british.dates(british.named_in("mother's day"), 2027)


def test_a_country_with_no_calendar_leaves_the_widely_known_days():
    days = Almanac(Content(), "ZZ").around(date(2027, 1, 1))
    assert days
    assert not any(each.is_public for each in days)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("when is easter?", "Sunday, March 28, which is in 19 days"),
        ("when is easter in 2030", "April 21, 2030"),
        ("how many days until halloween", "in 236 days"),
        ("when is chinese new year", "January 26, 2028"),
        ("when was christmas", "December 25, 2026"),
    ],
)
def test_it_says_when_a_holiday_is(chat, question, answer):
    assert answer in chat.say(question).text


def test_it_knows_the_public_holidays_of_its_country(load_bot, clock):
    chat = load_bot(country="US").chat(timezone="UTC", clock=clock)
    assert "not a public holiday here" in chat.say("is today a holiday?").text
    assert "Memorial Day" in chat.say("when is the next public holiday").text
    clock.now = datetime(2027, 5, 31, 12, tzinfo=UTC)
    assert "Yes, today is Memorial Day" in chat.say("is today a holiday?").text
    assert "July 4" in chat.say("when is independence day").text


def test_it_asks_about_the_day_just_gone_without_assuming_it_was_kept(chat, clock):
    clock.now = datetime(2027, 11, 1, 12, tzinfo=UTC)
    assert "Halloween was yesterday. Did you mark it" in chat.say("let's talk about festivals").text
    assert "quietly by" in chat.say("no").text


def test_today_is_the_users_today(bot, clock):
    clock.now = datetime(2027, 10, 30, 20, tzinfo=UTC)
    chat = bot.chat(timezone="Asia/Tokyo", clock=clock)
    assert "Today is Halloween" in chat.say("is today a holiday?").text


def test_it_counts_the_days_to_a_birthday(chat):
    for said in ["i love christmas", "giving", "that's interesting", "the food", "oh really"]:
        if "your birthday?" in chat.say(said).text:
            break
    assert "in 11 days" in chat.say("march 20th").text
    assert "in 11 days" in chat.say("how long until my birthday").text


def test_the_favourite_is_the_holiday_named_first(chat):
    assert "Easter" in chat.say("I love Easter. It has the fun of Christmas without the fuss.").text


def test_a_holiday_may_be_a_trip(chat):
    assert chat.say("Let's talk about holidays. We're off to Greece in May.").module == "travel"
