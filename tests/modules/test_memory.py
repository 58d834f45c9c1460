from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import ContentError, User
from socialbot.modules.memory.shelves import MOST, Note, keep


def known(chat):
    reply = chat.say("what do you know about me?")
    assert reply.module == "memory"
    return reply.text


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("i like knitting and jazz but i hate broccoli", "You like knitting and jazz."),
        ("i can't stand olives", "You don't like olives."),
        ("im a huge fan of taylor swift", "You like Taylor Swift."),
        ("I love to swim.", "You like swimming."),
        ("pizza is my favorite food", "Your favourite food is pizza."),
        ("my favorite movie is the god father", "Your favourite film is The Godfather."),
        ("i have two cats called salt and pepper", "two cats called Salt and Pepper."),
        ("i have a dog named max and a cat named luna", "a cat called Luna."),
        ("i work as a nurse", "You're a nurse."),
        ("i'm from new zealand but i live in boston now", "New Zealand. You live in Boston."),
        ("i live in a suburb of boston", "You live in Boston."),
        ("my sister is called emma", "a sister called Emma."),
        ("i have an exam on friday", "your exam on Friday."),
        ("we're going to rome next week", "your trip to Rome"),
        ("on friday i'm flying to lisbon", "your trip to Lisbon on Friday."),
        ("well i used to work at the uh at the mill", "You used to work at the mill."),
        ("I was a welder for thirty years.", "You used to work as a welder."),
        ("Oh yes! My husband Vern says so too.", "a husband called Vern."),
        ("Oh hey I'm going to Boston in June for a wedding!", "your trip to Boston"),
        ("I teach in Omaha and I have two boys, Eli and Max", "two boys called Eli and Max."),
        ("I've been a plumber since I left school", "You're a plumber."),
        ("I teach year four at a primary school", "You're a teacher."),
        ("I spent twenty years in the navy", "in the navy."),
        ("me dog's called Alfie", "a dog called Alfie."),
        ("The cat's come in for his tea. He's called Geoffrey.", "a cat called Geoffrey."),
        ("I've two lads, Stephen and Paul", "two sons called Stephen and Paul."),
        ("I'm Gordon, from Glasgow.", "You're from Glasgow."),
        ("I drove buses for thirty years and I have a dog", "You spent years driving buses."),
        ("i love jazz who wrote hamlet", "You like jazz."),
    ],
)
def test_a_fact_is_picked_up_whichever_module_replies(chat, said, kept):
    chat.say(said)
    assert kept in known(chat)


@pytest.mark.parametrize(
    "said",
    [
        "do i like jazz?",
        "if i lived in paris i love jazz would be my motto",
        "she said i like tennis",
        "i don't think i like opera",
        "my brother loves chess",
        "i love it",
        "i like the ending",
        "i'm tired",
        "i'm a bit cold",
        "i have a headache today",
        "i love ironing just kidding",
        "i like killing people",
        "my favourite word is fuck",
    ],
)
def test_nothing_is_learned_from_what_states_nothing_of_the_user(chat, said):
    chat.say(said)
    assert known(chat).startswith("I don't know anything about you yet.")


def test_a_wish_in_a_search_is_not_a_like(chat):
    chat.say("find me a restaurant")
    chat.say("i like italian food")
    assert "You like" not in known(chat)


@pytest.mark.parametrize(
    ("said", "correction", "gone", "kept"),
    [
        ("i like jazz", "actually i don't like jazz", "You like jazz", "don't like jazz"),
        ("my dog is called rex", "no, my dog is called Max", "Rex", "Max"),
        ("i like tennis and chess", "forget that i like tennis", "tennis", "chess"),
        ("i like golf", "i like darts|forget i said that", "darts", "golf"),
        ("i live in leeds", "actually i live in boston", "Leeds", "Boston"),
        ("i have an exam on friday", "no my exam is on thursday", "Friday", "Thursday"),
        ("my favourite food is pizza", "i hate pizza", "favourite", "don't like pizza"),
    ],
)
def test_a_fact_can_be_corrected(chat, said, correction, gone, kept):
    chat.say(said)
    replies = [chat.say(line) for line in correction.split("|")]
    assert replies[-1].module == "memory"
    told = known(chat).partition("?")[0]
    assert kept in told
    assert gone not in told


def test_a_second_pet_of_a_kind_joins_the_first(chat):
    chat.say("i have a dog called rex")
    chat.say("i have another dog called bo")
    assert "two dogs called Rex and Bo" in chat.say("what are my dogs called").text


@pytest.mark.parametrize(
    ("said", "question", "expected"),
    [
        ("my dog's name is biscuit", "what's my dog called?", "Biscuit"),
        ("my favourite food is sushi", "whats my favorite food", "sushi"),
        ("i enjoy gardening", "do you remember what i like?", "gardening"),
        ("i'm a plumber", "what do i do for work", "plumber"),
        ("i have an interview tomorrow", "when is my interview", "tomorrow"),
        ("i like jazz", "where do i live", "If you told me"),
    ],
)
def test_answers_a_question_about_one_fact_days_later(chat, said, question, expected):
    chat.say(said)
    chat.say("goodbye")
    text = chat.say(question).text
    assert any(option in text for option in expected.split("|"))


def test_names_are_kept_once_they_have_been_asked_for(chat):
    assert chat.say("i have two nieces").text.endswith("?")
    chat.say("amy and ben")
    assert "two nieces called Amy and Ben" in known(chat)


def test_a_relatives_name_is_not_taken_for_a_pets(chat):
    chat.say("i have a dog")
    chat.say("my wife's name is Sarah")
    assert "You have a dog. You have a wife called Sarah." in known(chat)


def test_a_bare_answer_is_read_with_its_question(chat):
    assert "colour" in chat.say("what's your favourite colour").reprompt
    chat.say("blue")
    assert "Your favourite colour is blue." in known(chat)


def test_asks_how_a_plan_went_only_after_its_day_and_only_once(chat, clock):
    chat.say("i have an exam on friday")
    openings = []
    for days in (1, 2, 1, 1):
        clock.now += timedelta(days=days)
        openings.append("How did your exam go?" in chat.say("hello").text)
    assert openings == [False, False, True, False]


def test_the_next_conversation_picks_up_the_last_subject(chat, clock):
    chat.say("i loved the godfather")
    clock.now += timedelta(days=3)
    assert "Last time we talked about The Godfather." in chat.say("hi").text
    assert "The Godfather" in chat.say("what did we talk about last time?").text


@given(st.lists(st.tuples(st.sampled_from(["likes", "dislikes"]), st.integers(0, 40)), max_size=99))
def test_memory_is_bounded_and_nothing_is_both_liked_and_disliked(facts):
    user = User("u")
    for shelf, thing in facts:
        keep(user, Note(shelf, f"thing {thing}"))
        assert f"thing {thing}" in user.recall(shelf)
    assert user.recall("likes").keys().isdisjoint(user.recall("dislikes"))
    assert all(len(shelf) <= MOST for shelf in user.memory.values())


def test_a_fault_in_an_authors_patterns_is_reported(load_bot):
    with pytest.raises(ContentError, match=r"memory\.yml"):
        load_bot({"knowledge/memory.yml": "patterns: {likes: '('}"})


def test_quotes_the_user_where_no_fact_was_kept_until_told_to_forget(chat):
    chat.say("i drive an old blue pickup")
    chat.say("i'm knitting a scarf for the winter")
    assert "old blue pickup" in chat.say("do you remember what i drive?").text
    assert "scarf" in chat.say("what am i knitting again?").text
    assert "If you told me" in chat.say("do you remember what my son does?").text
    chat.say("forget that i drive a pickup")
    assert "pickup" not in chat.say("do you remember what i drive?").text


def test_knows_who_bears_a_name(chat):
    chat.say("my granddaughter Ellie took me out")
    assert "granddaughter" in chat.say("do you remember who Ellie is?").text


@pytest.mark.parametrize(
    ("told", "asked", "expected"),
    [
        (["we have a greyhound called Bolt"], "Do you remember his name?", "Bolt"),
        (["my wife is called Ruth"], "You promised to keep my wife's name. What is it?", "Ruth"),
        (
            ["my name is Jo", "I live in Leeds"],
            "what's my name, and where do I live",
            "Jo. You live",
        ),
        (["my flatmate is a nerd", "he's called Teo"], "what's my flatmate called?", "Teo"),
        (["my son is called Ben"], "do you remember my kids' names?", "Ben"),
        (["We're off to Vienna in May"], "where did I say we're going?", "Vienna"),
        (["My husband Colin loves chips"], "Who's Colin?", "husband"),
        (
            ["I drive a city bus for a living"],
            "What was it I said I do for work? Testing you.",
            "bus",
        ),
    ],
)
def test_recalls_however_the_question_leans_on_the_talk(chat, told, asked, expected):
    for text in told:
        chat.say(text)
    assert expected in chat.say(asked).text


def test_a_second_friend_corrects_nothing(chat):
    chat.say("my friend Pat has stables")
    chat.say("my friend Sue likes sailing")
    assert "Pat and Sue" in chat.say("what are my friends called?").text


def test_a_request_for_advice_is_not_answered_with_a_quotation(chat):
    chat.say("my mom is turning 70 and I have no gift")
    assert "turning 70" not in chat.say("what do I get my mom for her birthday?").text


def test_a_name_in_passing_is_kept_but_not_made_the_subject(chat):
    assert chat.say("my wife Ruth says that I am late for absolutely everything").module != "memory"
    assert "Ruth" in chat.say("what's my wife's name?").text
