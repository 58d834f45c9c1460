import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot.nlu import Act
from socialbot.text import clean


def texts(heard):
    return [segment.text for segment in heard.segments]


def test_speech_is_cut_into_thoughts(hear):
    heard = hear("yeah i saw the godfather who directed it", "Seen any films lately?")
    assert texts(heard) == ["yeah i saw the godfather", "who directed it"]
    assert Act.POSITIVE_ANSWER in heard.segments[0].acts
    assert heard.segments[1].acts == (Act.FACTUAL_QUESTION,)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("ha that's a tough question wait i think a star is born is good", "a star is born"),
        ("we watched catch me if you can it was fun", "catch me if you can"),
    ],
)
def test_a_title_is_never_split(hear, text, title):
    said = texts(hear(text))
    assert len(said) > 1
    assert any(title in segment for segment in said)


def test_a_question_word_stays_with_its_question(hear):
    assert texts(hear("whereabouts do you live")) == ["whereabouts do you live"]


def test_typed_segments_keep_their_punctuation(hear):
    assert texts(hear("I'm fine, thanks. How are you?")) == ["I'm fine, thanks.", "How are you?"]


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("who composed the four seasons", Act.FACTUAL_QUESTION),
        ("do you know how deep the pacific is", Act.FACTUAL_QUESTION),
        ("is lima in chile", Act.FACTUAL_QUESTION),
        ("what music are you into", Act.OPINION_QUESTION),
        ("have you ever been skiing", Act.YES_NO_QUESTION),
        ("yep", Act.POSITIVE_ANSWER),
        ("nah not really", Act.NEGATIVE_ANSWER),
        ("honestly i have no clue", Act.OTHER_ANSWER),
        ("i drive a van for a living", Act.STATEMENT),
        ("i think opera is dull", Act.OPINION),
        ("play something cheerful", Act.COMMAND),
        ("you asked me that twice", Act.COMPLAINT),
        ("oh that's wonderful", Act.APPRECIATION),
        ("thanks for the recipe", Act.THANKS),
        ("sorry i was rude", Act.APOLOGY),
        ("hey there", Act.OPENING),
        ("i'd better get going bye", Act.CLOSING),
        ("hang on a second", Act.HOLD),
        ("oh i see", Act.BACK_CHANNEL),
        ("sdfkjhsdf", Act.NONSENSE),
        ("😀", Act.NONSENSE),
    ],
)
def test_dialogue_acts(hear, text, act):
    assert hear(text).has(act)


@pytest.mark.parametrize(
    "text", ["i have to go to the dentist tomorrow", "i'm okay, really", "stop the music"]
)
def test_going_and_stopping_are_not_always_goodbye(hear, text):
    assert not hear(text).has(Act.CLOSING)


@pytest.mark.parametrize(
    ("question", "reply", "answer"),
    [
        ("Shall I book it?", "ok", Act.POSITIVE_ANSWER),
        ("Do you like dogs?", "i love them", Act.POSITIVE_ANSWER),
        ("Do you like dogs?", "i can't stand them", Act.NEGATIVE_ANSWER),
        ("Do you have any pets?", "i have two cats", Act.POSITIVE_ANSWER),
        ("Do you have any pets?", "i don't have pets", Act.NEGATIVE_ANSWER),
        ("Are you married?", "No I am single", Act.NEGATIVE_ANSWER),
        ("Do you like dogs?", "i prefer cats", None),
        ("What do you think of dogs?", "i love them", None),
        ("That was in 1972.", "ok well i have to go", None),
    ],
)
def test_an_answer_depends_on_the_question(hear, question, reply, answer):
    found = set(filter(hear(reply, question).has, (Act.POSITIVE_ANSWER, Act.NEGATIVE_ANSWER)))
    assert found == ({answer} if answer else set())


@pytest.mark.parametrize(
    ("pleased", "displeased"),
    [
        ("i like jazz", "i don't like jazz"),
        ("it wasn't bad", "it wasn't good"),
        ("i can't stop smiling", "i can't stop crying"),
        ("i passed my test", "i failed my test"),
        ("my sister had a baby", "my cat died"),
    ],
)
def test_negation_and_antonyms_turn_the_sentiment(hear, pleased, displeased):
    assert hear(pleased).sentiment > 0 > hear(displeased).sentiment


@pytest.mark.parametrize(
    ("text", "wishes"),
    [
        ("let's talk about steam engines", [("to", "steam engines")]),
        ("anything but sports", [("away", "sports")]),
        ("i don't want to talk about work", [("away", "work")]),
        ("can we talk about something else", [("away", None)]),
        ("stop talking about that", [("away", None)]),
        ("enough about movies let's talk about music", [("away", "movies"), ("to", "music")]),
        ("we talked about volcanoes at school", []),
        ("Let's talk about something else. I like hiking", [("away", None), ("to", "hiking")]),
        ("change the subject, I hate football", [("away", None)]),
        ("about money, like always", []),
        ("please don't change the subject", []),
        ("can we make up a story about Pickle", []),
        ("tell me about yourself", []),
    ],
)
def test_navigation(hear, text, wishes):
    assert [(wish.direction, wish.subject) for wish in hear(text).navigation] == wishes


def test_a_refused_topic_is_not_the_topic(hear):
    assert hear("i'm not into football but i love cooking").topic == "food"
    assert hear("anything but sports").topic is None


@pytest.mark.parametrize(
    "text", ["hola como estas", "je ne comprends pas", "wie geht es dir", "привет", "你好吗"]
)
def test_other_languages_are_noticed(hear, text):
    assert not hear(text).english


@pytest.mark.parametrize(
    "text", ["ok", "siobhan", "coq au vin", "i love la dolce vita", "que sera sera is a great song"]
)
def test_names_titles_and_dishes_are_english(hear, text):
    assert hear(text).english


@pytest.mark.parametrize(("text", "label"), [("up", "film"), ("will", "name"), ("tomorow", "date")])
def test_what_was_asked_for_is_a_plain_answer(hear, text, label):
    assert hear(text, expecting=label).segments[0].acts == (Act.STATEMENT,)


def test_nothing_said_has_no_segments(hear):
    assert hear("").segments == ()


def test_the_end_of_a_very_long_turn_is_understood(hear):
    heard = hear("zq. " * 480 + "Who directed The Godfather?")
    assert heard.entities[-1].name == "The Godfather"
    assert heard.segments[-1].is_question


PIECES = [
    "um",
    "the",
    "sooo",
    "i",
    "it",
    "not",
    "up",
    "7",
    "at",
    "may",
    "the godfather",
    "é",
    "İ",
    "?",
    ",",
    ".",
    "😀",
]


@given(st.one_of(st.text(max_size=60), st.lists(st.sampled_from(PIECES)).map(" ".join)))
def test_any_text_is_covered_by_its_segments_and_offsets_hold(hear, text):
    text = clean(text)
    heard = hear(text, "Seen any films?", "film time")
    assert "".join(texts(heard)).replace(" ", "") == text.replace(" ", "")
    assert all(text[p.start : p.end] == p.text for p in (*heard.segments, *heard.entities))
    assert all(segment.acts for segment in heard.segments)


@pytest.mark.parametrize(
    ("text", "slip"),
    [("no doubt about it", "negative_answer"), ("talking to my sister helps", "command")],
)
def test_an_idiom_is_no_answer_and_a_gerund_no_order(hear, text, slip):
    assert not hear(text).has(Act(slip))
