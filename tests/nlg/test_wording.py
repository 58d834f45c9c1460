"""Templates, and the last steps to text and SSML."""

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
