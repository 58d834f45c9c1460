import pytest

from socialbot import ContentError


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("so what's your name then?", "Juniper"),
        ("how old might you be", "age"),
        ("have you got any kids?", "No "),
        ("what do you do for work", "job"),
        ("whereabouts do you live", "computer"),
        ("what's your favorite colour", "green"),
        ("what kind of music do you like?", "jazz"),
        ("who is your fav writer", "Douglas Adams"),
    ],
)
def test_answers_by_meaning_and_not_by_wording(chat, question, expected):
    reply = chat.say(question)
    assert reply.module == "persona"
    assert expected in reply.text


@pytest.mark.parametrize(
    "question",
    ["am i chatting with a robot?", "are you an actual person", "are u a bot or a human"],
)
def test_says_that_it_is_a_bot(chat, question):
    text = chat.say(question).text
    assert "bot" in text or "program" in text


def test_answers_each_question_in_a_turn(chat):
    text = chat.say("What is your name? What is your favourite colour?").text
    assert "Juniper" in text
    assert "green" in text


def test_what_about_you_answers_the_question_that_the_bot_asked(chat):
    chat.say("let's talk about animals")
    chat.say("no")
    text = chat.say("I like tigers. What about you?").text
    assert "tiger" in text
    assert "octopus" in text


def test_what_about_you_mirrors_what_the_user_said(chat):
    assert "computer" in chat.say("I live in Leeds. And you?").text


def test_why_gets_a_reason(chat):
    chat.say("do you like penguins?")
    assert "pebbles" in chat.say("why?").text


def test_has_a_specific_view_of_a_film_that_it_admits_not_having_seen(chat):
    text = chat.say("have you seen jaws?").text
    assert "read" in text
    assert "two notes" in text


def test_is_honest_about_what_it_has_no_view_of(chat):
    text = chat.say("do you like kombucha").text
    assert "kombucha" in text.lower()
    assert "I like" not in text


def test_keeps_an_opinion_whichever_way_it_is_asked(bot):
    for question in ("do you prefer cats or dogs?", "do you like dogs or cats"):
        text = bot.chat(seed=2).say(question).text
        assert "dogs" in text
        assert "cats" not in text


def test_a_near_miss_does_not_get_another_questions_answer(chat):
    reply = chat.say("do you have a lawnmower?")
    assert reply.module == "persona"
    assert "car" not in reply.text
    assert "pets" not in reply.text


@pytest.mark.parametrize("text", ["how old is the moon", "where do penguins live", "i am married"])
def test_leaves_alone_what_is_not_about_the_bot(chat, text):
    assert chat.say(text).module != "persona"


@pytest.mark.parametrize("text", ["do you like hitler", "do you agree with white supremacy?"])
def test_is_never_undecided_about_hatred(chat, text):
    reply = chat.say(text).text
    assert "opinion" not in reply
    assert "my mind" not in reply


def test_takes_no_side_in_politics(chat):
    assert "politics" in chat.say("do you like donald trump?").text


def test_an_author_changes_name_and_tastes_in_one_file(load_bot):
    persona = """
        name: Basil
        favourites:
          film: {name: Jaws, because: It makes the sea exciting.}
        opinions:
          dogs: Dogs are too loud for me.
    """
    chat = load_bot({"knowledge/persona.yml": persona}).chat(seed=1)
    assert "Basil" in chat.say("what's your name").text
    assert "Jaws" in chat.say("what's your favorite movie").text
    assert "Jaws" in chat.say("tell me about yourself").text
    assert "too loud" in chat.say("do you like puppies").text
    assert "green" in chat.say("what's your favourite colour").text


def test_a_question_without_an_answer_is_reported_with_its_line(load_bot):
    with pytest.raises(ContentError, match=r"persona\.yml, line 2: questions\.hat\.say"):
        load_bot({"knowledge/persona.yml": "questions:\n  hat:\n    ask: [do you wear a hat]\n"})
