"""What the user's turn says about a film, a book, some music or a game."""

import re
from string import capwords

from socialbot import Entity, Turn, words
from socialbot.modules.subject import (
    Thing,
    is_on_subject,
    look_up,
    named,
    plain_answer,
    says,
    subject_of,
)

_SURE = 0.7
_GOOD, _POOR, _FULL = 7, 4, 10
"""Marks out of ten."""
_CLAUSES = re.compile(", | and | but ")
_MOST_CLAUSES = _FEW_WORDS = 3
_STRONG = 0.6
_A_HABIT = 9
_VAGUE = ("thing", "person", "place", "organisation")
"""The labels that the NLU gives to a name that it does not know."""
_REQUESTS = ("recommend", "another")
_VERDICTS = ("loved", "mixed", "disliked")


def told(turn: Turn) -> str | None:
    """A label of `knowledge/meanings/works.yml`. A title is heard as "it", whatever its words."""
    labels, find = subject_of(turn).entities, turn.knowledge.culture.find
    entities = (entity for entity in turn.understanding.entities if not entity.pronoun)
    titles = [e for e in entities if e.label in labels or find(labels[0], e.name)]
    for segment in reversed(turn.segments[-_MOST_CLAUSES:]):
        text = segment.text
        for title in titles:
            text = text.replace(title.text, "it")
        clauses = dict.fromkeys([text, *reversed(_CLAUSES.split(text)[:_MOST_CLAUSES])])
        meanings = (turn.meaning("works", clause) for clause in clauses)
        found = [label for label, confidence in meanings if label and confidence >= _SURE]
        if segment.is_question and "you" in words(text):
            found = [label for label in found if label in _REQUESTS]
        if found:
            return min(found, key=lambda label: label == "tried")  # a verdict says more
    return None


def verdict(turn: Turn) -> str | None:
    """One of loved, mixed and disliked, from a mark or from words."""
    if (mark := _mark(turn)) is not None:
        return "loved" if mark >= _GOOD else "disliked" if mark <= _POOR else "mixed"
    if label := told(turn):
        return label if label in _VERDICTS else None
    feeling = turn.understanding.sentiment
    is_answer = turn.active and "number" in turn.active.expecting and not turn.entity()
    if is_answer and abs(feeling) >= _STRONG and is_on_subject(turn):
        return "loved" if feeling > 0 else "disliked"
    return None


def is_about_others(turn: Turn) -> bool:
    """As in "my son loves it", which says nothing of the user."""
    stance, said = subject_of(turn).matcher.stance, words(turn.text)
    return said[:1] in (["my"], ["our"]) and not stance.others.isdisjoint(said[:3])


def is_habit(turn: Turn) -> bool:
    """As in "i mostly read mysteries"."""
    stance, said = subject_of(turn).matcher.stance, words(turn.understanding.plain)
    is_own = not stance.myself.isdisjoint(said[:1]) and not any(stance.of(turn.text))
    return is_own and len(said) <= _A_HABIT and not stance.habits.isdisjoint(said[:4])


def asked_for(turn: Turn, name: str) -> str | None:
    """The answer to one of the script's points that a request holds, as "scary" does a taste."""
    point = subject_of(turn).script.points.get(name)
    answers = point.answers.items() if point else ()
    return next((key for key, each in answers if says(turn.text, each.words)), None)


def names_another(turn: Turn, name: str) -> bool:
    thing = named(turn, *subject_of(turn).entities)
    return thing is not None and bool(thing.details) and thing.name != name


def stands_out(turn: Turn, thing: Thing) -> bool:
    """A short title in a long remark may be plain words: "the fallout from the meeting"."""
    length = len(words(thing.name))
    is_most = len(words(turn.text)) - length <= _FEW_WORDS
    return thing.is_known and (
        is_most or length >= _FEW_WORDS or turn.requested == turn.module.name
    )


def in_lower_case(turn: Turn) -> Thing | None:
    """The NLU looks for titles, and so can miss a row that is a common noun, such as chess."""
    label = subject_of(turn).entities[0]
    rows = (look_up(turn, label, e.name) for e in turn.understanding.entities if not e.pronoun)
    return next((row for row in rows if row.details and row.name.islower()), None)


def unlisted(turn: Turn) -> Thing | None:
    """Asked for a name, the user gives one that is in no table: alone, or after a telling word."""
    expected = turn.active.expecting if turn.is_active and turn.active else ()
    label = next((each for each in expected if each in subject_of(turn).entities), None)
    if not label or turn.no or turn.unsure or not turn.is_benign:
        return None
    for entity in turn.understanding.entities:
        is_alone = plain_answer(turn) and len(words(turn.text)) - len(words(entity.text)) <= 1
        before = words(turn.text[: entity.start])[-1:]
        is_led_up_to = not subject_of(turn).matcher.stance.before_titles.isdisjoint(before)
        is_title = entity.text[:1].isupper() and (is_led_up_to or _opens(turn, entity))
        is_called = before == ["called"] or is_title
        if entity.label in _VAGUE and not entity.pronoun and (is_alone or is_called):
            return Thing(label, capwords(entity.text))
    return None


def _opens(turn: Turn, entity: Entity) -> bool:
    """As in "Slow Horses, my sister got me into it". One capital letter only starts a sentence."""
    is_whole = turn.text[entity.end : entity.end + 1] in ",.!"
    return entity.start == 0 and is_whole and entity.text.istitle() and " " in entity.text


def _mark(turn: Turn) -> float | None:
    """The number in "maybe a nine", but not the one in "i have two children"."""
    numbers = [e for e in turn.understanding.entities if e.label == "number" and e.value]
    was_asked = turn.active is not None and "number" in turn.active.expecting
    has_scale = " out of " in turn.text.lower()
    if not numbers or not (was_asked or has_scale):
        return None
    if any(e.start == numbers[0].end + 1 for e in turn.understanding.entities if not e.value):
        return None
    mark, *rest = (float(number.value or 0) for number in numbers)
    return mark * _FULL / (rest[0] if has_scale and rest and rest[0] else _FULL)
