"""A slot's description, and how far a task has got with its slots."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from pydantic import JsonValue, TypeAdapter, ValidationError

from socialbot.dm.forms.english import English, Phrases, plain
from socialbot.dm.forms.kinds import DONTCARE, Kind
from socialbot.dm.forms.numbers import Number


@dataclass(frozen=True)
class Slot:
    """`question` and `why` are words to say, or the key of a template."""

    name: str
    question: str = ""
    """A slot without one is never asked for, and takes only what the user volunteers."""
    kind: Kind = field(default_factory=Kind)
    label: str = ""
    """What to call it in a sentence; by default, its name."""
    why: str = ""
    optional: bool = False
    cues: Sequence[str] = ()
    """More words that speak of this slot."""

    @property
    def title(self) -> str:
        return self.label or self.name.replace("_", " ")


@dataclass(frozen=True)
class Cues:
    """The words that speak of one slot, and those that stand before and after its value."""

    words: Phrases
    before: Phrases
    after: Phrases
    own: Phrases
    """Its very name, which outweighs a word of its family: "kids" are people too."""

    @classmethod
    def of(cls, slot: Slot, english: English) -> "Cues":
        own = set(plain(f"{slot.name} {slot.label}"))
        families = [f for f in english.families.values() if own & set(f.names)]
        if not families:
            asked = set(plain(slot.question)) - english.common
            families = [f for f in english.families.values() if asked & set(f.names)]
        names = [slot.title, slot.title.removesuffix("s"), *slot.cues]
        names += [word for word in own if word not in english.common and len(own) == 1]
        names += [synonym for name in names for synonym in english.counted.get(name, ())]
        telling = [word for word in sorted(own) if word not in english.common]
        telling += [synonym for word in telling for synonym in english.counted.get(word, ())]
        return cls(
            Phrases.of([*names, *(word for f in families for word in f.words)]),
            Phrases.of([*names, *(word for f in families for word in f.before)]),
            Phrases.of([*names, *(word for f in families for word in f.after)]),
            Phrases.of([*names, *telling] if isinstance(slot.kind, Number) else ()),
        )

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.words.words | self.before.words | self.after.words | self.own.words


class Stage(StrEnum):
    """What the task's last question was."""

    ASKING = auto()
    CHANGING = auto()
    CONFIRMING = auto()
    SENDING = auto()
    """No question: the request is confirmed and its effect is under way."""
    WAVERING = auto()
    """Whether to go on at all."""
    CHOOSING = auto()
    """Which of two tasks was meant."""
    SHOWING = auto()


@dataclass
class Progress:
    """The saved state of one task. It is plain JSON in the task's place."""

    values: dict[str, JsonValue] = field(default_factory=dict)
    """In the order given, the latest last."""
    refused: dict[str, list[JsonValue]] = field(default_factory=dict)
    """What the user ruled out, as in "not italian"."""
    stage: Stage = Stage.ASKING
    asked: str | None = None
    redo: str | None = None
    """A slot whose value was just refused or unclear, and so is the next to ask for."""
    latest: list[str] = field(default_factory=list)
    """The slots that the last answer filled."""
    failures: int = 0
    """Turns in a row that brought the task no further."""
    extra: dict[str, JsonValue] = field(default_factory=dict)
    """For a subclass's own use."""

    def set(self, name: str, value: JsonValue) -> None:
        self.values.pop(name, None)
        if value is not None:
            self.values[name] = value

    def lacks(self, slot: Slot) -> bool:
        value = self.values.get(slot.name)
        return value is None or (value != DONTCARE and slot.kind.lacking(value) is not None)

    def dump(self) -> dict[str, JsonValue]:
        dumped: dict[str, JsonValue] = _PROGRESS.dump_python(self, mode="json")
        return dumped

    @classmethod
    def load(cls, saved: object) -> "Progress":
        """What another kind of module saved under this name counts as nothing."""
        try:
            return _PROGRESS.validate_python(saved)
        except ValidationError:
            return cls()


_PROGRESS = TypeAdapter(Progress)
