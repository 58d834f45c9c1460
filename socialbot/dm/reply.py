"""What a turn gives back to the host program, and the trace of how it came about."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter

from pydantic import JsonValue

from socialbot.knowledge import Source
from socialbot.nlu import Understanding


@dataclass(frozen=True)
class Button:
    """A suggested answer. A client shows `title` and sends `payload` as the user's turn."""

    title: str
    payload: str


@dataclass(frozen=True)
class Event:
    """News for the host program, such as a hand-off."""

    name: str
    data: dict[str, JsonValue] = field(default_factory=dict)


@dataclass
class Attempt:
    """One module's wish to speak, and what came of it."""

    module: str
    kind: str
    """The bid's tier, or else `aside`, `resume`, `opener`, `effect` or `bidding`."""
    score: float = 0.0
    reason: str = ""
    outcome: str = "outbid"
    """`spoke`, `outbid`, `declined`, `blocked`, `overran`, or `failed` and the error's type."""


@dataclass
class Trace:
    segments: list[tuple[str, list[str]]] = field(default_factory=list)
    """Each segment's text and acts."""
    entities: list[tuple[str, str, str]] = field(default_factory=list)
    """Each entity's text, label, and article or name."""
    intent: str | None = None
    satisfaction: float | None = None
    """How content the user seems with the reply before this one, from 0 to 1."""
    bids: list[Attempt] = field(default_factory=list)
    ms: dict[str, float] = field(default_factory=dict)
    """Time by stage. `gate` is part of `plan`."""
    deadline_passed: bool = False

    def record(self, understanding: Understanding) -> None:
        self.segments = [(s.text, [str(act) for act in s.acts]) for s in understanding.segments]
        self.entities = [(e.text, e.label, e.title or e.name) for e in understanding.entities]
        self.intent, self.satisfaction = understanding.intent, understanding.satisfaction

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        start = perf_counter()
        yield
        self.ms[stage] = round(self.ms.get(stage, 0) + (perf_counter() - start) * 1000, 2)

    def __str__(self) -> str:
        rows = [("segment", f"{text}  [{', '.join(acts)}]") for text, acts in self.segments]
        rows += [("entity", f"{text} = {name} ({label})") for text, label, name in self.entities]
        rows.append(("intent", self.intent or "none"))
        if self.satisfaction is not None:
            rows.append(("user", f"satisfaction {self.satisfaction:.2f}"))
        rows += [
            ("bid", f"{b.module:<12} {b.kind:<9} {b.score:.2f}  {b.outcome:<9} {b.reason}".rstrip())
            for b in self.bids
        ]
        rows.append(("ms", ", ".join(f"{stage} {ms:.1f}" for stage, ms in self.ms.items())))
        if self.deadline_passed:
            rows.append(("note", "the deadline passed"))
        return "\n".join(f"{heading:<8} {row}" for heading, row in rows)


@dataclass(frozen=True)
class Reply:
    text: str
    ssml: str
    module: str
    """The module behind the main part."""
    reprompt: str | None = None
    """What to say if the user stays silent. None once the conversation has ended."""
    ended: bool = False
    sources: list[Source] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    slots: dict[str, JsonValue] = field(default_factory=dict)
    """The current task's values, also after its results are shown."""
    trace: Trace = field(default_factory=Trace, compare=False, repr=False)
