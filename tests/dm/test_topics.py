"""An author's topic, as the manager runs it."""

from datetime import timedelta

import pytest

from socialbot import ContentError

PETS = """
    from socialbot import Say, Topic, Turn, ask, done

    pets = Topic("pets", examples=["let's talk about pets", "i have a dog"])

    @pets.opener
    def start(turn: Turn) -> Say:
        return ask("Do you have any pets?", then=heard_kind)

    @pets.step
    def heard_kind(turn: Turn) -> Say:
        if kind := turn.entity("animal"):
            return ask(f"What's your {kind} called?", then=heard_name, kind=str(kind))
        return done("Fair enough.")

    @pets.step
    def heard_name(turn: Turn, kind: str) -> Say:
        turn.user.remember("pet", kind=kind, name=turn.name)
        return done(f"{turn.name} suits a {kind}.")
"""


@pytest.fixture
def pets(load_bot, clock):
    chat = load_bot({"modules/pets.py": PETS}).chat("ada", seed=1, clock=clock)
    assert chat.say("let's talk about pets").text == "Do you have any pets?"
    return chat


def test_a_finished_topic_hands_over_to_another_modules_opener(pets):
    assert pets.say("yes i have a cat").text == "What's your cat called?"
    reply = pets.say("she's called biscuit")
    assert reply.module == "pets"
    assert reply.text.startswith("Biscuit suits a cat.")
    assert reply.text.endswith("?")
    assert [bid.kind for bid in reply.trace.bids if bid.outcome == "spoke"][-1] == "opener"


def test_a_long_turn_is_not_met_with_an_unrelated_subject(pets):
    reply = pets.say("no, we never had the room for one in any of the flats that we rented")
    assert reply.text == "Fair enough."


def test_an_interrupted_topic_supplies_the_prompt_and_keeps_its_place(pets):
    pets.say("a dog")
    reply = pets.say("what is the capital of france")
    assert "Paris" in reply.text
    assert reply.text.endswith("What's your dog called?")
    assert reply.reprompt == "What's your dog called?"
    assert pets.say("rex").text.startswith("Rex suits a dog.")


def test_a_question_passed_over_twice_is_dropped(pets):
    pets.say("what is the capital of france")
    assert "any pets" not in pets.say("who wrote hamlet").text


def test_one_turn_can_answer_the_topic_and_ask_another_module(pets):
    reply = pets.say("yes i have a dog. who wrote hamlet?")
    assert "Shakespeare" in reply.text
    assert reply.text.endswith("What's your dog called?")


def test_a_step_that_needs_a_name_declines_without_one(pets):
    pets.say("a dog")
    assert "suits" not in pets.say("i went to the shops this morning and it was raining").text


def test_a_topic_outlives_a_restart(pets, load_bot, clock):
    pets.say("a dog")
    assert load_bot().chat("ada", clock=clock).say("rex").text.startswith("Rex suits a dog.")


def test_a_module_that_was_removed_loses_only_its_place(pets, load_bot, clock):
    pets.say("my name is ada")
    restarted = load_bot({"modules/pets.py": ""}).chat("ada", clock=clock)
    assert "Ada" in restarted.say("what's my name").text


def test_thirty_idle_minutes_close_the_conversation(pets, clock):
    clock.now += timedelta(minutes=29)
    assert pets.say("a dog").module == "pets"
    clock.now += timedelta(minutes=30)
    assert "suits" not in pets.say("rex").text


def test_repeat_says_the_same_and_changes_nothing(pets):
    asked = pets.say("a dog").text
    assert pets.say("can you say that again").text == asked
    assert pets.say("rex").text.startswith("Rex suits a dog.")


def test_stop_ends_the_conversation_from_anywhere(pets):
    reply = pets.say("stop")
    assert reply.ended
    assert reply.reprompt is None
    assert not pets.say("hello").ended


def test_a_refused_topic_is_not_offered_again_but_can_be_asked_for(chat):
    replies = [chat.say("i don't want to talk about movies")]
    replies += [chat.say("let's talk about something else") for _ in range(24)]
    speakers = {bid.module for r in replies for bid in r.trace.bids if bid.outcome == "spoke"}
    assert "animals" in speakers
    assert "movies" not in speakers
    assert chat.say("let's talk about movies").module == "movies"


def test_a_broken_module_file_is_named_with_its_line(load_bot):
    with pytest.raises(ContentError, match=r"pets\.py, line 2: NameError"):
        load_bot({"modules/pets.py": "import socialbot\npets = Topic('pets')\n"})


def test_no_topic_is_offered_after_sad_news_until_the_user_moves_on(chat):
    for line in ("my mum died last week", "i can't stop crying", "yeah"):
        assert "opener" not in [bid.kind for bid in chat.say(line).trace.bids]
    assert chat.say("let's talk about something else").text.endswith("?")


def test_a_goodbye_inside_a_title_does_not_end_the_conversation(chat):
    assert not chat.say("good night moon is my favourite book").ended


def test_a_user_who_only_asks_is_seldom_asked_back(chat):
    books = ["hamlet", "macbeth", "don quixote", "war and peace", "the iliad"]
    replies = [chat.say(f"who wrote {book}") for book in books]
    assert sum("?" in reply.text for reply in replies) <= 1
