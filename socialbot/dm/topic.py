"""A topic: an opener and the steps that follow it, each a plain function."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from socialbot.dm.module import Bid, Module, Speak, Tier
from socialbot.dm.say import Say, Step, ask
from socialbot.dm.turn import Turn
from socialbot.errors import SocialbotError, did_you_mean
from socialbot.nlu import Act

S = TypeVar("S", bound=Step)
O = TypeVar("O", bound=Speak)  # noqa: E741

_SAME_QUESTION = 0.8
"""A question this close to an example asks for the topic. Others on its subject want an answer."""


class Topic(Module):
    """The saved state is a step's name and its JSON arguments. A step that returns None declines.

    `entities` are labels whose mere mention may start the topic, such as "film". With `offered`
    the bot may bring the topic up by itself, once in a conversation.
    """

    def __init__(
        self,
        name: str,
        examples: Sequence[str] = (),
        *,
        entities: Sequence[str] = (),
        offered: bool = True,
    ) -> None:
        self.name = name
        self.examples = examples
        self.entities = entities
        self.offered = offered
        self._opener: Speak | None = None
        self._onward: Speak | None = None
        self._steps: dict[str, Step] = {}

    def opener(self, function: O) -> O:
        """Mark the function that starts the topic, whether the user or the bot brings it up."""
        self._opener = function
        return self.step(function)

    def onward(self, function: O) -> O:
        """Mark a function that asks something new after an answer that the step declined."""
        self._onward = function
        return function

    def step(self, function: S) -> S:
        """Mark a function that `ask(..., then=function)` can pass the user's answer to."""
        self._steps[function.__name__] = function
        return function

    def bids(self, turn: Turn) -> Iterator[Bid]:
        steers = bool(turn.understanding.navigation)
        if turn.is_active and turn.active and turn.active.step and turn.may_answer:
            yield Bid(Tier.CONTINUE, self._continue, f"waiting at {turn.active.step}")
        if turn.requested == self.name:
            likeness = turn.likeness(self.name)
            if likeness >= _SAME_QUESTION and (
                turn.question or not (turn.is_active or turn.in_task)
            ):
                yield Bid(Tier.REQUEST, self.open, "matches an example", likeness)
            elif steers or (turn.has(Act.COMMAND) and not (turn.is_active or turn.in_task)):
                yield Bid(Tier.REQUEST, self.open, "asked for")
            elif not turn.rejected:
                yield Bid(Tier.START, self.open, "its intent", 0.8)
        elif self._is_mentioned(turn) and not turn.rejected:
            yield Bid(Tier.REQUEST if steers else Tier.START, self.open, "a mention", 0.7)

    def open(self, turn: Turn) -> Say | None:
        return self._checked(self._opener(turn)) if self._opener else None

    def eagerness(self, turn: Turn) -> float:
        if turn.rejected or turn.visited or not self.offered:
            return 0.0
        is_related = turn.requested == self.name or self._is_mentioned(turn)
        return 0.9 if is_related else turn.random.uniform(0.4, 0.6)

    def resume(self, turn: Turn) -> Say | None:
        """Ask once more. A user who passes over the question twice has moved on."""
        place = turn.place
        if not place or not place.step or place.reminders:
            return None
        if self._onward and turn.history[-1].module != self.name:
            return None  # the topic was only offered, and the user did not take it up
        if self._onward and turn.may_answer and not turn.has(Act.COMMAND):
            return self._checked(self._onward(turn))
        if not place.prompt:
            return None
        say = ask(turn.line("system.back"), place.prompt, then=place.step)
        return replace(say, args=place.args, expecting=place.expecting, buttons=place.buttons)

    def _is_mentioned(self, turn: Turn) -> bool:
        return bool(self.entities and turn.entity(*self.entities))

    def _continue(self, turn: Turn) -> Say | None:
        place = turn.place
        if not place or place.step not in self._steps:
            return None
        return self._checked(self._steps[place.step](turn, **place.args))

    def _checked(self, say: Say | None) -> Say | None:
        if say and say.step and say.step not in self._steps:
            raise SocialbotError(
                f"{say.step!r} is not a step of the topic {self.name!r}: mark it with `.step`. "
                + did_you_mean(say.step, self._steps)
            )
        return say
