"""Settings, and files as people really save them."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Bot, Content, ContentError, Settings, SocialbotError, read_table, read_yaml
from socialbot.models import built

ROWS = [{"name": "Café Uno", "pricerange": "cheap"}, {"name": "Fish, Chips", "pricerange": ""}]


@pytest.mark.parametrize(
    "text",
    [
        'name,pricerange\nCafé Uno,cheap\n"Fish, Chips",\n',
        '\ufeffname,pricerange\r\nCafé Uno,cheap\r\n"Fish, Chips"\r\n',
        "Name;Price Range\nCafé Uno;cheap\n;\n\nFish, Chips;\n",
        "Our places\t\n\nNAME\tprice_range\n Café Uno \tcheap\nFish, Chips\t\n",
        '"name";"pricerange"\n"Café Uno";"cheap"\n"Fish, Chips";""\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "t.csv").write_bytes(text.encode())
    assert read_table(tmp_path / "t.csv", ["name", "pricerange"]) == ROWS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"name,food\nA,b\n", "missing column: pricerange"),
        (b"name,pricerange\nFish, Chips,cheap\n", "line 2: 3 cells under 2 columns"),
        (b'name,pricerange\n"A,cheap\nB,cheap\n', "quotation mark"),
        (b"name,pricerange\nCaf\xe9,cheap\n", "line 2: this is not UTF-8"),
        (b"name,pricerange,Name\n", "'name' appears twice"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(tmp_path, data, message):
    (tmp_path / "t.csv").write_bytes(data)
    with pytest.raises(ContentError, match=message):
        read_table(tmp_path / "t.csv", ["name", "pricerange"])


CELL = st.text('ab,;"|é', min_size=1, max_size=5)


@given(st.lists(st.tuples(CELL, CELL), max_size=4), st.sampled_from(",;\t"))
def test_any_table_that_csv_writes_is_read_back(tmp_path, rows, delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([("name", "food"), *rows])
    (tmp_path / "t.csv").write_bytes(out.getvalue().encode())
    read = read_table(tmp_path / "t.csv", ["name", "food"])
    assert [(row["name"], row["food"]) for row in read] == rows


def test_yaml_words_stay_words(tmp_path):
    (tmp_path / "t.yml").write_text("no: [on, 12:30, 007]")
    assert read_yaml(tmp_path / "t.yml", dict[str, list[str]]) == {"no": ["on", "12:30", "007"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: [x]\na: [y]", "line 2: .* appears twice"),
        ("a:\n\t- x", "line 2: not valid YAML"),
        ("a: [x]\nb:\n  - c: d", "line 3: b.0: Input should be a valid string"),
    ],
)
def test_bad_yaml_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "t.yml").write_text(text)
    with pytest.raises(ContentError, match=message):
        read_yaml(tmp_path / "t.yml", dict[str, list[str]])


def test_keywords_beat_the_environment_which_beats_bot_yml(tmp_path, monkeypatch):
    (tmp_path / "bot.yml").write_text("generator: off\ndeadline: 5\nintent_threshold: 0.1\n")
    monkeypatch.setenv("SOCIALBOT_DEADLINE", "6")
    monkeypatch.setenv("SOCIALBOT_INTENT_THRESHOLD", "0.2")
    settings = Settings.load(Content(tmp_path), {"intent_threshold": 0})
    assert (settings.generator, settings.deadline, settings.intent_threshold) == ("off", 6, 0)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("generater: off", r"Unknown setting 'generater' in .*bot\.yml\. Did you mean 'generator'"),
        ("deadline: soon", r"Bad setting 'deadline' in .*bot\.yml"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, written, message):
    (tmp_path / "bot.yml").write_text(written)
    with pytest.raises(SocialbotError, match=message):
        Bot.load(tmp_path)


def test_a_missing_folder_or_unknown_time_zone_is_named(bot, tmp_path):
    with pytest.raises(ContentError, match="no such folder"):
        Bot.load(tmp_path / "absent")
    with pytest.raises(SocialbotError, match="Unknown time zone 'Mars/Olympus'"):
        bot.chat(timezone="Mars/Olympus")


def test_an_interrupted_build_is_started_again_and_a_finished_one_is_kept(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        built(tmp_path / "model", interrupted)
    built(tmp_path / "model", lambda folder: (folder / "whole").touch())
    assert [path.name for path in built(tmp_path / "model", interrupted).iterdir()] == ["whole"]
