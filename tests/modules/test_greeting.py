import pytest


@pytest.mark.parametrize("answer", ["sam", "I'm Sam", "my name is sam", "you can call me sam"])
def test_the_name_is_learned_and_used_in_the_next_conversation(chat, answer):
    assert chat.say("hello").text.endswith("?")
    assert "meet you, Sam" in chat.say(answer).text
    assert chat.say("goodbye").ended
    assert "Sam" in chat.say("hi").text


@pytest.mark.parametrize("answer", ["i'm tired", "no thanks", "i'd rather not say", "why"])
def test_what_is_no_name_is_not_stored_as_one(chat, answer):
    chat.say("hello")
    chat.say(answer)
    assert "haven't told me" in chat.say("what's my name").text


@pytest.mark.parametrize("correction", ["no, my name is Sam", "no, I'm Sam", "no it's sam"])
def test_a_name_can_be_corrected(chat, correction):
    chat.say("hi i'm pam")
    assert "Sam" in chat.say(correction).text
    assert "Sam" in chat.say("do you remember my name?").text


def test_a_name_given_beside_a_question_is_acknowledged_first(chat):
    reply = chat.say("my name is ada. who wrote hamlet?")
    assert reply.module == "wikipedia"
    assert reply.text.index("Ada") < reply.text.index("Shakespeare")


def test_an_offensive_name_is_never_kept(chat):
    chat.say("my name is fuckface")
    assert "haven't told me" in chat.say("what's my name").text


@pytest.mark.parametrize(("answer", "sorry"), [("not bad", False), ("not so good", True)])
def test_a_bad_day_gets_sympathy_and_a_good_one_does_not(chat, answer, sorry):
    chat.say("hi i'm sam")
    assert ("sorry" in chat.say(answer).text) == sorry


def test_the_name_on_a_booking_is_not_taken_for_the_users(chat):
    chat.say("book a table at Bamboo Steamer for 2 tomorrow at 7pm")
    assert "meet" not in chat.say("Lee").text
    assert "haven't told me" in chat.say("what's my name").text


@pytest.mark.parametrize("answer", ["It's Pierre. Everyone knows that.", "It's Walt, dear"])
def test_a_name_that_answers_something_else_is_not_the_users(chat, answer):
    chat.say("my name is ada")
    chat.say("who wrote hamlet")
    chat.say(answer)
    assert "Ada" in chat.say("what's my name").text


@pytest.mark.parametrize(
    ("answer", "name"), [("Kev", "Kev"), ("I'm Doreen, just back from the shops in Hull", "Doreen")]
)
def test_a_name_is_heard_however_short_or_long_the_answer(chat, answer, name):
    chat.say("alright")
    chat.say(answer)
    assert name in chat.say("And can you remember what my name is?").text


def test_pleasantries_give_way_to_the_rest_of_the_turn(chat):
    reply = chat.say("Hey! Did you catch the hockey last night?")
    assert reply.module != "greeting"
    assert reply.text.startswith(("Hi!", "Hello!"))


@pytest.mark.parametrize("other", ["Kim is his first name.", "Your name is Athena now", "hi mary"])
def test_someone_elses_name_does_not_replace_the_users(chat, other):
    chat.say("my name is ada")
    chat.say(other)
    assert "Ada" in chat.say("what's my name").text


def test_a_goodbye_may_name_the_bot(chat):
    assert not chat.say("i love goodnight moon").ended
    assert chat.say("i have to go take a bath now bye juniper").ended


def test_an_unknown_word_late_in_a_chat_is_no_hello(chat):
    for text in ("hi", "Ty", "fine", "let's talk about travel"):
        chat.say(text)
    assert chat.say("Lubbock").module != "greeting"


def test_another_persons_name_is_not_the_users(chat):
    chat.say("hi, i'm Hannah")
    chat.say("his name's Ron, he's 68, he was a woodwork teacher")
    chat.say("Lots of love from me and Biscuit!")
    assert "Hannah" in chat.say("what's my name").text


def test_hears_a_name_beside_the_question_whether_it_is_a_robot(chat):
    text = chat.say("hi im Poppy. are you a real robot").text
    assert "bot" in text
    assert "Poppy" in text
    assert "Poppy" in chat.say("what's my name").text


def test_whats_up_is_a_greeting_and_not_a_film(chat):
    assert chat.say("Hi, Des here. I'm stuck at the station. What's up?").module == "greeting"


def test_another_question_is_not_taken_for_how_are_you(chat):
    chat.say("hi, I'm Nadia")
    assert "forget me" in chat.say("Right. And who can see what I write here?").text
