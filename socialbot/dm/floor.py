"""Give one module at a time the chance to speak, and keep only what may be spoken."""

import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TypeAlias, TypeVar

from pydantic import JsonValue, TypeAdapter

from socialbot.dm import worker
from socialbot.dm.module import Module, Speak, Tier
from socialbot.dm.reply import Attempt, Button, Event, Trace
from socialbot.dm.say import Effect, Flow, Part, Role, Say
from socialbot.dm.state import Exchange, Place, State
from socialbot.dm.system import System
from socialbot.dm.turn import NotHeard, Situation, Turn, fingerprint
from socialbot.nlu import Understanding
from socialbot.text import sentences

log = logging.getLogger(__name__)
T = TypeVar("T")
_Proposal: TypeAlias = tuple[Say, State]

_GRACE_SECONDS = 0.5
"""What a module still gets when another has used up the turn's time."""

_JSON: TypeAdapter[JsonValue] = TypeAdapter(JsonValue, config={"allow_inf_nan": False})


class Floor:
    """The reply so far. `state` holds the writes of those who spoke, and of nobody else."""

    def __init__(
        self,
        situation: Situation,
        state: State,
        modules: Mapping[str, Module],
        trace: Trace,
        checkpoint: Callable[[State], None],
    ) -> None:
        self.situation = situation
        self.state = state
        self.modules = modules
        self.trace = trace
        self.parts: list[Part] = []
        self.buttons: tuple[Button, ...] = ()
        self.events: list[Event] = []
        self.erases = False
        """Has the user confirmed that they want to be forgotten?"""
        self._checkpoint = checkpoint

    def guarded(
        self,
        jobs: Sequence[tuple[Attempt, Callable[[], T]]],
        until: Callable[[T], bool] = lambda result: False,
    ) -> list[T | None]:
        """Run modules' code. Where it raises or overruns, that is logged and the result is None."""
        outcomes = worker.run_each(
            [work for _, work in jobs],
            lambda: max(self.situation.deadline - monotonic(), _GRACE_SECONDS),
            until,
        )
        return [_result(job[0], outcome) for job, outcome in zip(jobs, outcomes, strict=False)]

    def give(
        self, attempt: Attempt, speak: Speak, heard: Understanding | None = None
    ) -> Say | None:
        """Let a module speak, on its own draft of the state and perhaps to part of the turn."""
        [proposal] = self.guarded([(attempt, partial(self._propose, attempt, speak, heard))])
        return self._settle(attempt, proposal)

    def give_each(self, offers: Sequence[tuple[Attempt, Speak]]) -> None:
        """Like `give` for each in turn. Most will decline, so those share one trip to a thread."""
        while offers:
            jobs = [(attempt, partial(self._propose, attempt, speak)) for attempt, speak in offers]
            *_, proposal = proposals = self.guarded(jobs, until=bool)
            self._settle(offers[len(proposals) - 1][0], proposal)
            offers = offers[len(proposals) :]

    def _propose(
        self, attempt: Attempt, speak: Speak, heard: Understanding | None = None
    ) -> _Proposal | None:
        draft, module = self.state.draft(), self.modules[attempt.module]
        situation = replace(self.situation, understanding=heard) if heard else self.situation
        turn = Turn(situation, draft, module, attempt.kind in ("opener", "resume"))
        say = _storable(speak(turn), draft)
        if say and turn.handed_over:
            say = replace(say, parts=tuple(map(_following, say.parts)))
        must_ask = module.is_task or attempt.kind == Tier.SYSTEM.name.lower()
        if say and turn.is_quiet and not must_ask:
            say = _without_question(say)
        return (say, draft) if say else None

    def _settle(self, attempt: Attempt, proposal: _Proposal | None) -> Say | None:
        if proposal is None or not self._passes(attempt, proposal[0]):
            return None
        say, draft = proposal
        self._accept(attempt, say, draft)
        return self._carry_out(attempt.module, say.effect) if say.effect else say

    def _passes(self, attempt: Attempt, say: Say) -> bool:
        if not (say.parts or say.effect or self.parts or say.flow is Flow.DONE):
            return False
        heard = self.situation.understanding
        texts = [part.text for part in _in_order([*self.parts, *say.parts])]
        texts += [button.title for button in say.buttons]
        with self.trace.timing("gate"):
            gate = self.situation.services.gate
            # A task's "Sure" takes a value and the manager's takes an order. Neither is agreement.
            module = self.modules[attempt.module]
            obeys = say.is_task or module.is_task or isinstance(module, System)
            after = "" if obeys and not heard.abusive else heard.text
            if not texts or gate.allows(*texts, after=after):
                return True
        attempt.outcome = "blocked"
        return False

    def _carry_out(self, module: str, effect: Effect) -> Say:
        self._checkpoint(self.state)
        attempt = Attempt(module, "effect")
        self.trace.bids.append(attempt)
        [proposal] = self.guarded([(attempt, partial(self._propose, attempt, effect.run))])
        say, draft = proposal or (None, self.state)
        if say and self._passes(attempt, say):
            self._accept(attempt, say, draft)
            return say
        if say:
            say = replace(say, parts=effect.blocked.parts, buttons=(), again=None)
        else:
            say = effect.late if attempt.outcome == "overran" else effect.failed
        stand_in = Attempt(module, "effect", reason="the plain reply")
        self.trace.bids.append(stand_in)
        self._accept(
            stand_in, say if self._passes(stand_in, say) else replace(say, parts=()), draft
        )
        return say

    def _accept(self, attempt: Attempt, say: Say, draft: State) -> None:
        attempt.outcome = "spoke"
        self.state = draft
        is_first = attempt.kind == "aside"  # a hello or a word of sympathy opens the reply
        self.parts = _in_order([*say.parts, *self.parts] if is_first else [*self.parts, *say.parts])
        if self.parts:
            first = self.situation.replied.module if self.situation.replied else attempt.module
            replied = Exchange(self.situation.understanding.text, first, tuple(self.parts))
            self.situation = replace(self.situation, replied=replied)
        self.buttons = say.buttons or self.buttons
        self.events += say.events
        conversation = draft.conversation
        for part in say.parts:
            for sentence in sentences(part.text):
                conversation.used[fingerprint(sentence)] = conversation.turn
        if say.slots is not None:
            conversation.slots = dict(say.slots)
        conversation.ended = conversation.ended or say.flow in (Flow.END, Flow.ERASE)
        self.erases = self.erases or say.flow is Flow.ERASE
        if say.flow in (Flow.WAIT, Flow.DONE):
            self._move(attempt, say)

    def _move(self, attempt: Attempt, say: Say) -> None:
        """A module that takes or gives up the floor displaces any topic. Tasks go on waiting."""
        conversation, name = self.state.conversation, attempt.module
        before = conversation.active
        stack = [place for place in conversation.stack if place.is_task and place.module != name]
        if say.flow is Flow.WAIT:
            prompt = next((part.text for part in say.parts if part.role is Role.PROMPT), None)
            place = Place(
                module=name,
                step=say.step,
                args=dict(say.args),
                is_task=say.is_task or self.modules[name].is_task,
                prompt=say.again or prompt,
                expecting=say.expecting,
                buttons=say.buttons,
                reminders=before.reminders + 1 if before and attempt.kind == "resume" else 0,
                mine=say.mine,
            )
            stack.append(place)
        conversation.stack = tuple(stack)
        conversation.visited = tuple(dict.fromkeys((*conversation.visited, name)))


def _result(attempt: Attempt, outcome: Future[T] | None) -> T | None:
    if outcome is None:
        log.warning("The module %r overran the turn's deadline.", attempt.module)
        attempt.outcome = "overran"
    elif (error := outcome.exception()) is None or isinstance(error, NotHeard):
        attempt.outcome = "declined"
        return None if error else outcome.result()
    else:
        log.error("The module %r failed.", attempt.module, exc_info=error)
        attempt.outcome = f"failed: {type(error).__name__}"
    return None


def _following(part: Part) -> Part:
    """What moves the talk on comes after the reply itself."""
    return replace(part, role=max(part.role, Role.BODY))


def _without_question(say: Say) -> Say | None:
    """What is left of a reply once its question is dropped, with no step waiting for the answer."""
    told = tuple(part for part in say.parts if part.role is not Role.PROMPT)
    if say.is_task or told == say.parts:
        return say
    return Say(say.flow, told, events=say.events) if told else None


def _in_order(parts: list[Part]) -> list[Part]:
    return sorted(parts, key=lambda part: part.role)


def _storable(say: Say | None, draft: State) -> Say | None:
    """Fail the module now, rather than the commit later, if it wrote something unfit to store."""
    if say is not None:
        if not isinstance(say, Say):
            raise TypeError(f"Return ask(...), done(...) or None, not {type(say).__name__}.")
        written = [dict(say.args), dict(say.slots or {}), *(event.data for event in say.events)]
        _JSON.validate_python([*written, draft.user.memory, draft.conversation.notes])
    return say
