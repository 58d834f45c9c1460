"""Where the conversation stands, as one module sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from time import monotonic
from typing import TYPE_CHECKING

from pydantic import JsonValue

from socialbot.dm.mentions import Mentions
from socialbot.dm.services import Persona, Services
from socialbot.dm.state import Exchange, Place, State, User
from socialbot.knowledge import Knowledge
from socialbot.nlu import Entity, Understanding
from socialbot.settings import Settings

if TYPE_CHECKING:
    from socialbot.dm.module import Module

_GENTLE_TURNS = 3
_QUIET_TURNS = 6
_QUESTIONS_IN_A_ROW = 3


@dataclass(frozen=True)
class Situation:
    """What is the same for every module within one turn."""

    services: Services
    understanding: Understanding
    now: datetime
    seed: int
    deadline: float
    """On the monotonic clock."""
    requested: str | None
    after_task: bool = False
    replied: Exchange | None = None


class Standing:
    def __init__(
        self, situation: Situation, state: State, module: "Module", handed_over: bool = False
    ) -> None:
        self._situation = situation
        self._services = situation.services
        self._conversation = state.conversation
        self._module = module.name
        self.module = module
        """The module whose turn this is, with whatever its `setup` read."""
        self.understanding: Understanding = situation.understanding
        self.text: str = self.understanding.text
        self.user: User = state.user
        self.now: datetime = situation.now
        """In the user's time zone."""
        self.requested: str | None = situation.requested
        """The module that the user asked for, by its intent or by "let's talk about"."""
        self.handed_over = handed_over
        """True when another module has replied already, and this one only moves things on."""
        self.replied: Exchange | None = situation.replied
        """What other modules have put into this reply so far."""
        self.number: int = self._conversation.turn
        """1 on the first turn of a conversation."""
        self.conversation: int = self._conversation.number
        """1 in the user's first conversation."""
        self.history: Sequence[Exchange] = self._conversation.history
        """The last few turns, oldest first."""
        self.settings: Settings = self._services.settings
        self.persona: Persona = self._services.persona
        self.knowledge: Knowledge = self._services.knowledge

    @property
    def previous(self) -> Exchange | None:
        return self.history[-1] if self.history else None

    @property
    def active(self) -> Place | None:
        """The place of the module that is waiting for the user's answer."""
        return self._conversation.active

    @property
    def is_active(self) -> bool:
        return self.active is not None and self.active.module == self._module

    @property
    def in_task(self) -> bool:
        """Is the active module a task, such as a form?"""
        return self.active is not None and self.active.is_task

    @property
    def place(self) -> Place | None:
        """This module's own place, even if another is on top of it."""
        return next((p for p in self._conversation.stack if p.module == self._module), None)

    @property
    def mentioned(self) -> Iterable[Entity]:
        """Entities from the last few turns and either speaker, the current one first."""
        return Mentions(self.history, self._services.nlu)

    @property
    def visited(self) -> bool:
        """Has this module had the floor in this conversation?"""
        return self._module in self._conversation.visited

    @property
    def rejected(self) -> bool:
        """Has the user refused this module's subject in this conversation?"""
        return self._module in self._conversation.rejected

    def drop_topic(self) -> None:
        """Count the active topic as refused, so that it is not offered again."""
        if self.active and not self.in_task:
            self._conversation.rejected = (*self._conversation.rejected, self.active.module)

    def be_gentle(self) -> None:
        """After sad news: for a few turns no module brings up a new subject unasked."""
        self._conversation.gentle_until = self.number + _GENTLE_TURNS

    def lighten(self) -> None:
        """The user is ready for something else, so new subjects may be brought up again."""
        self._conversation.gentle_until = 0

    @property
    def is_gentle(self) -> bool:
        return self.number <= self._conversation.gentle_until

    @property
    def was_gentle(self) -> bool:
        """Like `is_gentle`, but not if this very turn has made it so."""
        return self.number <= self._conversation.gentle_until < self.number + _GENTLE_TURNS

    def ask_less(self) -> None:
        """The user is tired of questions: for a few turns the manager drops all but a task's."""
        self._conversation.quiet_until = self.number + _QUIET_TURNS

    @property
    def is_quiet(self) -> bool:
        return self.number <= self._conversation.quiet_until

    @property
    def may_ask(self) -> bool:
        """False when one more question would make the talk an interrogation."""
        recent = self.history[-_QUESTIONS_IN_A_ROW:]
        return not self.is_quiet and sum(bool(past.prompt) for past in recent) < _QUESTIONS_IN_A_ROW

    @property
    def after_task(self) -> bool:
        """Did a task give the main part of this reply?"""
        return self._situation.after_task

    @property
    def notes(self) -> dict[str, JsonValue]:
        """This module's jottings, kept until the conversation closes."""
        return self._conversation.notes.setdefault(self._module, {})

    def first(self, point: str) -> bool:
        """True only the first time in a conversation that this module reaches `point`."""
        is_first = point not in self.notes
        self.notes[point] = True
        return is_first

    @property
    def seconds_left(self) -> float:
        """Until the turn's deadline. A call to another service should time out before then."""
        return self._situation.deadline - monotonic()
