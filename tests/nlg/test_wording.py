"""Templates, and the last steps to text and SSML."""

from datetime import UTC, date, datetime, time, timedelta, timezone
from enum import Enum
from random import Random

import pytest

from socialbot import Content, ContentError, sentences
from socialbot.nlg.templates import Templates


def test_every_variant_is_spoken_before_any_comes_again(load_bot):
    chat = load_bot({"templates/system.yml": "hold: [One, Two, Three]"}).chat()
    said = [chat.say("hold on").text for _ in range(6)]
    assert sorted(said[:3]) == ["One.", "Three.", "Two."]
    assert said[3:] == said[:3]
    assert chat.say("goodbye").ended, "the file's other keys are still the built-in ones"


def test_a_variant_that_lacks_its_value_is_passed_over_and_values_stay_text(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/t.yml").write_text('hi: ["Hi {{ user }}", "Hi"]')
    templates = Templates(Content(tmp_path))
    for seed in range(5):
        assert templates.choose("t.hi", {"user": None}, {}, Random(seed))[1] == "Hi"
    assert templates.choose("t.hi", {"user": "{{7*7}}"}, {"t.hi#1": 1}, Random())[1] == "Hi {{7*7}}"


@pytest.mark.parametrize(
    ("value", "spoken"),
    [
        (datetime(2027, 1, 5, 23, 30, tzinfo=UTC), "Wednesday 6 January at 1:30 am"),
        (date(1990, 5, 1), "Tuesday 1 May 1990"),
        (time(14), "2 pm"),
        (True, "yes"),
        (0.1 + 0.2, "0.3"),
        (12.0, "12"),
        (Enum("Job", "FULL_SERVICE").FULL_SERVICE, "full service"),
        (["tea", time(16)], "tea and 4 pm"),
    ],
)
def test_a_value_is_printed_as_it_would_be_said(tmp_path, value, spoken):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/t.yml").write_text('it: "{{ value }}"')
    now = datetime(2027, 1, 2, tzinfo=timezone(timedelta(hours=2)))
    values = {"value": value, "now": now}
    assert Templates(Content(tmp_path)).choose("t.it", values, {}, Random())[1] == spoken


def test_a_broken_template_is_refused_on_load_with_its_line(load_bot):
    with pytest.raises(ContentError, match=r"mine\.yml, line 2: bad"):
        load_bot({"templates/mine.yml": 'good: Hi\nbad: "Hi {{ user"'})


def test_every_built_in_template_compiles():
    assert "system.goodbye" in dict(iter(Templates(Content())))


def test_initials_and_titles_do_not_end_a_sentence():
    assert sentences('Dr. Who met J. R. R. Tolkien. He said "Hi." Why?') == [
        "Dr. Who met J. R. R. Tolkien.",
        'He said "Hi."',
        "Why?",
    ]
