"""What the user's turn says about films."""

from socialbot import Record, Turn, words

_SURE = 0.75
_GOOD, _POOR = 7, 4
"""Marks out of ten."""


def film(turn: Turn) -> Record | None:
    """Unlike `turn.entity`, this also finds the film in "i haven't seen Jaws"."""
    named = (e for e in turn.understanding.entities if e.label == "film" and not e.pronoun)
    entity = turn.entity("film") or next(named, None)
    return look_up(turn, entity.name) if entity else None


def film_in_mind(turn: Turn) -> Record | None:
    """The film that "it" stands for in this turn."""
    entity = turn.entity("film", pronouns=True)
    return look_up(turn, entity.name) if entity else None


def look_up(turn: Turn, name: str) -> Record:
    """A title that is not in the table gets a record with no details."""
    return turn.knowledge.culture.find("film", name) or Record("film", name, (), {})


def told(turn: Turn) -> str | None:
    """A label of `knowledge/meanings/movies.yml`, such as seen, loved or recommend."""
    if (title := turn.entity("film")) and words(title.text) == words(turn.text):
        return None
    meanings = (turn.meaning("movies", segment) for segment in reversed(turn.segments))
    return next((label for label, confidence in meanings if confidence >= _SURE), None)


def verdict(turn: Turn) -> str | None:
    """One of loved, mixed and disliked, from a mark or from words."""
    if (mark := _mark(turn)) is not None:
        return "loved" if mark >= _GOOD else "disliked" if mark <= _POOR else "mixed"
    label = told(turn)
    return label if label in ("loved", "mixed", "disliked") else None


def genre(turn: Turn) -> str | None:
    return turn.means("movies_genre", at_least=_SURE)


def aspect(turn: Turn) -> str | None:
    return turn.means("movies_aspect", at_least=_SURE)


def venue(turn: Turn) -> str | None:
    return turn.means("movies_venue", at_least=_SURE)


def _mark(turn: Turn) -> float | None:
    """The number in "maybe a nine", but not the one in "i have two children"."""
    number = turn.entity("number")
    was_asked = turn.active is not None and "number" in turn.active.expecting
    if not number or not number.value or not (was_asked or " out of " in turn.text.lower()):
        return None
    counted = any(e.start == number.end + 1 for e in turn.understanding.entities if not e.value)
    return None if counted else float(number.value)
