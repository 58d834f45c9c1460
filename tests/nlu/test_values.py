from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st


def values(heard):
    return [(entity.label, entity.value) for entity in heard.entities if entity.value]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tomorrow at half past seven", [("date", "2027-03-10"), ("time", "19:30")]),
        ("friday 8pm", [("date", "2027-03-12"), ("time", "20:00")]),
        ("tonight", [("date", "2027-03-09")]),
        ("a table for two at 7", [("number", "2"), ("time", "19:00")]),
        ("for 4 tomorrow", [("number", "4"), ("date", "2027-03-10")]),
        ("quarter to eight in the morning", [("time", "07:45")]),
        ("next tuesday at noon", [("date", "2027-03-16"), ("time", "12:00")]),
        ("the twenty first of april", [("date", "2027-04-21")]),
        ("march 3rd", [("date", "2028-03-03")]),
        ("in two weeks", [("date", "2027-03-23")]),
        ("in half an hour", [("time", "12:30")]),
        ("12am or 12:15 pm", [("time", "00:00"), ("time", "12:15")]),
        ("two hundred and five or 1,500.5", [("number", "205"), ("number", "1500.5")]),
        ("from 5 to 7 people", [("number", "5"), ("number", "7")]),
        ("the second one", [("ordinal", "2")]),
        ("that one", []),
        ("february 30th", []),
        ("i sat in the sun", []),
        ("i loved 2001 a space odyssey", []),
    ],
)
def test_numbers_dates_and_times(hear, text, expected):
    assert values(hear(text)) == expected


@pytest.mark.parametrize(
    ("text", "label", "value"),
    [
        ("7", "time", "19:00"),
        ("7", "number", "7"),
        ("seven fifteen", "time", "19:15"),
        ("the 12th", "date", "2027-03-12"),
        ("for", "number", "4"),
        ("a couple", "number", "2"),
    ],
)
def test_the_question_decides_a_bare_answer(hear, text, label, value):
    assert values(hear(text, expecting=label)) == [(label, value)]


@pytest.mark.parametrize(
    ("text", "readings"),
    [("at 7", ["19:00", "07:00"]), ("on 4/5", ["2027-04-05", "2027-05-04"]), ("7am", ["07:00"])],
)
def test_an_ambiguous_value_keeps_its_other_reading(hear, text, readings):
    (entity,) = hear(text).entities
    assert [entity.value, *entity.alternatives] == readings


@given(
    st.dates(date(2027, 1, 1), date(2099, 12, 31)), st.times().map(lambda t: time(t.hour, t.minute))
)
def test_a_date_and_time_written_out_come_back(hear, day, at):
    expected = [("date", day.isoformat()), ("time", f"{at:%H:%M}")]
    assert values(hear(f"{day:%B} {day.day}, {day.year} at {at:%I:%M %p}")) == expected
