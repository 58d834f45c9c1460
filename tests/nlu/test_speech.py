"""Turns as people really say them: with fillers, guesses, echoes and tags."""

import pytest

from socialbot.nlu import Context


def questions(heard):
    return [segment.text for segment in heard.segments if segment.is_question]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("we took the uh the ferry", "we took the ferry"),
        ("Umm, she's a she's a vet", "she's a vet"),
        ("can you can you hear me", "can you hear me"),
        ("that is sooo goood", "that is so good"),
    ],
)
def test_fillers_and_restarts_are_left_out_of_the_plain_text(hear, text, plain):
    heard = hear(text)
    assert (heard.text, heard.plain) == (text, plain)


@pytest.mark.parametrize(
    "text", ["uh huh", "um", "bora bora", "knock knock", "five five one one", "i saw it it was fun"]
)
def test_what_is_meant_is_kept(hear, text):
    assert hear(text).plain == text


def test_a_stutter_does_not_lower_the_confidence_in_an_intent(hear):
    assert hear("um book a uh table").confidence == hear("book a table").confidence


@pytest.mark.parametrize(
    ("previous", "text"),
    [
        ("", "he's a good lad you know he was a paperboy for years"),
        ("", "I just feel worn out, you know?"),
        ("", "It's chilly today, isn't it?"),
        ("", "Guess what? I passed!"),
        ("", "the shop was out of milk can you believe that"),
        ("", "he asked me do you want a lift and i said yes"),
        ("How many legs does a lobster have?", "Hmm, 8?"),
        ("Which country is it from?", "Umm Spain? No wait, Mexico"),
        ("Which country do you think it is from?", "is it peru?"),
        ("Which is it? A: Oslo. B: Rome.", "Rome?"),
        ("What do you do?", "What do I do? I drive a bus."),
        ("What's your favourite book?", "My favourite book? Probably Emma."),
        ("I'd try a museum.", "A museum?? We're on a stag night"),
        ("", "You know what I hate? Ironing. It takes all evening."),
        ("", "They mate for life. Isn't that sweet?"),
        ("Have you ever ridden one?", "A horse? Only on holiday, once."),
    ],
)
def test_guesses_echoes_and_tags_ask_nothing(hear, previous, text):
    assert questions(hear(text, previous)) == []


@pytest.mark.parametrize(
    ("previous", "text", "question"),
    [
        ("What's your favourite dish?", "Soup. And you?", "And you?"),
        ("What's your favourite dish?", "you like cats?", "you like cats?"),
        ("I admire otters. What's your dog called?", "otters?", "otters?"),
        ("What's your favourite dish?", "What's my name? I forget", "What's my name?"),
        ("What's your favourite dish?", "Ever been to Rome? I loved it", "Ever been to Rome?"),
        ("", "we don't get many owls here how long do owls live", "how long do owls live"),
    ],
)
def test_a_real_question_stays_one(hear, previous, text, question):
    assert questions(hear(text, previous)) == [question]


def test_it_is_the_thing_that_suits_what_is_asked(hear):
    heard = hear("the shark looked so fake. who directed it", "Have you seen Jaws?")
    assert heard.entities[-1].name == "Jaws"


@pytest.mark.parametrize(
    ("text", "label"), [("Rocky chewed my slipper", "pet"), ("we watched Rocky", "film")]
)
def test_a_pet_is_not_taken_for_its_namesake(nlu, text, label):
    assert nlu.understand(text, Context(pets=["Rocky"])).entities[0].label == label


@pytest.mark.parametrize(
    ("text", "is_food"),
    [("Honey, I was born here", False), ("thank you, honey", False), ("I love honey", True)],
)
def test_an_endearment_is_no_entity(hear, text, is_food):
    assert any(entity.text.lower() == "honey" for entity in hear(text).entities) == is_food


def test_a_value_runs_across_fillers(hear):
    heard = hear("um the the ninth of uh april at seven uh thirty")
    assert [entity.value for entity in heard.entities] == ["2027-04-09", "19:30"]


def test_an_unmarked_question_is_heard_but_not_a_remark_that_opens_like_one(hear):
    assert hear("ok whats a dozen times a dozen").segments[-1].is_question
    assert not hear("what's odd is the smell of it.").segments[-1].is_question


def test_a_name_in_passing_is_not_the_users(hear):
    assert hear("right now its the long walk by stephen we're").user_name is None
    assert hear("i was just saying hi my name is raj").user_name == "Raj"
