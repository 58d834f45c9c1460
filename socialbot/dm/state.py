"""All that is kept between turns. It is stored as JSON, so it outlives restarts and upgrades."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self, TypeVar

from pydantic import JsonValue
from pydantic_core import from_json, to_json

from socialbot.dm.reply import Button
from socialbot.dm.say import Part, Role
from socialbot.knowledge import Source
from socialbot.nlg.speech import to_text
from socialbot.nlu import Entity

T = TypeVar("T")


@dataclass
class User:
    """What is remembered from one conversation to the next."""

    id: str
    name: str | None = None
    memory: dict[str, dict[str, JsonValue]] = field(default_factory=dict)

    def remember(self, key: str, /, **details: JsonValue) -> None:
        """Keep `details` under `key`, in place of what was there."""
        self.memory[key] = details

    def recall(self, key: str) -> dict[str, JsonValue]:
        """What was remembered under `key`; empty if nothing was."""
        return self.memory.get(key, {})

    def forget(self, key: str) -> None:
        self.memory.pop(key, None)


@dataclass(frozen=True)
class Place:
    """Where a module stands while it waits for the user."""

    module: str
    step: str | None
    args: dict[str, JsonValue]
    is_task: bool = False
    prompt: str | None = None
    expecting: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    reminders: int = 0
    """How often the prompt has been put again after an interruption."""
    mine: str | None = None
    """The bot's own answer to the prompt."""


@dataclass(frozen=True)
class Exchange:
    """One past turn: the user's words and the reply."""

    user: str
    module: str
    parts: tuple[Part, ...]
    buttons: tuple[Button, ...] = ()
    entities: tuple[Entity, ...] = ()
    """Those that the user spoke of."""

    @property
    def bot(self) -> str:
        return to_text([part.text for part in self.parts])

    @property
    def prompt(self) -> str | None:
        return to_text([part.text for part in self.parts if part.role is Role.PROMPT]) or None

    @property
    def sources(self) -> list[Source]:
        return list(dict.fromkeys(part.source for part in self.parts if part.source))


@dataclass
class Conversation:
    number: int
    """1 for the user's first conversation."""
    updated: datetime
    turn: int = 0
    ended: bool = False
    stack: tuple[Place, ...] = ()
    """The waiting modules. The last is the active one; only tasks wait beneath it."""
    history: tuple[Exchange, ...] = ()
    visited: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    gentle_until: int = 0
    """The last turn on which no topic may be offered, after sad news."""
    quiet_until: int = 0
    """The last turn on which only a task may ask anything, after the user tired of questions."""
    used: dict[str, int] = field(default_factory=dict)
    """The turn on which each template variant and sentence was last spoken."""
    slots: dict[str, JsonValue] = field(default_factory=dict)
    notes: dict[str, dict[str, JsonValue]] = field(default_factory=dict)
    """Each module's own jottings."""

    @property
    def active(self) -> Place | None:
        return self.stack[-1] if self.stack else None

    def leave(self, module: str) -> None:
        self.stack = tuple(place for place in self.stack if place.module != module)


@dataclass
class State:
    user: User
    conversation: Conversation

    def draft(self) -> Self:
        """A copy for one module to write on, which is thrown away unless that module speaks."""
        now = self.conversation
        return replace(
            self,
            user=replace(self.user, memory=_copy(self.user.memory)),
            conversation=replace(
                now,
                stack=tuple(replace(place, args=_copy(place.args)) for place in now.stack),
                used=dict(now.used),
                notes=_copy(now.notes),
            ),
        )


def _copy(data: dict[str, T]) -> dict[str, T]:
    """A deep copy of JSON, many times faster than `copy.deepcopy`."""
    return dict(from_json(to_json(data)))
