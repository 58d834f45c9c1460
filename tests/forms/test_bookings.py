"""Tables are really stored, within each restaurant's capacity."""

from concurrent.futures import ThreadPoolExecutor

import pytest

SMALL = (
    "name,food,area,pricerange,phone,address,postcode,seats\nLittle Nook,thai,north,cheap,,,,6\n"
)
BOOK = "book a table for 4 at Little Nook tomorrow at 7pm under Sam"


def talk(chat, *lines):
    return [chat.say(line) for line in lines][-1]


@pytest.fixture
def user(load_bot, clock):
    bot = load_bot({"knowledge/restaurants.csv": SMALL})
    return lambda name: bot.chat(name, timezone="UTC", clock=clock)


def test_a_restaurant_that_was_found_can_be_booked_changed_and_cancelled(chat):
    talk(chat, "find a cheap thai restaurant in the centre", "book it", "tomorrow at 7", "four")
    assert talk(chat, "under Priya", "yes").events[0].name == "booking_made"
    assert "4 at Lemongrass Loft tomorrow at 7 pm" in chat.say("what bookings do i have").text
    talk(chat, "change my booking to 8pm", "yes")
    assert "tomorrow at 8 pm" in chat.say("what bookings do i have").text
    talk(chat, "cancel my booking", "yes, cancel it")
    assert "don't have any" in chat.say("what bookings do i have").text


def test_a_booking_can_send_the_user_through_the_search(chat):
    reply = talk(chat, "book a table for two", "something thai", "sounds good")
    assert reply.slots == {"restaurant": "Lemongrass Loft", "guests": 2}


def test_a_correction_just_after_booking_changes_the_booking(chat):
    talk(chat, "book Jade Kettle for 2 adults and 2 kids on saturday at 8 under Jo")
    assert chat.say("yes").events[0].data["guests"] == 4
    assert talk(chat, "actually make it 3", "yes").events[0].data["guests"] == 3


@pytest.mark.parametrize(
    "answer", ["Aoife", "aoife", "it's Aoife", "under aoife", "udner Aoife", "a o i f e"]
)
def test_only_the_name_is_taken_as_the_name(chat, answer):
    reply = talk(chat, "book a table for 2 at Jade Kettle tomorrow at 7pm", answer)
    assert reply.slots["name"] == "Aoife"


@pytest.mark.parametrize(
    ("change", "field", "value"),
    [
        ("can you push it back an hour", "when", "2027-03-10T20:00:00+00:00"),
        ("two more people are coming", "guests", 4),
        ("change the name to Bob", "name", "Bob"),
        ("move it to Nine Dumplings", "restaurant", "Nine Dumplings"),
    ],
)
def test_any_part_of_a_booking_can_be_changed(chat, change, field, value):
    talk(chat, "book a table at Jade Kettle for 2 tomorrow at 7pm under Lee", "yes")
    assert talk(chat, change, "yes").events[0].data[field] == value


@pytest.mark.parametrize("words", ["don't cancel it", "cancel my order", "cancel my subscription"])
def test_other_talk_of_cancelling_leaves_the_booking_alone(chat, words):
    talk(chat, "book a table at Jade Kettle for 2 tomorrow at 7pm under Lee", "yes")
    assert chat.say(words).module != "cancel_booking"


def test_the_booking_hears_its_own_values_while_the_search_shows_results(chat):
    reply = talk(chat, "i want to book a table", "italian", "tomorrow", "7", "4 people")
    assert reply.slots == {"restaurant": "Nonna Pina's", "when": "2027-03-10T19:00", "guests": 4}


def test_one_of_several_bookings_is_picked(chat):
    talk(chat, "book a table for 2 at Jade Kettle tomorrow at 7pm under Sam", "yes")
    talk(chat, "book a table for 3 at Chez Odile on friday at 8pm under Sam", "yes")
    talk(chat, "cancel my booking", "the friday one", "yes")
    mine = chat.say("what bookings do i have").text
    assert "Jade Kettle" in mine
    assert "Chez Odile" not in mine


def test_a_full_restaurant_offers_other_times_until_the_first_guest_is_forgotten(user):
    talk(user("ada"), BOOK, "yes")
    assert "no room for 4 then, but it does at 5 pm or 9 pm" in user("bob").say(BOOK).text
    assert "don't have any" in user("cy").say("cancel my booking").text
    user("ada").forget()
    assert talk(user("bob"), "7pm", "yes").events[0].name == "booking_made"


def test_the_last_seats_go_to_only_one_of_those_who_confirm_at_once(user):
    chats = [user(name) for name in ("ada", "bob", "cy", "dee")]
    for chat in chats:
        chat.say(BOOK)
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda chat: chat.say("yes"), chats))
    assert sorted(len(reply.events) for reply in replies) == [0, 0, 0, 1]
    assert sum("no room" in reply.text for reply in replies) == 3
