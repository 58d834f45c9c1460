"""Psychology and philosophy: the user takes a side in a thought experiment, and it is tested."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

from socialbot import Act, Bid, Say, Setup, Tier, Turn, Words, acknowledge, ask, read_yaml, words
from socialbot.modules.subject import (
    Point,
    Reaction,
    Subject,
    go_on,
    is_on_subject,
    next_point,
    says,
)

_TURNS_BETWEEN_EXPERIMENTS = 3
_SUMMING_UP = 3
"""After this many tests the bot says how the user tends to answer."""


@dataclass(frozen=True)
class Side:
    say: str
    test: str
    firm: Literal["yes", "no"]
    held: str
    moved: str
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Experiment:
    ask: str
    mine: str
    sides: dict[Literal["yes", "no"], Side]
    words: tuple[str, ...] = ()
    """A user who says one of these gets this experiment next."""


class _Psychology(Subject):
    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self.experiments: dict[str, Experiment] = {}
        for path in setup.content.files("knowledge/experiments.yml"):
            self.experiments |= read_yaml(path, dict[str, Experiment])

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        if not (turn.in_task or turn.rejected) and self.is_asked_for_one(turn):
            yield Bid(Tier.REQUEST, self.open, "asked for a thought experiment", 0.9)

    def is_asked_for_one(self, turn: Turn) -> bool:
        said, names = " ".join(words(turn.text)), self.script.points["experiment"].words
        return any(name in said for name in names) and not turn.has(
            Act.FACTUAL_QUESTION, Act.STATEMENT
        )

    def which(self, turn: Turn, choices: dict[str, tuple[str, ...]]) -> str | None:
        """The choice whose words the turn has. Those named yes and no need none."""
        answers = {name: Reaction(words=signs) for name, signs in choices.items()}
        return self.matcher.which(turn, Point(answers=answers))


psychology = _Psychology("psychology")


@psychology.opener
def asked_for_one(turn: Turn) -> Say | None:
    if turn.handed_over or not _psychology(turn).is_asked_for_one(turn):
        return None
    turn.notes.pop("finished", None)
    turn.notes["last"] = turn.number - _TURNS_BETWEEN_EXPERIMENTS if "last" in turn.notes else None
    return course(turn)


@psychology.course
def course(turn: Turn, *said: Words) -> Say | None:
    subject = _psychology(turn)
    left = {n: e.words for n, e in subject.experiments.items() if f"tried {n}" not in turn.notes}
    asked = turn.text if not turn.may_answer or turn.has(Act.COMMAND) else ""
    wanted = next((name for name, signs in left.items() if says(asked, signs)), None)
    last = turn.notes.get("last")
    is_due = not isinstance(last, int) or turn.number - last >= _TURNS_BETWEEN_EXPERIMENTS
    if not (left and (wanted or is_due)):
        return next_point(turn, *said)
    is_first = last is None and turn.conversation == 1
    name = wanted or (next(iter(left)) if is_first else turn.random.choice(list(left)))
    turn.notes.update({f"tried {name}": True, "last": turn.number})
    return _put(
        turn, name, *said, turn.line("psychology.first" if last is None else "psychology.another")
    )


@psychology.step
def heard_side(turn: Turn, name: str) -> Say | None:
    subject = _psychology(turn)
    if not (experiment := subject.experiments.get(name)):
        return None
    turn.notes.update(last=turn.number, flat=0)
    taken = subject.which(turn, {str(key): side.words for key, side in experiment.sides.items()})
    if taken not in ("yes", "no") or (turn.unsure and not turn.no):
        return _undecided(turn, experiment.mine)
    side = experiment.sides["yes" if taken == "yes" else "no"]
    mine = turn.line("psychology.my_doubt")
    return ask(
        acknowledge(side.say),
        side.test,
        then=heard_test,
        again=side.test,
        mine=mine,
        firm=side.firm,
        held=side.held,
        moved=side.moved,
    )


@psychology.step
def heard_test(turn: Turn, firm: str, held: str, moved: str) -> Say | None:
    turn.notes.update(last=turn.number, flat=0)
    if not (turn.yes or turn.no) or says(turn.text, _psychology(turn).script.points["torn"].words):
        return _undecided(turn, turn.line("psychology.my_doubt"))
    has_held = turn.yes == (firm == "yes")
    record = f"{turn.notes.get('record', '')}{'H' if has_held else 'M'}"
    turn.notes["record"] = record
    summary = None
    if len(record) == _SUMMING_UP:
        summary = turn.line("psychology.summary", held=record.count("H"), of=len(record))
    return go_on(turn, acknowledge(held if has_held else moved), summary)


def _put(turn: Turn, name: str, *said: Words) -> Say:
    experiment = _psychology(turn).experiments[name]
    return ask(
        *said,
        experiment.ask,
        then=heard_side,
        again=experiment.ask,
        mine=experiment.mine,
        name=name,
    )


def _undecided(turn: Turn, mine: str) -> Say | None:
    if say := _psychology(turn).follow_user(turn):
        return say
    if turn.is_dubious or not is_on_subject(turn):
        return None
    key = "psychology.torn" if turn.unsure or turn.is_brief else "psychology.reasoned"
    line = turn.fresh_line(key)
    return go_on(
        turn, acknowledge(line) if line else None, None if turn.question else turn.fresh([mine])
    )


def _psychology(turn: Turn) -> _Psychology:
    return cast(_Psychology, turn.module)
