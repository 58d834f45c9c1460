import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Content
from socialbot.knowledge.answering import MAX_WORDS, shortened
from socialbot.knowledge.english import load_english
from socialbot.knowledge.importing.records import PASSAGE_LENGTH, passages
from socialbot.knowledge.index import Passage
from socialbot.knowledge.names import name_key
from socialbot.knowledge.speech import Speech

PROSE = st.lists(st.sampled_from([*'()[].,;\n"', " ", " ", "It", "He", "Varn", "is", "4 km", "é"]))


@pytest.fixture(scope="module")
def speech():
    return Speech(load_english(Content()))


def alone(speech, title, text):
    return [each.text for each in speech.sentences(Passage(title, text, lead=True)) if each.alone]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Varn (/ˈvɑːn/ VAHN; Greek: Βαρν) is a river.[3]", "Varn is a river."),
        ("Varn is 40 km (25 mi) long.", "Varn is 40 kilometres long."),
        ('Varn , or " Old Grey " , is a river .', 'Varn, or "Old Grey", is a river.'),
        ("Varn\xa0is\xa0a\xa0river.\x00 It drains an area of , mostly farms.", "Varn is a river."),
        ("However, Varn froze c. 1600 and thawed.", "Varn froze c. 1600 and thawed."),
    ],
)
def test_sentences_are_made_fit_for_the_ear(speech, written, spoken):
    assert alone(speech, "Varn", written) == [spoken]


def test_a_biographys_pronouns_become_the_name(speech):
    text = "Ida Pell (1901–1980) was a potter. She taught. In 1950, she won a prize. Her kiln fell."
    assert alone(speech, "Ida Pell (potter)", text)[-2:] == [
        "In 1950, Ida Pell won a prize.",
        "Ida Pell's kiln fell.",
    ]


def test_it_becomes_the_subject_only_while_the_text_stays_on_it(speech):
    text = "The grelk is a bird. It eats snails. Foxes raid many nests. It is red. These are rare."
    assert alone(speech, "Grelk", text)[1:] == ["The grelk eats snails.", "Foxes raid many nests."]


def test_a_pronoun_after_a_long_opening_phrase_is_replaced(speech):
    text = "Varn is a river. With a basin of 12,400 km2 (4,800 sq mi), it drains the moor."
    assert alone(speech, "Varn", text)[1].endswith("square kilometres, Varn drains the moor.")


def test_an_empty_it_and_a_kind_of_thing_are_told_apart(speech):
    text = "Low Tide is a 1990 film. It is said that it flopped. The film was shot in Hull."
    assert alone(speech, "Low Tide", text)[1:] == [
        "It is said that it flopped.",
        "Low Tide was shot in Hull.",
    ]


def test_dates_in_brackets_become_a_sentence(speech):
    lead = Passage("Ida Pell", "Ida Pell (3 May 1901 – 1980) was a potter. She taught.", lead=True)
    assert speech.dates(lead)[0].text == "Ida Pell was born on 3 May 1901 and died in 1980."


def test_a_long_sentence_is_cut_at_a_clause_and_keeps_the_answer():
    text = ", ".join(["The mill ground corn", *["it was sold on again"] * 20, "and shut in 1931."])
    assert shortened(text, "1931").endswith("shut in 1931.")
    assert len(shortened(text, "1931").split()) <= MAX_WORDS


@given(PROSE.map("".join))
def test_no_bracket_is_ever_spoken(speech, text):
    for sentence in speech.sentences(Passage("Varn", text, lead=True)):
        assert not set("()[]\n") & set(sentence.text + sentence.full)


@given(PROSE.map(" ".join), st.integers(1, 200))
def test_cutting_into_passages_loses_no_word(text, times):
    cut = passages(f"{text} " * times)
    assert " ".join(cut).split() == text.split() * times
    assert all(len(passage) <= PASSAGE_LENGTH for passage in cut)


@given(st.text(max_size=10))
def test_a_name_key_is_its_own_key(name):
    assert name_key(name_key(name)) == name_key(name)
