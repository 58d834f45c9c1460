"""People answer a form with several thoughts at once."""

import pytest

FULL = "book a table at Jade Kettle for 2 tomorrow at 7pm under Lee"
QUIZ = """
    from socialbot import Topic, ask, done

    mood = Topic("mood", examples=["ask me how i feel"])

    @mood.opener
    def start(turn):
        return ask("How do you feel?", then=heard)

    @mood.step
    def heard(turn):
        return done("Noted.")
"""


def talk(chat, *lines):
    return [chat.say(line) for line in lines][-1]


@pytest.mark.parametrize(
    ("answer", "slots"),
    [
        ("my wife is mad about thai so let's do that", {"food": "thai"}),
        ("somewhere cheap, we're saving up for a holiday", {"pricerange": "cheap"}),
        ("Those all sound French. Just some Greek food, please.", {"food": "greek"}),
        ("is there a polish place? my dad is from krakow", {"food": "polish"}),
    ],
)
def test_a_description_answers_which_restaurant(chat, answer, slots):
    reply = talk(chat, "book a table for two", answer)
    assert (reply.module, reply.slots) == ("restaurants", slots)


@pytest.mark.parametrize(
    ("choice", "restaurant"),
    [
        ("um let's have the lucky purse simmon i guess", "Lucky Persimmon"),
        ("the paper crane sounds nice, my son loves origami", "Paper Crane House"),
        ("yes please", "Jade Kettle"),
    ],
)
def test_a_listed_restaurant_is_chosen_by_sound_or_by_part(chat, choice, restaurant):
    assert talk(chat, "book a table", "chinese", choice).slots == {"restaurant": restaurant}


def test_the_first_match_is_not_taken_while_the_choice_is_open(chat):
    reply = talk(chat, "book a table", "chinese", "who wrote hamlet?")
    assert "restaurant" not in reply.slots
    assert "Jade Kettle" in reply.reprompt


def test_a_misheard_restaurant_is_said_back(chat):
    assert "Jade Kettle" in talk(chat, "book a table", "i think jade cattle").text


@pytest.mark.parametrize(
    ("answers", "when"),
    [
        (["tuesday at 11am"], "2027-03-16T11:00"),
        (["tuesday", "11am"], "2027-03-16T11:00"),
        (["tuesday at 8pm"], "2027-03-09T20:00"),
        (["my sister gets in on friday so let's say saturday around seven"], "2027-03-13T19:00"),
    ],
)
def test_todays_weekday_is_a_week_away_once_the_hour_has_gone(chat, answers, when):
    reply = talk(chat, "book a table at Jade Kettle", *answers)
    assert reply.slots == {"restaurant": "Jade Kettle", "when": when}


@pytest.mark.parametrize(
    "answer",
    [
        "Yes, that's it. Could you warn them that my father is in a wheelchair?",
        "yep. do they have a car park?",
        "yes, and tell them we don't eat shellfish",
    ],
)
def test_a_yes_with_a_further_wish_books_and_declines_the_rest(chat, answer):
    reply = talk(chat, FULL, answer)
    assert reply.events[0].name == "booking_made"
    assert "can't ask the restaurant" in reply.text


@pytest.mark.parametrize(
    "answer",
    ["yes but can we sit outside", "ok what day was that again?", "right, is it near the station?"],
)
def test_a_condition_or_a_doubt_books_nothing(chat, answer):
    assert not talk(chat, FULL, answer).events


@pytest.mark.parametrize("party", ["the two of us, me and gloria", "me and my husband"])
def test_a_companion_is_counted_and_does_not_name_the_booking(chat, party):
    reply = talk(chat, "book a table at Jade Kettle tomorrow at 7pm", party)
    assert reply.slots["guests"] == 2
    assert "name" not in reply.slots


@pytest.mark.parametrize(
    "request_",
    [
        "Oh well. You'd better cancel that reservation, and we'll have a barbecue at my son's.",
        "No, nothing new. Please cancel the one at Jade Kettle.",
        "cancel {reference} please",
        "actually can you cancel it",
    ],
)
def test_a_cancellation_is_heard_within_a_long_turn(chat, request_):
    reference = talk(chat, FULL, "yes").text.split("reference is ")[1][:6]
    reply = talk(chat, request_.format(reference=reference), "yes")
    assert reply.events[0].name == "booking_cancelled"


def test_a_story_of_cancelling_cancels_nothing(chat):
    reply = talk(chat, FULL, "yes", "last winter the snow was so deep they had to cancel our table")
    assert reply.module != "cancel_booking"


def test_a_bare_number_corrects_the_answer_just_given(chat):
    reply = talk(chat, "book a table at Jade Kettle for 2", "tomorrow at 7", "no, make it 8")
    assert (reply.slots["when"], reply.slots["guests"]) == ("2027-03-10T20:00", 2)


def test_a_number_that_may_be_the_hour_or_the_party_is_asked_about(chat):
    assert [button.title for button in talk(chat, FULL, "make it 8").buttons] == [
        "8 pm",
        "8 guests",
    ]
    assert chat.say("8 pm").slots["when"] == "2027-03-10T20:00"


def test_an_answer_that_cannot_be_used_is_told_what_is_needed(chat):
    reply = talk(chat, "book Jade Kettle tomorrow at 7pm", "the whole family is coming along")
    assert reply.module == "book_table"
    assert "a number from 1 to 12" in reply.text


@pytest.mark.parametrize(
    "lines",
    [
        ["i'd like to try japanese food one day"],
        ["let's talk about travel", "somewhere cheap in the south"],
        ["let's talk about food", "i'm hungry"],
    ],
)
def test_talk_of_food_or_travel_starts_no_search(chat, lines):
    assert talk(chat, *lines).module != "restaurants"


def test_only_a_plain_request_interrupts_an_authors_question(load_bot):
    bot = load_bot({"modules/mood.py": QUIZ})
    for answer in ("i'm hungry", "my parcel hasn't arrived"):
        assert talk(bot.chat(), "ask me how i feel", answer).module == "mood"
    assert talk(bot.chat(), "ask me how i feel", "find me a restaurant").module == "restaurants"


def test_a_cuisine_in_the_request_brings_names_to_choose_from(chat):
    assert "Orchid Longboat" in chat.say("can you book me a table for friday? thai").text


def test_a_correction_may_come_with_its_reason(chat):
    reply = talk(chat, FULL, "yes oh no hang on make it four his girlfriend is coming")
    assert (reply.slots["guests"], reply.events) == (4, [])


def test_a_question_for_the_restaurant_is_declined_after_booking(chat):
    assert "can't ask the restaurant" in talk(chat, FULL, "yes", "have they got parking?").text


def test_an_alright_before_a_goodbye_books_nothing(chat):
    chat.say("book a table for 2 at Nonna Pina's tomorrow at 8pm under Jo")
    assert "reference" not in chat.say("alright. gotta go.").text


def test_a_yes_beside_a_goodbye_still_books(chat):
    chat.say("book a table for 2 at Nonna Pina's tomorrow at 8pm under Jo")
    reply = chat.say("yep that's right, book it! ok gotta run, byeee")
    assert reply.ended and "reference" in reply.text
    assert "Nonna Pina's" in chat.say("what bookings do i have").text
