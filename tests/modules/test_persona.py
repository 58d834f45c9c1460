import pytest

from socialbot import ContentError, sentences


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
        ("what's your favourite animal, since you like them so much?", "octopus"),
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


@pytest.mark.parametrize("thing", ["Boston", "onions", "kombucha"])
def test_gives_a_view_of_something_new_and_keeps_it(bot, thing):
    questions = [f"do you like {thing}", f"what do you think of {thing}?", f"are you into {thing}"]
    views = {sentences(bot.chat(seed=n).say(q).text)[0].lower() for n, q in enumerate(questions)}
    assert len(views) == 1
    assert thing.lower() in views.pop()


def test_never_chooses_what_it_dislikes(chat):
    assert "comedy" in chat.say("do you prefer horror or comedy").text


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("have you ever ridden a camel", "Have you?"),
        ("do you make picture frames", "don't make picture frames"),
        ("are you a sailor", "a sailor"),
    ],
)
def test_an_unforeseen_question_of_experience_gets_a_true_answer(chat, question, expected):
    assert expected in chat.say(question).text


def test_a_question_turned_back_gets_the_topics_own_answer_and_the_topic_waits(load_bot):
    module = """
        from socialbot import Topic, ask, done
        hats = Topic("hats", examples=["let's talk about hats"])

        @hats.opener
        def start(turn):
            return ask("Which hat suits you?", then=heard, mine="I'd wear a fez.")

        @hats.step
        def heard(turn):
            return done("A fine hat.")
    """
    bot = load_bot({"modules/hats.py": module})
    for question in ("what about you?", "which hat suits you"):
        chat = bot.chat(seed=1)
        chat.say("let's talk about hats")
        assert "fez" in chat.say(question).text
        assert "A fine hat." in chat.say("a bowler").text


def test_keeps_an_opinion_whichever_way_it_is_asked(bot):
    questions = ("do you prefer cats or dogs?", "do you like dogs or cats")
    picks = [sentences(bot.chat(seed=n).say(q).text)[0] for n, q in enumerate(questions)]
    assert {("cats" in pick, "dogs" in pick) for pick in picks} in (
        {(True, False)},
        {(False, True)},
    )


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


def test_answers_two_questions_in_one_sentence(chat):
    text = chat.say("what's your name, and your favourite colour?").text
    assert "Juniper" in text
    assert "green" in text


@pytest.mark.parametrize("tail", [" Juniper", ", hon", " or not"])
def test_a_tail_is_not_said_back(chat, tail):
    reply = chat.say(f"do you own a snowblower{tail}?")
    assert reply.module == "persona"
    assert tail.strip(", ") not in reply.text


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("Would you have a cat, if you could?", "a cat"),
        ("What's better, a kebab or chips and gravy?", "kebab"),
        ("I love Queen, do you know them?", "I do!"),
        ("Do you follow football? I'm a Rovers fan", "been a Rovers fan?"),
    ],
)
def test_the_answer_is_about_the_very_thing_that_was_asked(chat, asked, expected):
    assert expected in chat.say(asked).text


def test_a_story_that_is_offered_is_listened_to(chat):
    assert "what happens" in chat.say("do you want to hear the story? he fights a fork").text
    assert "What happens next?" in chat.say("the fork wants to mash everyone").text


def test_an_authors_bot_introduces_itself_in_its_own_words(load_bot):
    bot = load_bot({"knowledge/persona.yml": "name: Bosun\nabout: [I'm the museum's guide.]"})
    assert bot.chat().say("who are you?").text.startswith("I'm Bosun. I'm the museum's guide.")


@pytest.mark.parametrize(
    "question",
    [
        "have you got any advice for a job interview",
        "Do you just pull replies out of a database?",
        "Do you honestly think a goldfish can be happy?",
        "have you ever wondered what clouds feel like",
        "did you catch that we're moving house",
    ],
)
def test_only_a_question_about_a_life_gets_the_answer_that_it_has_none(chat, question):
    assert not chat.say(question).text.startswith(("No, I", "Not me", "No, never", "I'm a bot"))


@pytest.mark.parametrize(
    "question",
    ["does anyone else see these messages", "is our chat confidential?", "do you sell my data"],
)
def test_says_truly_who_can_read_the_chat(chat, question):
    assert "forget me" in chat.say(question).text


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("Got a favourite poet?", "Dickinson"),
        ("Ever been to Spain?", "Spain"),
        ("I'm reading Dune. You read it?", "Dune"),
        ("We're off to Vienna. Ever been?", "Vienna"),
        ("favourite colour?", "green"),
        ("Who am I speaking to?", "Juniper"),
        ("are you just ChatGPT with a hat on?", "Juniper"),
        ("If you could be any dinosaur, which would you be?", "stegosaurus"),
        ("if you had a boat what would you name it", "What name would you pick?"),
        ("Have you ever read a book?", "articles"),
    ],
)
def test_hears_clipped_and_playful_questions(chat, asked, expected):
    assert expected in chat.say(asked).text


def test_gives_a_reason_for_its_own_choice(chat):
    pick = "quartz" if "quartz" in chat.say("do you prefer granite or quartz?").text else "granite"
    assert "hunch" in chat.say(f"Really! Why {pick}?").text


def test_a_question_about_the_users_friend_is_not_about_its_own(chat):
    assert chat.say("who is my best friend").module != "persona"
