"""A topic: an opener and the steps that follow it, each a plain function."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from inspect import signature
from typing import TypeVar, overload

from socialbot.dm.module import Bid, Module, Speak, Tier
from socialbot.dm.say import Say, Step, ask, done
from socialbot.dm.state import Place
from socialbot.dm.turn import Turn
from socialbot.errors import SocialbotError, did_you_mean
from socialbot.nlu import Act

S = TypeVar("S", bound=Step)
O = TypeVar("O", bound=Speak)  # noqa: E741

_SAME_QUESTION = 0.8
"""A question this close to an example asks for the topic. Others on its subject want an answer."""
_BARE = 2
"""In so few words, "books" answers the open question before it asks for a topic."""
_OWN_REQUEST, _OWN_MENTION = 0.95, 0.9
"""The least that an author's topic bids: above the built-in modules, and below the tasks."""


class Topic(Module):
    """The saved state is a step's name and its JSON arguments. A step that returns None declines.

    `entities` are labels whose mere mention may start the topic, such as "film". With `offered`
    the bot may bring the topic up by itself, once in a conversation.
    """

    yields_to: Collection[str] = ()
    """The author's modules, which the loader names."""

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
        self.steps: dict[str, Step] = {}
        self._renamed: dict[str, str] = {}

    def opener(self, function: O) -> O:
        """Mark the function that starts the topic, whether the user or the bot brings it up."""
        self._opener = function
        return self.step(function)

    def onward(self, function: O) -> O:
        """Mark a function that asks something new after an answer that the step declined."""
        self._onward = function
        return function

    @overload
    def step(self, function: S, /) -> S: ...
    @overload
    def step(self, /, *, formerly: str | Sequence[str]) -> Callable[[S], S]: ...
    def step(
        self, function: S | None = None, /, *, formerly: str | Sequence[str] = ()
    ) -> S | Callable[[S], S]:
        """Mark a function that `ask(..., then=function)` can pass the user's answer to.

        A conversation that was saved at a name in `formerly` resumes here.
        """

        def mark(function: S) -> S:
            self.steps[function.__name__] = function
            old_names = [formerly] if isinstance(formerly, str) else formerly
            self._renamed |= dict.fromkeys(old_names, function.__name__)
            return function

        return mark(function) if function else mark

    def bids(self, turn: Turn) -> Iterator[Bid]:
        least = (_OWN_REQUEST if turn.requested == self.name else _OWN_MENTION) * self.is_own
        return (replace(bid, score=max(bid.score, least)) for bid in self._bids(turn))

    def _bids(self, turn: Turn) -> Iterator[Bid]:
        steers = bool(turn.understanding.navigation)
        if turn.is_active and turn.active and turn.active.step and turn.may_answer:
            yield Bid(Tier.CONTINUE, self._continue, f"waiting at {turn.active.step}")
        if turn.requested == self.name:
            likeness = turn.likeness(self.name)
            is_answer = turn.active and turn.active.step and len(turn.text.split()) <= _BARE
            is_engaged = turn.is_active or turn.in_task or is_answer or self._answers_author(turn)
            if likeness >= _SAME_QUESTION and (turn.question or not is_engaged):
                yield Bid(Tier.REQUEST, self.open, "matches an example", likeness)
            elif steers or (turn.has(Act.COMMAND) and not is_engaged):
                yield Bid(Tier.REQUEST, self.open, "asked for")
            elif not (turn.rejected or (self.is_own and turn.has(Act.FACTUAL_QUESTION))):
                yield Bid(Tier.START, self.open, "its intent", 0.8)
        elif self._is_mentioned(turn) and not turn.rejected:
            yield Bid(Tier.REQUEST if steers else Tier.START, self.open, "a mention", 0.7)

    def open(self, turn: Turn) -> Say | None:
        return self._checked(self._opener(turn)) if self._opener else None

    def eagerness(self, turn: Turn) -> float:
        if turn.rejected or turn.visited or not self.offered:
            return 0.0
        is_related = turn.requested == self.name or self._is_mentioned(turn)
        if self.is_own:
            return 0.95 if is_related else turn.random.uniform(0.63, 0.64)
        return 0.9 if is_related else turn.random.uniform(0.4, 0.6)

    def resume(self, turn: Turn) -> Say | None:
        """Ask once more. A user who passes over the question twice has moved on."""
        place = turn.place
        if not place or place.reminders or not (step := self._step_at(place)):
            return None
        if self._onward and all(past.module != self.name for past in turn.history[-2:]):
            return None  # the topic was only offered, and the user did not take it up
        if self._onward and turn.may_answer and not turn.has(Act.COMMAND):
            return self._checked(self._onward(turn))
        if not place.prompt:
            return None
        say = ask(turn.line("system.back"), place.prompt, then=step, mine=place.mine)
        return replace(say, args=place.args, expecting=place.expecting, buttons=place.buttons)

    def _answers_author(self, turn: Turn) -> bool:
        """ "I love pizza" goes first to an author's step that asked, and here if that declines."""
        is_waiting = turn.active and turn.active.step and turn.active.module in self.yields_to
        return bool(is_waiting) and not turn.has(Act.COMMAND)

    def _is_mentioned(self, turn: Turn) -> bool:
        """In a turn that steers, only what the user steers to counts."""
        entity = turn.entity(*self.entities) if self.entities else None
        wishes = turn.understanding.navigation
        wanted = " ".join(wish.subject or "" for wish in wishes).lower()
        return entity is not None and (not wishes or entity.text.lower() in wanted)

    def _continue(self, turn: Turn) -> Say | None:
        place = turn.place
        if not place or not place.step:
            return None
        step = self._step_at(place)
        return self._checked(step(turn, **place.args)) if step else done(turn.line("system.gone"))

    def _step_at(self, place: Place) -> Step | None:
        """None if an upgrade has removed the step, or changed the arguments that it takes."""
        name = place.step or ""
        step = self.steps.get(name) or self.steps.get(self._renamed.get(name, ""))
        try:
            return step if step and signature(step).bind(None, **place.args) else None
        except TypeError:
            return None

    def _checked(self, say: Say | None) -> Say | None:
        if say and say.step and say.step not in self.steps:
            raise SocialbotError(
                f"{say.step!r} is not a step of the topic {self.name!r}: mark it with `.step`. "
                + did_you_mean(say.step, self.steps)
            )
        if say and say.step:
            signature(self.steps[say.step]).bind(None, **say.args)  # fail now, not at the answer
        return say
