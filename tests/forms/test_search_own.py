"""An author's search with no word list: columns of numbers, parts of names, and descriptions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Table
from socialbot.dm.forms.scales import conditions, limit
from socialbot.testing import scratch_bot

FILES = {
    "bot.yml": "disabled_modules: [small_talk, samples]",
    "modules/stock.py": """from socialbot import Search
stock = Search("stock", "knowledge/boats.csv", slots=["type", "colour", "price"],
               details=["year", "weight", "serial"],
               examples=["find a boat", "i want to buy a used boat", "what boats are for sale"])
""",
    "knowledge/documents/faq.md": "# Hire\n\n## Prices\n\nThe price of a day's hire is £30.",
    "knowledge/boats.csv": """name,type,colour,price,year,weight,serial
Perception Arc,touring,red,£450,2020,24 kg,1001
Perception Dart 9,racing,blue,"£1,200",2023,11 kg,1002
Otter,touring,green,£320,2018,27 kg,1003
Valkenburg K1,racing,white,£780,2019,12 kg,1004
Puddle,folding,yellow,£95.50,2015,9 kg,1005
Drake,touring,blue,£150,2012,31 kg,1006
Heirloom,folding,brown,ask us,,,1007
""",
}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boats")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    with scratch_bot(folder) as loaded:
        yield loaded


@pytest.mark.parametrize(
    ("request_", "slots", "row"),
    [
        ("i want to buy a blue boat under £400", {"colour": "blue", "price": "<400"}, "Drake"),
        ("find a boat under 150", {"price": "<150"}, "Puddle"),
        ("find a boat for a hundred quid or less", {"price": "<=100"}, "Puddle"),
        ("i need a boat, nothing over 100", {"price": "<=100"}, "Puddle"),
        ("any boats over 1k?", {"price": ">1000"}, "Dart"),
        ("find a boat between 500 and 1,000 pounds", {"price": ">=500 <=1000"}, "Valkenburg"),
        ("find a boat over 200 but under 400", {"price": ">200 <400"}, "Otter"),
        ("find a boat for around 300", {"price": ">=240 <=360"}, "Otter"),
        ("find a boat from 2021 or newer", {"year": ">=2021"}, "Dart"),
        ("find a boat over 30 kgs", {"weight": ">30"}, "Drake"),
        ("find a 2018 boat", {"year": "2018"}, "Otter"),
        ("find a boat under 800 and lighter than 10kg", {"price": "<800", "weight": "<10"}, "Pud"),
    ],
)
def test_numbers_are_compared(chat, request_, slots, row):
    reply = chat.say(request_)
    assert reply.slots == slots
    assert row in reply.text


def test_cheaper_is_the_next_row_down_until_there_is_none(chat):
    assert (
        "Perception Arc, a red touring boat priced at £450"
        in chat.say("a touring boat please").text
    )
    assert "Otter, a green" in chat.say("anything cheaper?").text
    assert "Drake, a blue" in chat.say("that's too expensive").text
    assert "lowest price of those that fit" in chat.say("cheaper").text
    assert "Perception Arc" in chat.say("one that's dearer than the otter").text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's the cheapest", "Puddle, a yellow folding boat priced at £95.50."),
        ("which is your most expensive boat?", "Dart"),
        ("find the lightest touring boat", "priced at £450, with a weight of 24 kg."),
    ],
)
def test_the_end_of_a_scale_needs_no_more_questions(chat, question, answer):
    assert answer in chat.say(question).text


def test_a_limit_that_nothing_meets_brings_the_nearest_row(chat):
    reply = chat.say("find a racing boat under 500")
    assert "a racing boat priced under £500" in reply.text
    assert "The nearest is Valkenburg K1" in reply.text
    assert "2019" in chat.say("how old is it?").text
    assert chat.say("any price").slots["price"] == "dontcare"


def test_a_bare_amount_answers_the_question_as_a_budget(chat):
    for line in ("find a boat", "i don't mind", "i don't mind"):
        reply = chat.say(line)
    assert "price" in reply.text
    assert "from £95.50 to £1200" in chat.say("what are the options?").text
    assert chat.say("200").slots["price"] == "<=200"
    assert chat.say("is it under 100?").slots["price"] == "<=200"


def test_a_part_of_a_name_finds_its_rows(chat):
    assert "Valkenburg K1, a white" in chat.say("do you have a valkenburg").text
    assert "£780" in chat.say("what's the price?").text
    assert "Perception Arc and Perception Dart 9" in chat.say("got any perceptions?").text
    assert "£1,200" in chat.say("how much is the dart?").text


@pytest.mark.parametrize(
    "line",
    [
        "i love my boat",
        "i saw an otter",
        "is the otter endangered?",
        "i am over 40",
        "what is the lightest blue?",
    ],
)
def test_other_talk_starts_no_search(chat, line):
    assert chat.say(line).module != "stock"


@pytest.mark.parametrize("cells", [["01632", "01633"], ["3 miles", "4 km"], ["S", "M", "52"], [""]])
def test_codes_and_mixed_units_are_no_amounts(cells):
    assert Table([{"it": cell} for cell in cells]).numbers("it") is None


@given(st.sampled_from(["<", "<=", ">", ">=", ""]), st.integers(-(10**11), 10**11))
def test_a_limit_reads_back_as_it_was_written(test, hundredths):
    assert conditions(limit(test, hundredths / 100)) == [(test, hundredths / 100)]
