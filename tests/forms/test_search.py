"""The restaurant search, and the same machinery on other tables."""

import json
import sqlite3

import pytest

from socialbot import ContentError, Table

OWN_TABLE = (
    "\ufeffOur places\r\n"
    "Name;Food;Area;Price range;Phone;Address;Postcode\r\n"
    "the blue door;Peruvian;Old Town;Cheap;;1 High St;\r\n"
    ";;;;;;\r\n"
    "mystery box;;Docks;expensive;555 0100;;\r\n"
)
BIKES = [
    {"name": "Comet", "colour": "red", "size": "small", "price": 200},
    {"name": "Drifter", "colour": "blue", "size": "large", "price": 350},
]


def talk(chat, *lines):
    return [chat.say(line) for line in lines][-1]


def test_it_asks_only_while_many_restaurants_are_left(chat):
    assert talk(chat, "find me a restaurant", "italian", "i don't mind").slots == {
        "food": "italian",
        "area": "dontcare",
    }
    reply = chat.say("cheap")
    assert "Nonna Pina's" in reply.text
    assert "made-up samples" in reply.text
    assert "samples" not in chat.say("another one").text


@pytest.mark.parametrize(
    ("request_", "slots"),
    [
        ("Hi! Any inexpensive Thai food downtown?", ("thai", "centre", "cheap")),
        ("i need a resturant that does itallian", ("italian",)),
        ("we'd like somewhere to eat that serves north african food", ("north african",)),
        ("looking for a klingon restaurant up north", ("klingon", "north")),
        ("find me an eritrean or vietnamese restaurant", ("vietnamese",)),
        ("where can i get sushi, any price is fine", ("japanese", "dontcare")),
    ],
)
def test_a_natural_request_starts_it(chat, request_, slots):
    assert tuple(chat.say(request_).slots.values()) == slots


@pytest.mark.parametrize(
    "remark",
    [
        "i love italian food",
        "i had chinese last night",
        "i like to eat out",
        "do you like mexican food?",
        "my sister works in a restaurant",
        "i want to learn french",
    ],
)
def test_a_remark_about_food_does_not(chat, remark):
    reply = chat.say(remark)
    assert reply.module != "restaurants"
    assert reply.slots == {}


def test_constraints_are_kept_and_changed_after_the_results(chat):
    reply = chat.say("find me a cheap eritrean restaurant in the north")
    assert "Eritrean" in reply.text
    assert chat.say("how about indian").slots["food"] == "indian"
    wanted = {"food": "indian", "area": "dontcare", "pricerange": "cheap"}
    assert chat.say("any part of town").slots == wanted
    reply = chat.say("what is the address and phone number")
    assert "01632 960" in reply.text
    assert reply.slots == wanted
    assert chat.say("thank you goodbye").slots == wanted


def test_none_found_offers_to_relax_a_constraint(chat):
    assert "price range?" in chat.say("find a cheap indian restaurant in the north").text
    reply = chat.say("yes")
    assert reply.slots["pricerange"] == "dontcare"
    assert "Indian restaurant in the north" in reply.text


def test_a_cuisine_can_be_ruled_out(chat):
    reply = talk(chat, "find a cheap italian restaurant in the centre", "actually not italian")
    assert "food" not in reply.slots
    assert "Italian restaurant" not in chat.say("anything else?").text


def test_anything_but_one_cuisine_answers_the_question(chat):
    reply = talk(chat, "i'm hungry", "anything but italian", "the centre", "cheap")
    assert reply.slots["food"] == "dontcare"
    assert "Nonna Pina's" not in reply.text


def test_a_named_restaurant_needs_no_search(chat):
    assert "01632 960261" in chat.say("what is the phone number of Jade Kettle?").text


def test_results_can_be_picked_and_asked_about(chat):
    chat.say("find a cheap italian restaurant")
    assert "La Gondola Verde" in chat.say("the second one").text
    assert "La Gondola Verde is cheap" in chat.say("how expensive is it?").text
    reply = chat.say("is it in the north?")
    assert "west" in reply.text
    assert "area" not in reply.slots


def test_something_cheaper_steps_down_in_price(chat):
    reply = talk(chat, "find an expensive italian restaurant", "something cheaper")
    assert reply.slots["pricerange"] == "moderate"


def test_a_price_that_is_refused_along_with_cheaper_is_one_step_down(chat):
    reply = talk(chat, "find an expensive italian restaurant", "not expensive, anything cheaper?")
    assert reply.slots["pricerange"] == "moderate"


def test_one_row_can_be_turned_down_for_another_that_is_half_misheard(chat):
    assert "Auntie Mei's" in chat.say("find an expensive chinese restaurant").text
    assert chat.say("not jade kettle let's do auntie mays").text.startswith("Auntie Mei's is")
    assert "Auntie" not in chat.say("not auntie mei's").text


def test_details_can_be_asked_for_after_the_talk_has_moved_on(chat):
    talk(chat, "find a cheap italian restaurant", "who wrote hamlet?")
    assert "ZZ5 2HW" in chat.say("what was the postcode?").text


def test_a_bots_own_table_replaces_ours_and_may_have_empty_cells(load_bot):
    chat = load_bot({"knowledge/restaurants.csv": OWN_TABLE}).chat()
    reply = chat.say("find me a restaurant in the old town")
    assert reply.slots == {"area": "old town"}
    assert "The Blue Door" in reply.text
    assert "sample" not in reply.text
    assert "I don't have the phone number" in chat.say("what's their number?").text
    assert "Mystery Box, an expensive restaurant" in chat.say("what about the docks").text


def test_a_missing_column_is_named(load_bot):
    with pytest.raises(ContentError, match=r"restaurants\.csv: missing column: area"):
        load_bot({"knowledge/restaurants.csv": "name,food,pricerange,phone,address,postcode\n"})


def test_any_table_can_be_searched(load_bot):
    module = """
        from socialbot import Search
        bikes = Search("bikes", "knowledge/bikes.json", slots=["colour", "size"],
                       details=["price"], examples=["find a bike", "i want to buy a bicycle"])
    """
    chat = load_bot({"modules/bikes.py": module, "knowledge/bikes.json": json.dumps(BIKES)}).chat()
    assert "Drifter" in chat.say("find a blue bike").text
    assert "350" in chat.say("what's the price?").text


def test_a_table_comes_from_sql_as_it_does_from_json(tmp_path):
    (tmp_path / "bikes.json").write_text(json.dumps(BIKES))
    database = sqlite3.connect(tmp_path / "shop.db")
    database.execute("CREATE TABLE bikes (name, colour, size, price)")
    database.executemany("INSERT INTO bikes VALUES (:name, :colour, :size, :price)", BIKES)
    database.commit()
    database.close()
    url = f"sqlite:///{tmp_path}/shop.db"
    from_sql = Table.query(url, "SELECT * FROM bikes", ["name"])
    assert from_sql.rows == Table.read(tmp_path / "bikes.json", ["name"]).rows
    with pytest.raises(ContentError, match="missing column: weight"):
        Table.query(url, "SELECT * FROM bikes", ["weight"])


@pytest.mark.parametrize(
    "remark", ["i ordered a pizza last night", "my order of priorities is odd"]
)
def test_a_task_word_in_small_talk_starts_no_task(chat, remark):
    assert chat.say(remark).module not in ("track_order", "restaurants")


def test_a_misspelt_column_in_a_searchs_words_is_named(load_bot):
    words = "columns:\n  fod: {label: cuisine}\n"
    with pytest.raises(ContentError, match=r"line 2: .*no column 'fod'. Did you mean 'food'"):
        load_bot({"knowledge/tasks/restaurants.yml": words})
