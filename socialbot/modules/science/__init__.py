"""Science and technology: the user picks a field, and guesses at its most surprising numbers."""

from collections.abc import Iterator
from typing import cast

from socialbot import Bid, Say, Setup, Tier, Turn, Words, acknowledge, ask, read_yaml, words
from socialbot.modules.science import guessing
from socialbot.modules.science.guessing import Field, Wonder
from socialbot.modules.subject import Point, Reaction, Subject, Thing, fact_about, go_on, next_point

__all__ = ["Field", "science"]

_VERDICTS = ((1.02, "exact"), (1.25, "close"), (3.0, "near"))
"""By how many times a guess may be off."""
_TURNS_BETWEEN_WONDERS = 3
_FIRST_ROUND = 2
_MOST_PASSES = 2
_STILL_OPEN = 3
"""For this many turns a question that was interrupted can still be answered."""
_A_MOVE = 0.96


class _Science(Subject):
    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self.fields: dict[str, Field] = {}
        for path in setup.content.files("knowledge/wonders.yml"):
            self.fields |= read_yaml(path, dict[str, Field])
        choices = {name: Reaction(words=f.words) for name, f in self.fields.items()}
        self._choice = Point(answers=choices)
        self.wonders = {each.ask: each for f in self.fields.values() for each in f.wonders}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        """Other modules would take "is it 3" and "how many was it" for questions of their own."""
        yield from super().bids(turn)
        if not turn.in_task and (wonder := _open_wonder(turn)) and _is_move(turn, wonder):
            yield Bid(Tier.REQUEST, _play, "a move in the number game", _A_MOVE)

    def resume(self, turn: Turn) -> Say | None:
        """After a side question the number is asked for once more."""
        if not (turn.place and turn.place.step == heard_guess.__name__):
            return super().resume(turn)
        wonder = _open_wonder(turn)
        if not wonder or turn.is_gentle or not turn.first(f"again {wonder.ask}"):
            return None
        return _put(turn, wonder, turn.line("science.again"))

    def field_in(self, turn: Turn) -> str | None:
        wished = {
            word for wish in turn.understanding.navigation for word in words(wish.subject or "")
        }
        named = (name for name, field in self.fields.items() if wished.intersection(field.words))
        return self.matcher.which(turn, self._choice) or next(named, None)


science = _Science("science", entities=["planet"])


@science.course
def course(turn: Turn, *said: Words) -> Say | None:
    """A user who asked for science is given a number to guess. Any other is offered one."""
    if turn.requested == science.name and turn.understanding.navigation and not turn.handed_over:
        turn.notes["keen"] = True
    if "field" not in turn.notes:
        field = None if turn.handed_over and turn.is_active else _science(turn).field_in(turn)
        turn.notes["field"] = field
        if not field:
            question, mine = turn.line("science.ask_field"), turn.line("science.my_field")
            return ask(*said, question, then=heard_field, mine=mine)
        if turn.understanding.navigation and not turn.handed_over:
            said = (_science(turn).fields[field].liking,)
    if not turn.notes.get("keen"):
        if turn.is_active and not turn.replied and turn.first("offer"):
            question, mine = turn.line("science.offer"), turn.line("science.my_offer")
            return ask(*said, question, then=heard_offer, mine=mine)
        return next_point(turn, *said)
    asked = _count(turn, "asked")
    is_due = asked < _FIRST_ROUND or turn.number - _count(turn, "last") > _TURNS_BETWEEN_WONDERS
    is_welcome = _count(turn, "passes") < _MOST_PASSES and not turn.replied
    if is_due and is_welcome and (wonder := _next_wonder(turn)):
        turn.notes["asked"] = asked + 1
        return _put(turn, wonder, *said, None if asked else turn.line("science.game"))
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
def heard_offer(turn: Turn) -> Say | None:
    if turn.no and turn.is_brief:
        return go_on(turn, acknowledge(turn.line("science.declined")))
    if not (turn.yes or turn.is_flat) or turn.replied or not (wonder := _next_wonder(turn)):
        return None
    turn.notes.update(keen=True, asked=1)
    return _put(turn, wonder)


@science.step
def heard_guess(turn: Turn, number: float, reveal: str) -> Say | None:
    if (guess := guessing.guess(turn)) is not None:
        return _judge(turn, guess, number, reveal)
    if turn.replied or turn.question:
        return None
    if say := _science(turn).follow_user(turn):
        return say
    return _give_away(turn, reveal) if turn.is_brief or turn.unsure else None


def _is_move(turn: Turn, wonder: Wonder) -> bool:
    if turn.understanding.navigation or not turn.segments:
        return False
    was_asked = turn.is_active and turn.active and turn.active.step == heard_guess.__name__
    if guessing.guess(turn) is not None:
        return bool(was_asked or turn.is_brief or guessing.wants(turn, "conclusion"))
    if guessing.wants_answer(turn):
        return bool(was_asked or not turn.unsure)
    return bool(guessing.explanation(turn, wonder) or guessing.wants(turn, "hint"))


def _play(turn: Turn) -> Say | None:
    if not (wonder := _open_wonder(turn)):
        return None
    meaning = guessing.explanation(turn, wonder)
    if (guess := guessing.guess(turn)) is not None:
        return _judge(turn, guess, wonder.number, wonder.reveal)
    if meaning:
        return _put(turn, wonder, meaning)
    if guessing.wants(turn, "hint"):
        low, high = (int(float(f"{wonder.number * by:.1g}")) for by in (0.4, 2.5))
        return _put(turn, wonder, turn.line("science.hint", low=low, high=high))
    return _give_away(turn, wonder.reveal)


def _judge(turn: Turn, guess: float, number: float, reveal: str) -> Say | None:
    off = max(guess / number, number / guess) if guess > 0 else float("inf")
    verdict = next((name for most, name in _VERDICTS if off <= most), "far")
    good = _count(turn, "good") + (verdict in ("exact", "close"))
    turn.notes.update(passes=0, good=good, open=None)
    key = "science.streak" if good == 3 and turn.first("streak") else f"science.{verdict}"
    return go_on(turn, acknowledge(turn.line(key, way="high" if guess > number else "low")), reveal)


def _give_away(turn: Turn, reveal: str) -> Say | None:
    turn.notes.update(passes=_count(turn, "passes") + 1, open=None)
    return go_on(turn, acknowledge(turn.line("science.passed")), reveal)


def _put(turn: Turn, wonder: Wonder, *said: Words) -> Say:
    turn.notes.update(open=wonder.ask, last=turn.number)
    return ask(
        *said,
        wonder.ask,
        then=heard_guess,
        expecting="number",
        mine=wonder.reveal,
        number=wonder.number,
        reveal=wonder.reveal,
    )


def _open_wonder(turn: Turn) -> Wonder | None:
    """The one whose answer is still untold, unless another module has asked something since."""
    is_recent = turn.number - _count(turn, "last") <= _STILL_OPEN
    is_displaced = turn.active and turn.active.expecting and not turn.is_active
    wonder = _science(turn).wonders.get(str(turn.notes.get("open")))
    return wonder if wonder and is_recent and not is_displaced else None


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
