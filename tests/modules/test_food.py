import pytest


def test_a_dish_is_admired_and_remembered(bot, clock):
    chat = bot.chat(user="taco lover", seed=1, clock=clock)
    chat.say("let's talk about food")
    assert "squeeze of lime" in chat.say("tacos").text
    chat.say("goodbye")
    assert "tacos" in chat.say("let's talk about food").text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where does pho come from", "Vietnam"),
        ("what's in hummus", "chickpeas"),
        ("what are some types of Italian food?", "For Italian food"),
        ("what can i make with salmon", "baked salmon"),
    ],
)
def test_food_questions_are_answered_and_start_no_search(chat, question, answer):
    reply = chat.say(question)
    assert answer in reply.text
    assert not reply.slots


@pytest.mark.parametrize(
    "request_", ["i want italian food", "where can i get some sushi", "find me a thai restaurant"]
)
def test_the_restaurant_search_keeps_its_turns_during_food_talk(chat, request_):
    chat.say("let's talk about food")
    assert chat.say(request_).module == "restaurants"


def test_a_bare_dish_answers_the_question_instead_of_starting_a_search(chat):
    chat.say("let's talk about food")
    assert chat.say("sushi").module == "food"


def test_a_suggestion_comes_with_its_method(chat):
    assert "egg fried rice" in chat.say("what can i make with rice and eggs").text
    assert "soy sauce" in chat.say("yes please").text


def test_a_vegetarian_is_offered_no_meat(chat):
    chat.say("i'm vegetarian")
    reply = chat.say("what can i make with chicken")
    assert reply.module == "food"
    assert "chicken" not in reply.text


def test_an_unheard_of_dish_is_asked_about(chat):
    chat.say("let's talk about food")
    assert chat.say("khachapuri").text.endswith("?")
    assert "khachapuri" in chat.say("bread with cheese and an egg").text


@pytest.mark.parametrize(
    "told",
    [
        ["i'm allergic to eggs"],
        ["i'm allergic to peanuts", "i'm also allergic to eggs"],
        ["i'm allergic to peanuts", "i'm allergic to peanuts and eggs"],
    ],
)
def test_no_suggestion_holds_what_the_user_is_allergic_to(chat, told):
    for text in told:
        chat.say(text)
    reply = chat.say("what can i make with rice")
    assert reply.module == "food"
    assert "egg" not in reply.text
