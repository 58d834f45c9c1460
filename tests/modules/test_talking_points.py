import pytest

from socialbot import Content, Knowledge, Settings, words
from socialbot.modules.subject.script import Script

TOPICS = ["food", "travel", "holidays", "science", "psychology"]


@pytest.fixture(scope="module")
def knowledge():
    return Knowledge.open(Content(), Settings())


@pytest.fixture(params=TOPICS)
def points(request):
    return Script.read(Content().files(f"knowledge/topics/{request.param}.yml")).points.values()


def test_every_fact_is_in_the_starter_articles(knowledge, points):
    reactions = [each for point in points for each in (point, *point.answers.values())]
    for wanted in filter(None, (each.fact for each in reactions)):
        title, _, about = wanted.partition(" | ")
        facts = knowledge.facts(title)
        assert any(set(words(about)) <= set(words(f.text)) and f.source for f in facts), wanted


def test_every_question_has_the_bots_own_answer_and_a_reply_to_any_other(points):
    assert [point.ask for point in points if point.ask and not (point.mine and point.other)] == []
