"""Hear which places a turn names, and put what the atlas knows of them into words."""

from __future__ import annotations

from math import floor, log10
from typing import TYPE_CHECKING, cast

from socialbot import Say, Turn, answer
from socialbot.modules.travel.atlas import Atlas, Spot, plain_words

if TYPE_CHECKING:
    from socialbot.modules.travel import Travel

_KM_IN_A_MILE = 1.609
_IN_MILES = ("US", "GB", "")
_NEXT_DOOR_KM = 25
_WORTH_FLYING_KM = 900
_JET_KM_AN_HOUR = 800
_NEARBY_KM = 1500
_MOST_PLACES = 4


def travel_of(turn: Turn) -> Travel:
    return cast("Travel", turn.module)


def atlas_of(turn: Turn) -> Atlas:
    return travel_of(turn).atlas


def spots_in(turn: Turn) -> list[tuple[Spot, str]]:
    """The places named, with the user's words for them. Dinner is not Turkey."""
    is_asked_for = bool(turn.active and "place" in turn.active.expecting)
    labels = {
        word: entity.label
        for entity in turn.understanding.entities
        for word in plain_words(entity.text)
    }
    found = [
        (spot, said)
        for spot, said, before in atlas_of(turn).named_in(turn.text)
        if is_asked_for
        or labels.get(said.split()[-1]) == "place"
        or before in travel_of(turn).before_places
        or (" " in said and labels.get(said.split()[-1], "thing") == "thing")
    ]
    return found[:_MOST_PLACES]


def spot_in(turn: Turn) -> Spot | None:
    """The first place named. "Paris, Texas" is not the Paris that we know, so it gives Texas."""
    found = spots_in(turn)
    if len(found) > 1:
        (first, name), (second, suffix) = found[:2]
        is_address = f"{name} {suffix}" in " ".join(plain_words(turn.text))
        if is_address and first.is_point and not atlas_of(turn).holds(second, first):
            return second
    return found[0][0] if found else None


def home_of(turn: Turn) -> Spot | None:
    home = str(turn.user.recall("about").get("home") or "")
    return next((spot for spot, _, _ in atlas_of(turn).named_in(home)), None)


def last_spot(turn: Turn) -> Spot | None:
    """What "there" and "it" mean."""
    return atlas_of(turn).spots.get(str(turn.notes.get("spot")))


def location(turn: Turn, spot: Spot) -> str | None:
    if not (outer := atlas_of(turn).around(spot)):
        return None
    nearest = next(iter(atlas_of(turn).near(spot)), None)
    if spot.is_point or not nearest or spot.kind == "region" or spot.km_to(nearest) > _NEARBY_KM:
        return turn.line("travel.is_in", place=spot, outer=outer[:2])
    way = turn.line(f"travel.point_{nearest.point_towards(spot)}")
    return turn.line("travel.is_beside", place=spot, outer=outer[0], way=way, other=nearest)


def distance(turn: Turn, start: Spot, end: Spot) -> str:
    atlas, km = atlas_of(turn), start.km_to(end)
    for outer, inner in ((start, end), (end, start)):
        if atlas.holds(outer, inner):
            return turn.line("travel.is_in", place=inner, outer=[outer])
    if km < _NEXT_DOOR_KM:
        return turn.line("travel.next_door", place=end, other=start)
    return turn.line(
        "travel.distance" if start.is_point and end.is_point else "travel.middle_distance",
        place=end,
        other=start,
        far=_length(turn, km),
        way=turn.line(f"travel.point_{start.point_towards(end)}"),
        hours=round(km / _JET_KM_AN_HOUR + 0.5) if km > _WORTH_FLYING_KM else 0,
    )


def side_trip(turn: Turn, spot: Spot) -> str | None:
    """Somewhere new to the conversation: within a large place, or close to a small one."""
    atlas, home = atlas_of(turn), home_of(turn)
    inside = atlas.inside(spot)
    close = [each for each in atlas.near(spot) if spot.km_to(each) < _NEARBY_KM]
    fresh = (each for each in (*inside, *close) if each != home and each.highlight)
    if not (other := next((each for each in fresh if turn.first(f"place {each}")), None)):
        return None
    key = (
        "travel.within" if other in inside else "travel.outing" if spot == home else "travel.nearby"
    )
    far = _length(turn, spot.km_to(other)) if spot.is_point else None
    return turn.line(key, place=spot, other=other, highlight=other.highlight, far=far)


def reply_to(wish: str, turn: Turn) -> Say | None:
    """Answer a question of `knowledge/meanings/travel.yml`. Unknown places are left to others."""
    spots, home = [spot for spot, _ in spots_in(turn)], home_of(turn)
    strange = len([e for e in turn.understanding.entities if e.label == "place" and not e.pronoun])
    if strange > len(spots):
        return answer(turn.line("travel.off_the_map")) if wish == "distance" else None
    spot = spots[0] if spots else last_spot(turn)
    line: str | None = None
    if wish == "suggest":
        line = (side_trip(turn, spots[0]) if spots else None) or _anywhere(turn)
    elif wish == "near_home":
        line = side_trip(turn, home) if home else turn.line("travel.no_home")
    elif not spot or (not spots and turn.entity() and wish != "distance"):
        return None
    elif wish == "where":
        line = location(turn, spot)
    elif wish == "nearby":
        line = side_trip(turn, spot)
    elif wish == "sights":
        known_for = spot.highlight and turn.line(
            "travel.known", place=spot, highlight=spot.highlight
        )
        line = f"{known_for} {side_trip(turn, spot) or ''}".strip()
    elif wish == "distance":
        starts = [s for s, _, before in atlas_of(turn).named_in(turn.text) if before == "from"]
        spot = next((s for s in (*spots, last_spot(turn)) if s and s not in starts), spot)
        start = next((s for s in (*starts, *spots, home) if s and s != spot), None)
        line = distance(turn, start, spot) if start else None
        line = line or (None if home else turn.line("travel.no_home"))
    if spot:
        turn.notes["spot"] = spot.name
    return answer(line) if line else None


def capital(turn: Turn) -> Say | None:
    """Answer "what's the capital of Ohio", and "what about Iowa" straight after it."""
    atlas, questions = atlas_of(turn), turn.knowledge.questions
    asked = turn.question.text if turn.question else turn.text
    is_again = turn.notes.get("capital") == turn.number - 1
    name = questions.capital_of(asked) or (questions.stand_in(asked) if is_again else None)
    # A bare "New York" or "Washington" is the city, which has no capital.
    forms = (name, f"{name} state", name.removeprefix("the ")) if name else ()
    spots = (spot for form in forms for spot, said, _ in atlas.named_in(form) if said == form)
    if not (spot := next((each for each in spots if each.capital), None)):
        return None
    turn.notes.update(capital=turn.number, spot=spot.name)
    line = turn.line("travel.capital", place=spot, capital=spot.capital.removesuffix("."))
    return answer(line)


def _anywhere(turn: Turn) -> str | None:
    sights = [spot for spot in atlas_of(turn).spots.values() if spot.kind == "sight"]
    turn.random.shuffle(sights)
    if not (spot := next((each for each in sights if turn.first(f"place {each}")), None)):
        return None
    return turn.line("travel.idea", place=spot, outer=spot.within, highlight=spot.highlight)


def _length(turn: Turn, km: float) -> str:
    """To two figures, in the units of the bot's country."""
    in_miles = (turn.settings.country or "").upper() in _IN_MILES
    amount = max(km / _KM_IN_A_MILE if in_miles else km, 10)
    rounded = int(round(amount, min(-1, 1 - floor(log10(amount)))))
    return turn.line("travel.miles" if in_miles else "travel.kilometres", amount=f"{rounded:,}")
