import pytest

from socialbot import Content, Knowledge, Settings, sentences, words
from socialbot.modules.subject.script import Script

TABLES = {"movies": "film", "books": "book", "music": "artist", "games": "game"}
TOPICS = [*TABLES, "sports", "animals"]


@pytest.fixture(scope="module")
def knowledge():
    return Knowledge.open(Content(), Settings())


def script(topic):
    return Script.read([Content().file(f"knowledge/topics/{topic}.yml")])


@pytest.mark.parametrize(("topic", "label"), TABLES.items())
def test_every_work_can_be_recommended_to_someone(knowledge, topic, label):
    tastes = script(topic).points["taste"].answers
    for row in knowledge.culture.table(label):
        assert row.details["genre"] in tastes, row.name
        assert {"description", "highlight"} <= row.details.keys(), row.name


@pytest.mark.parametrize("topic", TOPICS)
def test_every_fact_is_in_the_starter_articles(knowledge, topic):
    for wanted in filter(None, (point.fact for point in script(topic).points.values())):
        title, _, about = wanted.partition(" | ")
        facts = knowledge.facts(title)
        assert any(set(words(about)) <= set(words(f.text)) and f.source for f in facts), wanted


@pytest.mark.parametrize("topic", TOPICS)
def test_holds_twelve_turns_with_a_user_who_names_nothing(chat, topic):
    replies = [chat.say(f"let's talk about {topic}")]
    while len(replies) < 12:
        was_asked = replies[-1].text.endswith("?")
        replies.append(chat.say("i really don't know" if was_asked else "that's so interesting"))
    assert {reply.module for reply in replies} == {topic}
    spoken = [sentence for reply in replies for sentence in sentences(reply.text)[1:]]
    assert len(spoken) == len(set(spoken))
    assert any(reply.sources for reply in replies[:6])


def test_a_poor_verdict_on_a_recommendation_is_heard(chat):
    chat.say("recommend me a good thriller movie")
    text = chat.say("i have, didn't like it").text
    assert "aim better" in text or "off your list" in text


def test_everyday_words_in_a_long_remark_are_not_a_title(chat):
    assert chat.say("the fallout from the meeting was bad").module != "games"


def test_another_one_stays_within_the_genre(chat, knowledge):
    horrors = [f.name for f in knowledge.culture.table("film") if f.details["genre"] == "horror"]
    first = chat.say("can you recommend a scary movie?").text
    second = chat.say("another one").text
    assert any(f" {name}," in second and f" {name}," not in first for name in horrors)


def test_an_unknown_title_is_found_in_a_sentence(chat):
    chat.say("let's talk about books")
    assert "Marrowby" in chat.say("I started Marrowby last week on the train").text


def test_a_user_who_has_named_a_game_is_not_asked_for_one(chat):
    turns = ("do you like minecraft", "yes every day", "builder", "ok", "cool")
    assert not any("playing lately" in chat.say(text).text for text in turns)
