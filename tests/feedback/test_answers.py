import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Content, ContentError, words
from socialbot.modules.feedback.answers import understand
from socialbot.modules.feedback.language import Language

LANGUAGE = Language.read(Content())


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("you could have said that you like pizza", "I like pizza."),
        ("you could have told me that you were happy for me", "I was happy for you."),
        ("you should have said that i am doing a good job", "You are doing a good job."),
        ("say that you think people like you", "I think people like me."),
        ("that you like pizza", "I like pizza."),
        ("you should of said that sounds great", "That sounds great."),
        ("you should have said you're welcome", "You're welcome."),
        ('You should\'ve said "You look well!"', "You look well!"),
        ("you should have said 'i'm sorry to hear that'", "I'm sorry to hear that."),
        ("say that's cool, what's his name", "That's cool, what's his name?"),
        ("instead of that you could have just said hello or something", "Hello."),
        ("good for you would have been better", "Good for you."),
        ("say sorry about my cat", "Sorry about your cat."),
        ("you should have congratulated me", "Congratulations!"),
        ("ask me about my dog", "What can you tell me about your dog?"),
        ("i don't know, maybe ask how my day was?", "How was your day?"),
        ("ask me what my dog's name is", "What is your dog's name?"),
        ("you could have asked if i like my job", "Do you like your job?"),
        ("ask me how long i've been a nurse", "How long have you been a nurse?"),
        ("ask where i went", "Can you tell me where you went?"),
        ("ask do you enjoy it", "Do you enjoy it?"),
        ("say that you like tea and ask me what i like", "I like tea. What do you like?"),
        ("you should have said something nice", None),
        ("you should have listened", None),
        ("ask me a question", None),
    ],
)
def test_an_answer_becomes_the_reply_that_it_describes(answer, reply):
    found = understand(answer, LANGUAGE)
    assert (found.reply, found.is_framed) == (reply, True)


@pytest.mark.parametrize("text", ["tell me a joke", "you shouldn't have said that", "nice work"])
def test_other_talk_is_not_framed_as_a_suggestion(text):
    assert not understand(text, LANGUAGE).is_framed


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("Nice to meet you Ada!", "Nice to meet you!"),
        ("ada, that's great", "That's great."),
        ("That's great, Ada.", "That's great."),
        ("Ada is a fine name", None),
        ("my pin is [masked]", None),
        ("call 555 123 4567", None),
        ("write to me@example.org", None),
    ],
)
def test_nothing_personal_is_left_in_a_reply(text, reply):
    assert LANGUAGE.sayable(text, ["Ada"]) == reply


PIECES = [
    "you could have said",
    "ask me",
    "that",
    "you",
    "my",
    "if",
    "i",
    "Ada",
    "[masked]",
    "what",
]


@given(st.lists(st.sampled_from([*PIECES, '"', ",", "is", "hi"]) | st.text(max_size=4), max_size=9))
def test_no_answer_gives_a_reply_with_a_name_or_a_secret(pieces):
    suggested = understand(" ".join(pieces), LANGUAGE).reply
    reply = LANGUAGE.sayable(suggested or "", ["Ada"])
    assert reply is None or (words(reply) and "ada" not in words(reply) and "[masked]" not in reply)


def test_a_bad_pattern_is_refused_by_name(tmp_path):
    (tmp_path / "knowledge").mkdir()
    ours = Content().file("knowledge/feedback.yml").read_text()
    (tmp_path / "knowledge/feedback.yml").write_text(ours.replace("(?:asked|", "((?:asked|"))
    with pytest.raises(ContentError, match="<ask> is not a valid pattern"):
        Language.read(Content(tmp_path))
