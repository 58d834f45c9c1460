import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Content
from socialbot.modules.travel.atlas import Atlas

ATLAS = Atlas(Content())
spots = st.sampled_from(list(ATLAS.spots.values()))


@given(spots, spots, spots)
def test_no_detour_is_shorter_than_the_direct_way(a, b, c):
    assert a.km_to(b) == pytest.approx(b.km_to(a))
    assert a.km_to(c) <= a.km_to(b) + b.km_to(c) + 1e-6


def test_every_place_lies_near_what_it_is_said_to_be_in():
    for spot in ATLAS.spots.values():
        if spot.within not in ("", "Europe and Asia"):
            outer = ATLAS.spots[spot.within]
            assert spot.km_to(outer) < (900 if outer.kind in ("state", "city") else 6200), spot


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where is kyoto", "Japan"),
        ("how far is it from london to paris", "Paris is about 210 miles southeast of London"),
        ("what's near kyoto", "Osaka"),
        ("where is timbuktu", "Mali"),
    ],
)
def test_it_knows_where_places_are(chat, question, answer):
    assert answer in chat.say(question).text


def test_distances_are_measured_from_home(chat):
    assert "mile high" in chat.say("i live in denver").text
    assert "of Denver" in chat.say("how far is chicago from here").text


def test_it_does_not_guess_where_home_is(chat):
    assert "miles" not in chat.say("how far is chicago from here").text


def test_distances_suit_the_country(load_bot):
    assert (
        "340 kilometres" in load_bot(country="FR").chat().say("how far is paris from london").text
    )


def test_a_namesake_is_not_taken_for_the_famous_city(chat):
    assert "Louvre" not in chat.say("i live in paris texas").text


def test_dinner_is_not_a_country(chat):
    chat.say("let's talk about travel")
    chat.say("japan")
    assert "bazaars" not in chat.say("i had turkey for dinner").text


def test_it_takes_up_what_the_user_liked_about_a_place(chat):
    chat.say("let's talk about travel")
    assert "bullet trains" in chat.say("probably japan").text
    assert "past" in chat.say("the temples").text


def test_that_means_the_place_just_measured(chat):
    chat.say("how far is tokyo from chicago")
    assert "east of Seoul" in chat.say("is that far from seoul").text
