"""What a voice says for what the bot wrote."""

from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from text_to_num import text2num

from socialbot.content import Content
from socialbot.errors import ContentError
from socialbot.nlg.speech import MAX_SSML, Voice, tidy
from socialbot.text import clean

to_ssml = Voice(Content()).ssml


def heard(ssml):
    """The words that are said, with | for a pause and stars round an interjection."""
    root = ElementTree.fromstring(ssml)
    said = {"sub": lambda e: e.get("alias"), "break": lambda e: "|", "say-as": "*{0.text}*".format}
    return (root.text or "") + "".join(said[e.tag](e) + (e.tail or "") for e in root)


READINGS = {
    "5,895 m": "five thousand eight hundred ninety-five metres",
    "1 kg or 0.25 lb": "one kilogram or zero point two five pounds",
    "a 5 km run": "a five kilometre run",
    "3 million km²": "three million square kilometres",
    "50 people per km²": "fifty people per square kilometre",
    "-40 °C": "minus forty degrees Celsius",
    "20–30%": "twenty to thirty percent",
    "between 5-10 cm": "between five and ten centimetres",
    "2 1/2 cups, ¾ full": "two and a half cups, three quarters full",
    "8/10, open 24/7": "eight out of ten, open twenty-four seven",
    "in 1905, 2000 and 2027": "in nineteen oh five, two thousand and twenty twenty-seven",
    "1850 people": "one thousand eight hundred fifty people",
    "the war of 1914–18": "the war of nineteen fourteen to nineteen eighteen",
    "1484 – 18 July": "fourteen eighty-four – the eighteenth of July",
    "the 1990s": "the nineteen nineties",
    "c. 1500 BC": "around fifteen hundred B.C.",
    "the 21st and 12th": "the twenty-first and twelfth",
    "Tuesday 9 March": "Tuesday the ninth of March",
    "on the 9 March": "on the ninth of March",
    "May 3, 1999": "May third, nineteen ninety-nine",
    "2027-03-09": "March ninth, twenty twenty-seven",
    "at 7:05 pm or 8am": "at seven oh five p.m. or eight a.m.",
    "from 9:00 until 19:30": "from nine o'clock until seven thirty p.m.",
    "Matthew 14:22": "Matthew fourteen twenty-two",
    "£12.50, €1 or $0.99": "twelve pounds and fifty pence, one euro or ninety-nine cents",
    "$1.5 million, US$5bn": "one point five million dollars, five billion U.S. dollars",
    "a $20 ticket": "a twenty dollar ticket",
    "01632 960100": "zero one six three two, nine six zero, one zero zero",
    "(555) 010-4567": "five five five, zero one zero, four five six seven",
    "Call 112 or 999 now": "Call one one two or nine nine nine now",
    "Need to Talk on 1737.": "Need to Talk on one seven three seven.",
    "0800 111 0 111": "zero eight zero zero, one one one, zero, one one one",
    "It is on 300 islands": "It is on three hundred islands",
    "Your reference is 482913": "Your reference is four eight two, nine one three",
    "Order 1041": "Order one zero four one",
    "He joined the order in 1540": "He joined the order in fifteen forty",
    "ZZ5 2HW": "Z. Z. five, two H. W.",
    "Ask Dr. Lee on Mulberry Dr.": "Ask Doctor Lee on Mulberry Drive.",
    "It's on Baker St. Turn left": "It's on Baker Street. Turn left",
    "In St. Louis or on Mount St. Helens": "In Saint Louis or on Mount Saint Helens",
    "Cats, dogs, etc. They purr": "Cats, dogs, et cetera. They purr",
    "Do you like art, e.g. Monet?": "Do you like art, for example Monet?",
    "No. 5 was #1": "number five was number one",
    "No. I said no.": "No. I said no.",
    "Henry VIII's heir, Elizabeth I": "Henry the eighth's heir, Elizabeth the first",
    "World War I and Rocky IV": "World War one and Rocky four",
    "Then I read Malcolm X": "Then I read Malcolm X",
    "Try https://www.example.org/help.": "Try example dot org slash help.",
    "https://en.wikipedia.org/wiki/Io_(moon)": "a page on en dot wikipedia dot org",
    "Write to jo.b@example.com": "Write to jo dot b at example dot com",
    "So **good** 😀👍🏽 :) really": "So good really",
    "R2-D2 is 3D & fun": "R2-D2 is 3D & fun",
}


@pytest.mark.parametrize("written", READINGS)
def test_it_is_said_as_a_person_would_read_it(written):
    assert heard(to_ssml([written])) == READINGS[written]


@given(st.integers(0, 10**12 - 1))
def test_another_library_reads_every_number_back(number):
    assert text2num(heard(to_ssml([f"{number:,}"])), "en") == number


def test_markup_and_escapes_in_text_stay_text():
    assert to_ssml([tidy("Tom & <b>Jerry\x1b[31m\x07 ,\n ok")]) == (
        "<speak>Tom &amp; &lt;b&gt;Jerry, ok.</speak>"
    )


def test_pauses_fall_between_parts_and_before_the_first_question():
    ssml = to_ssml(["Nice.", "I like owls. Do you? Or bats?"])
    assert heard(ssml) == "Nice. | I like owls. | Do you? Or bats?"
    assert [each.get("time") for each in ElementTree.fromstring(ssml)] == ["250ms", "400ms"]


def test_an_interjection_is_voiced_once_rarely_and_never_after_sad_news():
    voice, parts = Voice(Content()), ["Wow, that's far. Is it?", "Well done!"]
    assert heard(voice.ssml(parts)) == "*Wow*, that's far. | Is it? | Well done!"
    assert "*" not in heard(voice.ssml(parts, gentle=True))
    assert "*" not in heard(voice.ssml(parts, earlier=["Yay!", "Hm.", "Hm."]))
    assert "*" in heard(voice.ssml(parts, earlier=["Yay!", *["Hm."] * 5]))


def test_a_reply_too_long_to_speak_loses_its_middle_and_keeps_its_question():
    ssml = to_ssml(["It began in 1066. " * 2000, "Shall I go on?"])
    assert MAX_SSML / 2 < len(ssml) <= MAX_SSML
    assert heard(ssml).endswith("It began in ten sixty-six. | Shall I go on?")


PIECES = [
    *"0123456789 .,:/-–$%°&<>\"'()?!#IVX٣²",
    *READINGS,
    "Wow!",
    "</speak>",
    "\ud800",
    "\uffff",
]
texts = st.lists(st.text(max_size=5) | st.sampled_from(PIECES), max_size=20).map("".join)


@settings(max_examples=400)
@given(st.lists(texts, max_size=3))
@example(["&" * 9000])
@example(["9" * 9000, "1." * 9000, "a.b" * 9000 + "?"])
def test_any_text_makes_valid_ssml_within_the_limit(parts):
    ssml = to_ssml(parts)
    assert len(ssml) <= MAX_SSML
    assert {each.tag for each in ElementTree.fromstring(ssml)} <= {"sub", "break", "say-as"}


@given(st.lists(st.sampled_from([p for p in PIECES if "😀" not in p])).map(" ".join))
def test_the_markup_keeps_the_written_words(text):
    assert "".join(ElementTree.fromstring(to_ssml([text])).itertext()) == clean(text)


def test_a_bot_adds_readings_of_its_own(tmp_path):
    own = tmp_path / "knowledge" / "speech.yml"
    own.parent.mkdir()
    own.write_text("abbreviations:\n  SQL: sequel\n")
    assert heard(Voice(Content(tmp_path)).ssml(["SQL, etc."])) == "sequel, et cetera."
    own.write_text("units:\n  fl: furlongs\n")
    with pytest.raises(ContentError, match=r"speech\.yml, line 2: units\.fl"):
        Voice(Content(tmp_path))


def test_a_reply_is_shown_as_written_and_spoken_in_words(chat):
    reply = chat.say("how tall is kilimanjaro?")
    assert "5,895" in reply.text
    assert "five thousand eight hundred ninety-five" in heard(reply.ssml)
