"""What a module proposes: the parts to speak, and what should happen next.

Authors build a `Say` with one of the verbs here, which differ in who has the floor afterwards.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Self, TypeAlias

from pydantic import JsonValue

from socialbot.dm.reply import Button, Event
from socialbot.knowledge import Fact, Source
from socialbot.nlg.speech import tidy
from socialbot.text import sentences

if TYPE_CHECKING:
    from socialbot.dm.turn import Turn


class Role(IntEnum):
    """Parts are spoken in this order, whichever modules they come from."""

    ACKNOWLEDGEMENT = auto()
    ANSWER = auto()
    BODY = auto()
    PROMPT = auto()


@dataclass(frozen=True)
class Part:
    role: Role
    text: str
    source: Source | None = None


Words: TypeAlias = str | Fact | Part | None
"""A fact carries its source into the reply. None and "" are left out."""

Step: TypeAlias = Callable[..., "Say | None"]


class Flow(Enum):
    WAIT = auto()
    ANSWER = auto()
    DONE = auto()
    STAY = auto()
    END = auto()
    ERASE = auto()


@dataclass(frozen=True)
class Effect:
    """Work with consequences outside the conversation. The state is committed before it runs.

    Nothing falls through afterwards: one of the three plain replies stands in for `run`'s own.
    """

    run: Callable[[Turn], Say]
    blocked: Say
    late: Say
    failed: Say


@dataclass(frozen=True)
class Say:
    flow: Flow
    parts: tuple[Part, ...]
    step: str | None = None
    args: Mapping[str, JsonValue] = field(default_factory=dict)
    expecting: tuple[str, ...] = ()
    again: str | None = None
    mine: str | None = None
    buttons: tuple[Button, ...] = ()
    events: tuple[Event, ...] = ()
    slots: Mapping[str, JsonValue] | None = None
    effect: Effect | None = None
    is_task: bool = False
    """Wait as a task does, although the module is not always one."""

    def with_buttons(self, *buttons: str | Button) -> Self:
        made = (Button(b, b) if isinstance(b, str) else b for b in buttons)
        return replace(self, buttons=(*self.buttons, *made))

    def with_event(self, name: str, /, **data: JsonValue) -> Self:
        return replace(self, events=(*self.events, Event(name, data)))

    def with_slots(self, slots: Mapping[str, JsonValue]) -> Self:
        """Set `reply.slots`, which keeps these values until a task sets others."""
        return replace(self, slots=slots)

    def after(self, *words: Words) -> Self:
        """The same, with these words ahead of it."""
        return replace(self, parts=(*_parts(Role.ANSWER, words), *self.parts))


def ask(
    *words: Words,
    then: Step | str | None = None,
    expecting: str | Sequence[str] = (),
    again: str | None = None,
    mine: str | None = None,
    **args: JsonValue,
) -> Say:
    """Ask the last of `words`, and pass the user's answer to the step `then`, with `args`.

    `expecting` names the entity labels that would answer it. `again` words the question so that
    it stands alone, for when it is asked anew after an interruption. `mine` is the bot's own
    answer, for when the user says "what about you?".
    """
    *parts, last = _parts(Role.BODY, words)
    lines = sentences(last.text)
    first = next((n for n, line in enumerate(lines) if line.endswith("?")), 0)
    lead = Part(last.role, " ".join(lines[:first]), last.source)
    prompt = Part(Role.PROMPT, " ".join(lines[first:]), last.source)
    say = tell(*parts, lead, prompt, then=then, expecting=expecting)
    return replace(say, args=args, again=again, mine=mine)


def tell(
    *words: Words,
    then: Step | str | None = None,
    expecting: str | Sequence[str] = (),
    **args: JsonValue,
) -> Say:
    """Keep the floor without asking anything. The user's reaction goes to the step `then`."""
    step = then if then is None or isinstance(then, str) else then.__name__
    labels = (expecting,) if isinstance(expecting, str) else tuple(expecting)
    return Say(Flow.WAIT, _parts(Role.BODY, words), step, args, labels)


def answer(*words: Words) -> Say:
    """Reply in passing. The module that was interrupted, if any, carries on."""
    return Say(Flow.ANSWER, _parts(Role.ANSWER, words))


def done(*words: Words) -> Say:
    """Finish this topic or task. Another module moves the conversation on."""
    return Say(Flow.DONE, _parts(Role.BODY, words))


def remark(*words: Words) -> Say:
    """Say just this. No prompt follows, and every module keeps its place."""
    return Say(Flow.STAY, _parts(Role.BODY, words))


def end(*words: Words) -> Say:
    """Close the conversation."""
    return Say(Flow.END, _parts(Role.BODY, words))


def acknowledge(text: str) -> Part:
    """Words that show the user was heard. They come first in the reply."""
    return Part(Role.ACKNOWLEDGEMENT, text)


def _parts(role: Role, words: Iterable[Words]) -> tuple[Part, ...]:
    parts = (
        item
        if isinstance(item, Part)
        else Part(role, str(item), item.source if isinstance(item, Fact) else None)
        for item in words
        if item
    )
    return tuple(Part(p.role, text, p.source) for p in parts if (text := tidy(p.text)))
