import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("Wow. Ok unrelated, what's 15% of 84? I'm splitting a bill", "15 percent of 84 is 12.6."),
        ("um what is seven times eight", "7 times 8 is 56."),
        ("2+3*4", "is 14."),
        ("what's 10-3-2", "is 5."),
        ("whats 12x12", "is 144."),
        ("what is 1,000 divided by 3 please", "is about 333.33."),
        ("what's 20% off $45?", "is 36."),
        ("what is half of 17", "is 8.5."),
        (
            "what is 999999999999 times 999999999999 times 999999999999",
            f"is {999_999_999_999**3:,}.",
        ),
        ("what is 5 / 0", "zero"),
        ("Like two weeks tops. How many miles is a 5k?", "5 kilometres is about 3.11 miles."),
        ("how many ounces in a cup", "is 8 US fluid ounces."),
        ("how many ounces are in a pound", "is 16 ounces."),
        ("what's 350 degrees F in celsius", "is about 176.67 degrees Celsius."),
        ("convert -40 celsius to fahrenheit", "is -40 degrees Fahrenheit."),
        ("how many miles in a gallon", "different things"),
    ],
)
def test_works_it_out(chat, asked, expected):
    assert expected in chat.say(asked).text


@pytest.mark.parametrize(
    "said",
    [
        "3-0",
        "we won 3-0",
        "i work 24/7",
        "i ran 5 miles in 40 minutes",
        "5 miles in 40 minutes",
        "day to day",
        "i need a 2x4",
        "what is 2 plus 2 squared",
        "what is 9/11",
        "how many days in a week do you work",
    ],
)
def test_other_talk_of_numbers_is_left_alone(chat, said):
    assert chat.say(said).module != "sums"


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(0, 10**9), st.integers(0, 999), st.integers(0, 999))
def test_products_come_before_differences(bot, a, b, c):
    text = bot.chat(seed=1).say(f"what is {a} minus {b} times {c}").text
    assert f"is {a - b * c:,}." in text


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("whats a million times a million", "1,000,000,000,000"),
        ("what's the square root of 144", "is 12."),
        ("what is 2 to the power of 10", "1,024"),
        ("subtract 5 from 12", "is 7."),
        ("whats uh forty five times three i gotta write this down", "135"),
    ],
)
def test_hears_a_sum_in_everyday_words(chat, asked, expected):
    assert expected in chat.say(asked).text


def test_does_not_invite_a_sum_that_it_has_been_given(chat):
    assert chat.say("can you do maths whats 7 times 8").text == "7 times 8 is 56."
