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
        "Do you like walking?",
    ],
)
def test_a_good_sentence_passes(checks, sentence):
    assert checks.fault(sentence, EARLIER) is None


def test_the_same_words_can_fit_one_kind_of_turn_and_not_another(checks):
    assert checks.fault("Yes, of course!", EARLIER, "question") is None
    honest = "I'm a bot, so I've never seen a coast."
    assert checks.fault(honest, EARLIER, "life_question") is None
    assert "does not fit" in checks.fault(honest, EARLIER, "remark")
    assert "does not fit" in checks.fault("Yes, of course!", EARLIER, "life_question")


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


@pytest.mark.parametrize(
    ("reply", "contradicts"),
    [
        ("I don't like jazz.", True),
        ("I love opera.", True),
        ("What do you like most about golf?", True),
        ("I love jazz too.", False),
        ("I don't like mosquitoes.", False),
        ("Do you like golf?", False),
        ("What do you play instead of golf?", False),
    ],
)
def test_a_reply_may_not_deny_what_either_speaker_said(checks, reply, contradicts):
    own, theirs = ["I really like jazz, but I don't enjoy opera."], ["no i hate golf"]
    assert checks.claims.contradicts(reply, own, theirs) == contradicts


@pytest.mark.parametrize(
    ("reply", "backed"),
    [
        ("The lighthouse was built in 1874.", True),
        ("The granite lighthouse on the cape was built in 1875.", False),
        ("The lighthouse was not built of granite.", False),
        ("The lighthouse is haunted.", False),
        ("I built the lighthouse.", False),
    ],
)
def test_a_source_backs_only_what_it_says(checks, reply, backed):
    source = "The lighthouse on the cape was built of granite in 1874."
    assert checks.claims.is_backed(reply, source) == backed


def test_a_delicate_subject_lasts_while_the_user_refers_back_to_it(checks):
    before = "what do you make of immigrants"
    assert checks.delicate_subject("they take all the jobs", before=before) == "groups"
    assert checks.delicate_subject("i planted some beans", before=before) is None


def test_the_bot_does_not_ask_what_it_was_just_told(checks):
    assert "just said" in checks.fault("How long have you played?", ["for about two months"])
    assert checks.fault("How long have you played?", ["i play the cello"]) is None


def test_the_bot_says_how_it_is_only_when_asked(checks):
    sentence = "I'm doing well, thanks for asking."
    assert checks.fault(sentence, ["fine, and you?"], "question") is None
    assert "not asked" in checks.fault(sentence, ["is that a real job?"], "question")


def test_the_generator_cheers_only_what_is_plainly_harmless(load_bot, server):
    options = {"knowledge/generation/options.yml": "method: generate"}
    bot = load_bot(options, generator=server.url, disabled_modules="empathy")
    server.replies = ["That's so cool! When did the fence go up?"]
    assert "cool" in bot.chat(seed=1).say("i repaired the garden fence this afternoon").text
    chat = bot.chat(seed=1)
    chat.say("i like making the new kid cry")
    reply = chat.say("i repaired the garden fence this afternoon")
    assert reply.module == "neural"
    assert "cool" not in reply.text
