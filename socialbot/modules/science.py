"""Science and technology: the user picks a field, and guesses at its most surprising numbers."""

from dataclasses import dataclass
from typing import cast

from socialbot import Say, Setup, Turn, Words, acknowledge, ask, read_yaml, words
from socialbot.modules.subject import Point, Reaction, Subject, Thing, fact_about, go_on, next_point

_VERDICTS = ((1.02, "exact"), (1.25, "close"), (3.0, "near"))
"""By how many times a guess may be off."""
_TURNS_BETWEEN_WONDERS = 3
_FIRST_ROUND = 2
_MOST_PASSES = 2


@dataclass(frozen=True)
class Wonder:
    ask: str
    number: float
    reveal: str


@dataclass(frozen=True)
class Field:
    words: tuple[str, ...]
    liking: str
    wonders: tuple[Wonder, ...]


class _Science(Subject):
    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self.fields: dict[str, Field] = {}
        for path in setup.content.files("knowledge/wonders.yml"):
            self.fields |= read_yaml(path, dict[str, Field])
        choices = {name: Reaction(words=f.words) for name, f in self.fields.items()}
        self._choice = Point(answers=choices)

    def field_in(self, turn: Turn) -> str | None:
        wished = {
            word for wish in turn.understanding.navigation for word in words(wish.subject or "")
        }
        named = (name for name, field in self.fields.items() if wished.intersection(field.words))
        return self.matcher.which(turn, self._choice) or next(named, None)


science = _Science("science", entities=["planet"])


@science.course
def course(turn: Turn, *said: Words) -> Say | None:
    if "field" not in turn.notes:
        field = None if turn.handed_over and turn.is_active else _science(turn).field_in(turn)
        turn.notes["field"] = field
        if not field:
            question, mine = turn.line("science.ask_field"), turn.line("science.my_field")
            return ask(*said, question, then=heard_field, mine=mine)
        if turn.understanding.navigation and not turn.handed_over:
            said = (_science(turn).fields[field].liking,)
    asked = _count(turn, "asked")
    is_due = asked < _FIRST_ROUND or turn.number - _count(turn, "last") > _TURNS_BETWEEN_WONDERS
    if is_due and _count(turn, "passes") < _MOST_PASSES and (wonder := _next_wonder(turn)):
        turn.notes.update(asked=asked + 1, last=turn.number)
        lead = None if asked else turn.line("science.game")
        return _put(wonder, *said, lead)
    return next_point(turn, *said)


@science.on_named
def named_world(turn: Turn, world: Thing) -> Say | None:
    turn.notes.setdefault("field", "space")
    known = turn.has_line(key := f"science.world_{'_'.join(words(world.name))}")
    fact = turn.line(key) if known else fact_about(turn, world)
    return go_on(turn, fact) if fact else None


@science.step
def heard_field(turn: Turn) -> Say | None:
    if not (field := _science(turn).field_in(turn)):
        return None
    turn.notes["field"] = field
    return go_on(turn, acknowledge(_science(turn).fields[field].liking))


@science.step
def heard_guess(turn: Turn, number: float, reveal: str) -> Say | None:
    guess = _guess(turn)
    if guess is None:
        if say := _science(turn).follow_user(turn):
            return say
        if not (turn.is_brief or turn.unsure):
            return None
        turn.notes["passes"] = _count(turn, "passes") + 1
        return go_on(turn, acknowledge(turn.line("science.passed")), reveal)
    off = max(guess / number, number / guess) if guess > 0 else float("inf")
    verdict = next((name for most, name in _VERDICTS if off <= most), "far")
    turn.notes.update(
        passes=0, good=(good := _count(turn, "good") + (verdict in ("exact", "close")))
    )
    key = "science.streak" if good == 3 and turn.first("streak") else f"science.{verdict}"
    return go_on(turn, acknowledge(turn.line(key, way="high" if guess > number else "low")), reveal)


def _put(wonder: Wonder, *said: Words) -> Say:
    return ask(
        *said,
        wonder.ask,
        then=heard_guess,
        expecting="number",
        mine=wonder.reveal,
        number=wonder.number,
        reveal=wonder.reveal,
    )


def _guess(turn: Turn) -> float | None:
    """The first number, unless the turn corrects itself, as "5, no, maybe 8" does."""
    numbers = [e for e in turn.understanding.entities if e.label == "number" and e.value]
    if not numbers:
        return None
    is_corrected = _science(turn).matcher.stance.of(turn.text[: numbers[-1].start])[0]
    return float(numbers[-1 if is_corrected else 0].value or 0)


def _next_wonder(turn: Turn) -> Wonder | None:
    """From the user's field while it lasts."""
    fields = _science(turn).fields
    wonders = [(name, wonder) for name, field in fields.items() for wonder in field.wonders]
    turn.random.shuffle(wonders)
    wonders.sort(key=lambda each: each[0] != turn.notes["field"])
    return next((w for _, w in wonders if not turn.said(w.ask)), None)


def _count(turn: Turn, what: str) -> int:
    return cast(int, turn.notes.get(what, 0))


def _science(turn: Turn) -> _Science:
    return cast(_Science, turn.module)
