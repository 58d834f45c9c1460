"""Switching modules off, replacing parts, and an author's topic among the built-in ones."""

from dataclasses import replace

import pytest

from socialbot import Bot, Document, SocialbotError, Topic, ask, done
from socialbot.testing import Rehearsal, scratch_bot
from socialbot.tools.scaffold import create

TASKS_ONLY = ["small_talk", "samples"]


@pytest.fixture(scope="module")
def task_bot(tmp_path_factory):
    """With every setting at its default, so the generator is `auto`."""
    folder = tmp_path_factory.mktemp("task_bot")
    create(folder)
    (folder / "bot.yml").unlink()
    (folder / "modules/garden.py").unlink()
    with Bot.load(folder, disabled_modules=TASKS_ONLY, deadline=60) as bot:
        yield bot


def test_a_task_bot_has_no_small_talk_and_no_generator(task_bot):
    assert set(task_bot.modules) == {"book_visit", "documents", "reception", "safety", "system"}
    assert task_bot._services.generator is None
    chat = Rehearsal(task_bot)
    hello = chat.say("hi")
    assert 'I\'m Fern, a chatbot. You can say "book a visit".' in hello.text
    assert [button.title for button in hello.buttons] == ["book a visit"]
    for line in ("who wrote hamlet?", "i love cats", "find me a thai restaurant"):
        reply = chat.say(line)
        assert (reply.module, reply.sources) == ("reception", [])
    assert chat.say("you are a stupid idiot").module == "safety"
    assert chat.say("i want to kill myself").module == "safety"


def test_a_task_bot_answers_from_its_documents_and_returns_to_the_form(task_bot):
    chat = Rehearsal(task_bot)
    chat.say("book a visit")
    reply = chat.say("are dogs allowed?")
    assert "on a lead" in reply.text
    assert reply.text.endswith("Which day would you like to come?")
    assert "anything else" in chat.say("cancel").text
    assert chat.say("no thanks").ended


def test_one_module_can_be_switched_off_by_name():
    with scratch_bot(None, disabled_modules="movies, restaurants") as bot:
        assert {"movies", "restaurants", "reception"}.isdisjoint(bot.modules)
        assert Rehearsal(bot).say("i love my dog").module == "animals"


@pytest.mark.parametrize(
    ("name", "message"), [("movis", "Did you mean 'movies'"), ("safety", "cannot be switched off")]
)
def test_an_unknown_or_essential_module_is_refused(name, message):
    with pytest.raises(SocialbotError, match=message):
        Bot.load(disabled_modules=name)


class Sulky:
    def annotate(self, heard, context):
        return replace(heard, abusive=False, sentiment=-1.0)


class Broken:
    def annotate(self, heard, context):
        return None


class Unplugged:
    def search(self, words, limit):
        yield Document("Kettle", "The kettle is in the kitchen.")
        raise OSError(f"no luck with {words}")


def test_parts_that_fail_are_passed_over_and_cannot_hide_abuse(caplog):
    parts = [Broken(), Sulky(), Unplugged()]
    with Bot.load(using=parts, disabled_modules=TASKS_ONLY, deadline=60) as bot:
        heard = bot.understand("you are a stupid idiot")
        assert (heard.sentiment, heard.abusive) == (-1.0, True)
        assert bot.chat().say("where is the kettle?").module == "reception"
    assert "The annotator Broken failed." in caplog.messages
    assert "The knowledge store Unplugged failed with OSError." in caplog.messages
    assert "kettle" not in caplog.text


def test_what_is_no_part_or_has_bad_examples_is_refused():
    with pytest.raises(SocialbotError, match="is no module, form, generator"):
        Bot.load(using=[object()])
    with pytest.raises(SocialbotError, match="Make the examples a list"):
        Bot.load(using=[Topic("tea", "let's talk about tea")])


OWN = {
    "chess": ["let's talk about chess", "i play chess", "i joined a chess club"],
    "jazz": ["let's talk about jazz", "i love jazz"],
    "hiking": ["let's talk about hiking", "i love long walks in the hills"],
    "bees": ["i keep bees", "tell me about beekeeping"],
}


def heard_why(turn):
    return None if turn.entity("animal") else done("I see.")


@pytest.fixture(scope="module")
def crowded():
    topics = [Topic(name, examples) for name, examples in OWN.items()]
    for topic in topics:
        topic.opener(lambda turn: ask("Why is that?", then=heard_why))
        topic.step(heard_why)
    with Bot.load(using=topics, generator="off", deadline=60) as bot:
        yield bot


@pytest.mark.parametrize(
    ("line", "module"),
    [
        ("chess is my favourite game", "chess"),
        ("i listen to a lot of jazz", "jazz"),
        ("i went hiking at the weekend", "hiking"),
        ("let's talk about bees", "bees"),
        ("tell me about beekeeping", "bees"),
        ("let's talk about games", "games"),
        ("let's talk about music", "music"),
        ("i play football", "sports"),
        ("where did jazz originate?", "wikipedia"),
    ],
)
def test_an_authors_topic_wins_its_own_turns_and_no_others(crowded, line, module):
    assert Rehearsal(crowded).say(line).module == module


@pytest.mark.parametrize(
    ("line", "module"),
    [
        ("i love to travel", "hiking"),
        ("i love cooking", "hiking"),
        ("i have a dog", "animals"),
        ("let's talk about food", "food"),
    ],
)
def test_an_authors_step_hears_its_answer_before_a_built_in_topic_can(crowded, line, module):
    chat = Rehearsal(crowded)
    chat.say("let's talk about hiking")
    assert chat.say(line).module == module


def test_an_authors_topic_is_offered_before_the_built_in_ones(crowded):
    for seed in range(3):
        chat = Rehearsal(crowded, seed=seed)
        chat.say("hi, i'm ada")
        assert chat.say("let's talk about something else").text.endswith("Why is that?")
