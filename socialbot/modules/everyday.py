"""Scripted talk about daily life, from `knowledge/topics/everyday`. `neural` builds on it."""

from collections.abc import Iterator

from socialbot import Bid, Say, Turn, Words, done
from socialbot.modules.subject import Subject, next_point


class Everyday(Subject):
    """It has no subject to stay on, so after each point another module may take over."""

    name = "everyday"

    def __init__(self) -> None:
        super().__init__(self.name)
        self.course(_finish)

    def is_in_charge(self, turn: Turn) -> bool:
        return not turn.can_generate

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.is_active or self.is_in_charge(turn):
            yield from super().bids(turn)

    def eagerness(self, turn: Turn) -> float:
        return turn.random.uniform(0.3, 0.56) if self.is_in_charge(turn) else 0.0

    def open(self, turn: Turn) -> Say | None:
        return next_point(turn)


def _finish(turn: Turn, *said: Words) -> Say | None:
    return done(*said) if any(said) else None
