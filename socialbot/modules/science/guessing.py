"""The numbers of `knowledge/wonders.yml`, and what a player's turn means."""

from dataclasses import dataclass, field

from socialbot import Entity, Turn, words
from socialbot.modules.subject import says, subject_of

_A_GUESS = 6
"""The most words in a question that is a guess, as "is it about 3 hundred" is."""
_BEFORE_A_NUMBER = 4


@dataclass(frozen=True)
class Wonder:
    ask: str
    number: float
    reveal: str
    terms: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Field:
    words: tuple[str, ...]
    liking: str
    wonders: tuple[Wonder, ...]


def guess(turn: Turn) -> float | None:
    """The first number, unless a later one corrects it or is worked out from it."""
    numbers = [entity for entity in turn.understanding.entities if _is_guess(turn, entity)]
    concluded = [entity for entity in numbers if _is_concluded(turn, entity)]
    chosen = concluded[-1] if concluded else next(iter(numbers), None)
    return float(chosen.value or 0) if chosen else None


def wants(turn: Turn, move: str, text: str | None = None) -> bool:
    """Has the turn the words of this answer to the script's point `guessing`?"""
    signs = subject_of(turn).script.points["guessing"].answers[move].words
    return says(turn.text if text is None else text, signs)


def wants_answer(turn: Turn) -> bool:
    """Not "tell me a joke", and not a shrug ahead of some other question."""
    last = turn.segments[-1]
    is_other = any(e.start >= last.start and not e.pronoun for e in turn.understanding.entities)
    if says(last.text, ["answer"]):
        return True
    is_asked = wants(turn, "tell", last.text if last.is_question else None)
    return is_asked and not (
        (is_other and len(words(last.text)) > 3) or turn.understanding.navigation
    )


def explanation(turn: Turn, wonder: Wonder) -> str | None:
    said = {word.removesuffix("s") for word in words(turn.text)}
    found = (text for term, text in wonder.terms.items() if term.removesuffix("s") in said)
    return next(found, None) if wants(turn, "meaning") else None


def _is_guess(turn: Turn, entity: Entity) -> bool:
    if entity.label != "number" or not entity.value:
        return False
    segment = next((s for s in turn.segments if entity.start < s.end), turn.segments[-1])
    said = words(segment.plain)
    if entity.text.lower() == "one" and len(said) > 3 and not _is_concluded(turn, entity):
        return False  # as in "that's a hard one"
    if wants(turn, "meaning", " ".join(said[:2])) and wants(turn, "sum", segment.plain):
        return False
    is_other = segment.is_question and not wants(turn, "conclusion", segment.plain)
    return not (is_other and len(said) > _A_GUESS)


def _is_concluded(turn: Turn, entity: Entity) -> bool:
    return wants(turn, "conclusion", " ".join(words(turn.text[: entity.start])[-_BEFORE_A_NUMBER:]))
