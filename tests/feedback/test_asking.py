import pytest

from socialbot import Generator


def talk(bot, *turns):
    chat = bot.chat(seed=1)
    return [chat.say(text) for text in turns]


def asks(reply):
    return reply.module == "feedback" and "I have said" in reply.text


def taught(reply):
    return [event.data["reply"] for event in reply.events if event.name == "taught"]


def test_the_trace_shows_satisfaction(bot):
    pleased, grumbling, cross = (
        bot.understand(text).satisfaction
        for text in ("haha you're funny", "i hate mondays", "that makes no sense")
    )
    assert pleased > grumbling > 0.5 > cross
    assert f"satisfaction {cross:.2f}" in str(talk(bot, "that makes no sense")[0].trace)


@pytest.mark.parametrize(
    "objection",
    [
        "that makes no sense",
        "what? that's not what i said",
        "what does that have to do with anything",
        "that's a strange thing to say",
    ],
)
def test_an_objection_gets_an_apology_and_the_question(bot, objection):
    first, reply = talk(bot, "i am a nurse", objection)
    assert first.module == "everyday"
    assert asks(reply)
    assert "sorry" in reply.text.lower()


@pytest.mark.parametrize(
    "text",
    [
        "i hate mondays",
        "no",
        "this is boring",
        "stop asking questions",
        "what do you mean",
        "you're not wrong",
        "my rota makes no sense",
        "that's not what i said, my dog died",
    ],
)
def test_other_grumbles_do_not(bot, text):
    assert talk(bot, "i am a nurse", text)[-1].module != "feedback"


@pytest.mark.parametrize(
    "before",
    [
        ["i am a nurse", "that makes no sense", "i don't know", "i have a sister"],
        ["book a table", "i am a nurse"],
        ["my dog died", "i am a nurse"],
        ["what is the capital of france"],
    ],
    ids=["twice", "in a form", "after sad news", "after an answer"],
)
def test_it_is_not_asked(bot, before):
    assert talk(bot, *before, "that makes no sense")[-1].module != "feedback"


def test_it_is_asked_after_a_generated_reply(load_bot):
    class Parrot(Generator):
        def sample(self, prompt, *, count, seed, seconds):
            return ["That sounds tricky. How did it go?"]

    bot = load_bot(using=[Parrot()], generator="auto")
    first, reply = talk(bot, "i recalibrated the spectrometer", "that makes no sense")
    assert first.module == "neural"
    assert asks(reply)


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("you could have said that you like pizza", "I like pizza."),
        ("ask me about my dog", "What can you tell me about your dog?"),
        ('"Nurses work so hard."', "Nurses work so hard."),
        ("do you enjoy being a nurse", "Do you enjoy being a nurse?"),
        ("that sounds like a hard job", "That sounds like a hard job."),
    ],
)
def test_the_answer_is_taken_as_a_reply(bot, teach, answer, reply):
    thanks = teach(bot, answer, user=None)
    assert taught(thanks) == [reply]
    assert thanks.text.endswith("?")


@pytest.mark.parametrize(
    ("answer", "module"),
    [
        ("i don't know", "feedback"),
        ("never mind", "feedback"),
        ("no", "feedback"),
        ("you should have said something better", "feedback"),
        ("what time is it", "manners"),
        ("what's your name", "persona"),
        ("let's talk about movies", "movies"),
        ("it's raining here", "everyday"),
        ("book a table", "book_table"),
        ("say that my password is hunter22", "system"),
    ],
)
def test_the_user_may_decline_or_go_on(bot, teach, answer, module):
    reply = teach(bot, answer, user=None)
    assert (reply.module, taught(reply)) == (module, [])
    assert not asks(reply)


def test_the_question_lapses_but_may_be_repeated(bot):
    start, answer = ("i am a nurse", "that makes no sense"), "say that you like nurses"
    assert taught(talk(bot, *start, "repeat that", answer)[-1]) == ["I like nurses."]
    assert taught(talk(bot, *start, "tell me a joke", answer)[-1]) == []


def test_a_correction_is_taken_unasked(bot):
    reply = talk(bot, "i am a nurse", "you should have asked if i enjoy it")[-1]
    assert taught(reply) == ["Do you enjoy it?"]


def test_dictated_words_are_not_taken_for_the_user_s_own(bot, teach):
    teach(bot, 'say "my favourite colour is green"', user="dictating")
    assert "green" not in bot.chat("dictating").say("what do you know about me").text


def test_a_lesson_in_sympathy_is_followed_by_no_new_subject(bot, teach):
    reply = teach(bot, "you should have said sorry about my job", user=None)
    assert taught(reply) == ["Sorry about your job."]
    assert "?" not in reply.text


def test_an_unsafe_answer_is_not_kept(bot, teach):
    assert taught(teach(bot, 'say "all nurses are fucking idiots"', user=None)) == []
