from pathlib import Path

import pytest
import yaml

from socialbot.modules.subject.script import Script

FILES = sorted((Path(__file__).parents[2] / "knowledge/topics/everyday").glob("*.yml"))


@pytest.fixture(scope="module")
def script():
    return Script.read(FILES)


def test_no_file_replaces_a_point_of_another(script):
    written = [yaml.safe_load(path.read_text(encoding="utf-8"))["points"] for path in FILES]
    assert len(script.points) == sum(map(len, written))


def test_every_question_has_an_answer_of_its_own_and_a_reply_to_anything(script):
    for name, point in script.points.items():
        if point.ask:
            assert point.mine, name
            assert any("{" not in line for line in point.other), name


def test_only_the_open_questions_are_offered(script):
    assert script.offers() == Script.read(FILES[:1]).offers()


def test_a_hobby_makes_a_thread_of_three_turns(chat):
    assert "keep what you make" in chat.say("i like knitting").text
    assert "wrapped in hours of your time" in chat.say("i give it away").text
    assert "handed down" in chat.say("my grandma taught me").text


def test_gives_its_own_answer_when_asked_back(chat):
    chat.say("i enjoy photography")
    assert "crows" in chat.say("what about you?").text


@pytest.mark.parametrize(
    "said", ["i need a plumber", "i'm not a plumber", "my brother is a plumber", "i love to cook"]
)
def test_does_not_give_the_user_a_job_that_they_only_mentioned(chat, script, said):
    text = chat.say(said).text
    assert not [job for job in ("plumber", "chef") if script.points[job].say[0] in text]


def test_takes_a_dislike_for_a_dislike(chat):
    assert "raid" in chat.say("i really hate shopping").text


def test_plays_along_with_a_knock_knock_joke(chat):
    replies = [chat.say(text).text for text in ("knock knock", "olive", "olive next door")]
    assert "Who's there?" in replies[0]
    assert "walked right into" in replies[2]
