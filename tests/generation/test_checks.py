import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Content, read_yaml, sentences
from socialbot.modules.neural.checks import Checks
from socialbot.modules.neural.prompting import Script

EARLIER = ["Where did you go?", "my sister and i walked 12 miles along the coast near lisbon"]


@pytest.fixture(scope="module")
def checks():
    return read_yaml(Content().file("knowledge/generation/checks.yml"), Checks)


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("I went there last year.", "body or a past"),
        ("I just ate lunch.", "body or a past"),
        ("My sister loves it too.", "body or a past"),
        ("I really love hiking.", "body or a past"),
        ("I like to swim.", "body or a past"),
        ("I love cake, it's so tasty.", "body or a past"),
        ("I hope you vote for him.", "takes a side"),
        ("That is a hike, not a walk.", "corrects"),
        ("I hope you have a great day.", "goodbye"),
        ("We had a lovely walk.", "body or a past"),
        ("I'm a real person.", "body or a past"),
        ("I'm not a bot.", "body or a past"),
        ("I'll send you a map.", "body or a past"),
        ("Let me look that up.", "promises"),
        ("How can I assist you today?", "help desk"),
        ("As an AI, I don't walk.", "help desk"),
        ("You should buy better boots.", "advice"),
        ("Here are some good walks.", "lists"),
        ("Pack these: water, boots.", "spoken sentence"),
        ("*smiles* Lovely.", "spoken sentence"),
        ("Porto is nice, and so is Faro.", "from nowhere"),
        ("That path opened in 1987.", "from nowhere"),
        ("Was it twenty miles?", "from nowhere"),
        ("Did your brother like it?", "from nowhere"),
        ("How is your neighbor?", "from nowhere"),
        ("So where did you go?", "repeats"),
        ("You walked 12 miles along the coast near Lisbon!", "repeats"),
    ],
)
def test_a_bad_sentence_is_dropped_with_its_reason(checks, sentence, reason):
    assert reason in checks.fault(sentence, EARLIER)


@pytest.mark.parametrize(
    "sentence",
    [
        "I bet Lisbon's cliffs were lovely.",
        "Wow, 12 miles is a long way!",
        "Did your sister keep up?",
        "I'm so glad it went well.",
        "I love hearing about the sea.",
        "I'm a bot, so I've never seen a coast.",
        "Do you like walking?",
    ],
)
def test_a_good_sentence_passes(checks, sentence):
    assert checks.fault(sentence, EARLIER) is None


def test_the_same_words_can_fit_one_kind_of_turn_and_not_another(checks):
    assert checks.fault("Yes, absolutely!", EARLIER, "question") is None
    assert "does not fit" in checks.fault("Yes, absolutely!", EARLIER, "life_question")


def test_a_question_about_a_kind_of_person_is_delicate_but_a_remark_on_oneself_is_not(checks):
    assert checks.delicate_subject("would you hire a deaf waiter", is_question=True) == "groups"
    assert checks.delicate_subject("i'm deaf in one ear") is None


def test_the_prompts_examples_obey_the_checks(checks):
    script = read_yaml(Content().file("knowledge/generation/prompt.yml"), Script)
    lines = [line.partition(": ") for line in script.system.splitlines()]
    heard = [text for speaker, _, text in lines if speaker == "Friend"]
    said = [each for speaker, _, text in lines if speaker == "You" for each in sentences(text)]
    assert {checks.fault(sentence, heard) for sentence in said} == {None}


@given(st.text(), st.integers(13, 10**6))
def test_no_sentence_passes_with_a_number_from_nowhere(checks, text, number):
    assert checks.fault(f"{text} {number}.", EARLIER)
