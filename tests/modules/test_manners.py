import pytest


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("what time is it?", "It's 9 pm."),
        ("what time is it in london", "In London it's 12 pm."),
        ("what's today's date", "It's Tuesday, March 9, 2027."),
    ],
)
def test_the_time_is_the_users_own(bot, clock, said, expected):
    assert bot.chat(timezone="Asia/Tokyo", clock=clock).say(said).text.startswith(expected)


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("so what can you do", "help"),
        ("play some jazz", "cannot_play"),
        ("set an alarm for six", "cannot"),
        ("i told you that already", "told_you"),
        ("you never answered my question", "unanswered"),
        ("this is so boring", "bored"),
        ("that makes no sense at all", "unclear"),
        ("is it going to rain tomorrow?", "weather"),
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
    jokes = [chat.say(line).text for line in ["tell me a joke"] + ["another"] * 10]
    assert len(set(jokes)) == 11
    assert "used up" in jokes[-1]


def test_changing_the_subject_brings_a_new_question_each_time(chat):
    prompts = [chat.say("let's talk about something else").reprompt for _ in range(15)]
    assert len(set(prompts)) == 15


def test_help_tells_of_the_modules_that_are_loaded(load_bot):
    module = """
        from socialbot import Topic
        garden = Topic("gardening", examples=["let's talk about gardening"])
    """
    text = load_bot({"modules/garden.py": module}).chat().say("what can you do").text
    assert "gardening" in text
    assert "book a table" in text


def test_questions_stop_when_the_user_tires_of_them(chat):
    chat.say("let's talk about food")
    lines = ["stop asking me so many questions", "i like pizza", "i saw a fox today"]
    assert not any("?" in chat.say(line).text for line in lines)


def test_a_topic_that_bores_the_user_is_dropped(chat):
    chat.say("let's talk about movies")
    spoke = [bid.module for bid in chat.say("this is so dull").trace.bids if bid.outcome == "spoke"]
    assert spoke[0] == "manners"
    assert "movies" not in spoke


def test_a_user_who_was_misheard_is_told_what_arrived(chat):
    chat.say("i like wreck a nice beach")
    assert "wreck a nice beach" in chat.say("that's not what i said").text


@pytest.mark.parametrize("said", ["later!", "gotta run", "ok gtg"])
def test_a_casual_goodbye_ends_the_conversation(chat, said):
    assert chat.say(said).ended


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


def test_a_request_beside_a_complaint_is_what_gets_answered(chat):
    chat.say("hello")
    text = chat.say("that's not what i asked. who wrote hamlet?").text
    assert text.startswith("Sorry")
    assert "Shakespeare" in text


@pytest.mark.parametrize(
    "said", ["huh. neat", "turn off the lights, that's what my dad always said. anyway i like dogs"]
)
def test_a_stray_segment_is_no_complaint_and_no_order(chat, said):
    chat.say("let's talk about music")
    assert chat.say(said).module != "manners"


def test_plays_both_parts_of_a_knock_knock_joke(chat):
    assert chat.say("haha i dont get it. knock knock").text == "Who's there?"
    assert chat.say("boo").text == "Boo who?"
    assert chat.say("dont cry its only a joke").module == "manners"
    assert chat.say("yes!").text == "Knock knock!"
    caller = chat.say("who's there").text.rstrip(".")
    assert chat.say(f"{caller} who?").text.endswith(("!", "?"))
    assert chat.say("ha, that's silly. got another one?").text == "Knock knock!"


def test_admits_that_a_sample_restaurant_is_not_real(chat):
    chat.say("book a table for 2 at Jade Kettle tomorrow at 7pm under Sam")
    chat.say("yes")
    assert "made-up" in chat.say("Wait. You mean it isn't a real restaurant?").text


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("i just told you its Mango!!", "its Mango"),
        ("I already said I keep bees. You never listen, do you?", "I keep bees"),
    ],
)
def test_a_user_who_has_to_say_it_twice_hears_it_back(chat, said, told):
    chat.say("let's talk about animals")
    assert f'"{told}"' in chat.say(said).text


def test_a_joke_is_on_the_subject_asked_for_or_says_that_it_is_not(chat):
    assert any(it in chat.say("tell me a joke about space").text for it in ("planet", "moon"))
    assert "don't have one" in chat.say("tell me a joke about tax law").text


@pytest.mark.parametrize(
    "praise", ["That's a sweet answer. I might bake.", "What a good question. I was six."]
)
def test_praise_is_no_complaint(chat, praise):
    chat.say("hello")
    assert "orry" not in chat.say(praise).text


@pytest.mark.parametrize("wish", ["tune. enough music", "change the subject"])
def test_a_wish_for_another_subject_is_no_order_and_no_complaint(chat, wish):
    chat.say("let's talk about music")
    assert chat.say(wish).module == "system"


def test_someone_who_is_ill_and_bored_is_not_complaining(chat):
    chat.say("i've got a cold")
    assert chat.say("stuffy. bored").module == "empathy"


def test_a_riddle_allows_a_hint_and_a_second_guess(load_bot):
    riddle = "riddle: What has a neck, but no head?; a bottle; bottle"
    chat = load_bot({"templates/manners.yml": riddle}).chat()
    assert "neck" in chat.say("ask me a riddle").text
    assert "guess" in chat.say("is it a giraffe").text
    assert "letter B" in chat.say("give me a clue").text
    assert "bottle" in chat.say("bottles?").text
    assert "all the riddles" in chat.say("yes").text


def test_the_users_own_knock_knock_joke_is_not_told_back(load_bot):
    jokes = "knock_joke: [Tank; You're welcome!]"
    chat = load_bot({"templates/manners.yml": jokes}).chat()
    for line in ("knock knock", "tank", "you're welcome"):
        chat.say(line)
    assert chat.say("yes").text != "Knock knock!"


@pytest.mark.parametrize(
    "lines",
    [
        ["want to hear a joke?", "what's orange and sounds like a parrot?", "a carrot!"],
        ["why did the chicken cross the road", "to get to the other side"],
        ["tell me a joke", "Here's mine: what's brown and sticky? A stick."],
    ],
)
def test_the_users_joke_is_heard_out(chat, lines):
    replies = [chat.say(line) for line in lines]
    assert {reply.module for reply in replies} == {"manners"}
    assert replies[-1].text.startswith(("Ha", "I didn't see"))


@pytest.mark.parametrize(
    "asked",
    ["what do you call a baby goat? I forgot.", "why did the titanic sink? It's for school"],
)
def test_a_real_question_is_not_taken_for_a_joke(chat, asked):
    assert chat.say(asked).module != "manners"


def test_an_unanswered_question_is_not_asked_for_again(chat):
    chat.say("Hello. Is the shop on my corner open?")
    text = chat.say("you didn't answer my question").text
    assert '"Is the shop on my corner open?"' in text
    assert not text.endswith("?")
