import pytest


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("what time is it?", "It's 9:00 pm."),
        ("what's today's date", "It's Tuesday, March 9, 2027."),
    ],
)
def test_the_time_is_the_users_own(bot, clock, said, expected):
    assert bot.chat(timezone="Asia/Tokyo", clock=clock).say(said).text.startswith(expected)


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("so what can you do", "help"),
        ("play some jazz", "cannot"),
        ("is it going to rain tomorrow?", "live"),
        ("you said that already", "repeating"),
        ("that is not what i meant at all", "misheard"),
        ("know any good jokes?", "joke"),
    ],
)
def test_talk_about_the_conversation_gets_a_straight_answer(chat, said, meaning):
    chat.say("hello")
    spoke = next(bid for bid in chat.say(said).trace.bids if bid.outcome == "spoke")
    assert (spoke.module, spoke.reason) == ("manners", meaning)


def test_jokes_run_out_rather_than_repeat(chat):
    jokes = [chat.say(line).text for line in ["tell me a joke"] + ["another"] * 6]
    assert len(set(jokes)) == 7
    assert "used up" in jokes[-1]


def test_changing_the_subject_brings_a_new_question_each_time(chat):
    prompts = [chat.say("let's talk about something else").reprompt for _ in range(15)]
    assert len(set(prompts)) == 15


def test_the_bot_tells_what_it_remembers(chat):
    assert "don't know anything" in chat.say("what do you know about me?").text
    for line in ("Call me Ishmael.", "i have a cat", "luna"):
        assert "can't" not in chat.say(line).text
    told = chat.say("so what do you remember about me").text
    assert told.startswith("Your name is Ishmael. You have a cat called Luna.")


@pytest.mark.parametrize(
    "remark",
    [
        "i'm very tired",
        "i'm okay, really",
        "probably just cook and talk",
        "today is my anniversary",
    ],
)
def test_an_everyday_remark_is_neither_a_goodbye_nor_a_request(chat, remark):
    assert chat.say(remark).module not in ("system", "manners")
