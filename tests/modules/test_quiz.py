import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Content, Knowledge, Settings, read_yaml
from socialbot.modules.games.questions import Rules, chosen, clue_for, judged

RULES = read_yaml(Content().file("knowledge/quiz.yml"), Rules)
TITLES = [title for each in RULES.rounds.values() for group in each.groups for title in group]
OPTIONS = ("Mount Fuji", "Mount Everest", "Aconcagua")


@pytest.fixture(scope="module")
def clues():
    knowledge = Knowledge.open(Content(), Settings())
    return {title: clue_for(knowledge, title) for title in TITLES}


def right_answer(reply, clues):
    clue = next(clue for clue in clues.values() if f"{clue.text}?" in reply.text)
    if "True or false" not in reply.text:
        return clue.name
    return str(f"false: {clue.name} {clue.verb}" in reply.text)


def test_every_title_gives_a_question_with_a_source(clues):
    assert [title for title, clue in clues.items() if not clue or not clue.source.url] == []


@pytest.mark.parametrize("asking", ["quiz me", "let's play a game"])
def test_five_right_answers_make_a_perfect_score(chat, clues, asking):
    reply, sources = chat.say(asking), set()
    assert not reply.sources, "the source would give the answer away"
    for _ in range(5):
        reply = chat.say(right_answer(reply, clues))
        sources.add(reply.sources[0].url)
    assert "5 out of 5" in reply.text
    assert len(sources) == 5
    assert "Question one" in chat.say("yes").text


def test_a_wrong_answer_or_a_pass_scores_nothing(chat, clues):
    reply = chat.say("quiz me")
    right = right_answer(reply, clues).lower()
    wrong = next(n for n, button in enumerate(reply.buttons) if button.title.lower() != right)
    chat.say("abc"[wrong])
    chat.say("i don't know")
    assert "0 out of 2" in chat.say("what's my score").text
    assert "0 out of 2" in chat.say("stop the quiz").text


def test_keeps_to_the_subject_asked_for(chat):
    assert "planet" in chat.say("quiz me on space").text


def test_admits_to_having_no_questions_on_a_subject(chat):
    assert "no questions on dinosaurs" in chat.say("quiz me about dinosaurs").text


def test_asks_again_after_an_interruption(chat):
    question = re.search(r"Which of these.*", chat.say("quiz me").text)[0]
    assert question in chat.say("what is your name").text
    assert "Question two" in chat.say("is it the second one").text


def test_a_quiz_at_school_is_no_request(chat):
    assert chat.say("i had to do a quiz at school").module != "quiz"


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("B", 1),
        ("i think it's a", 0),
        ("number 3", 2),
        ("the first one", 0),
        ("see", 2),
        ("ooh i think thats sea", 2),
        ("b because my dad went there", 1),
        ("everst", 1),
        ("it must be a mountain like fuji", 0),
        ("mount", None),
        ("not everest", None),
        ("fuji or everest", None),
        ("i have a dog", None),
    ],
)
def test_hears_an_option_by_letter_number_or_name(text, option):
    assert chosen(text, OPTIONS, RULES) == option


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("yep", True),
        ("that's not true", False),
        ("true or false", None),
        ("not sure but true", True),
    ],
)
def test_hears_true_and_false(text, truth):
    assert judged(text, RULES) is truth


@given(st.sampled_from(list(RULES.rounds.values())), st.randoms(use_true_random=False))
def test_an_option_said_by_name_is_the_one_chosen(clues, subject, random):
    options = [clues[title].name for title in random.sample(random.choice(subject.groups), 3)]
    assert [chosen(option, options, RULES) for option in options] == [0, 1, 2]


def test_a_verdict_is_found_in_a_long_turn(chat):
    chat.say("i'm a bit tired of this. can we play a game")
    chat.say("a")
    assert "Question three" in chat.say("oh come on now, that's false, anyone knows that").text


@pytest.mark.parametrize("text", ["no puzzles please", "no quizzes", "not a quiz, thanks"])
def test_a_refusal_of_quizzes_is_no_attempt_at_an_answer(chat, text):
    chat.say("quiz me")
    assert "Which of these" not in chat.say(text).text
