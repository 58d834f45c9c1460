"""From a form's annotations to the descriptions of its slots."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, NewType, Union, get_args, get_origin, get_type_hints

from socialbot.dm.forms import patterns
from socialbot.dm.forms.kinds import Choice, Kind, Text, YesNo
from socialbot.dm.forms.moments import Day, Moment, Time
from socialbot.dm.forms.names import PersonName
from socialbot.dm.forms.numbers import Number
from socialbot.dm.forms.slots import Slot
from socialbot.errors import SocialbotError

Name = NewType("Name", str)
"""The annotation for a person's name. A `str` slot that is called `name` is one too."""


@dataclass(frozen=True)
class _Declared:
    question: str
    ge: float | None
    le: float | None
    options: Sequence[str] | Mapping[str, Sequence[str]] | None
    hours: tuple[time, time] | None
    past: bool
    default: object
    needed_if: Callable[[Any], object] | None
    why: str
    label: str
    cues: Sequence[str]
    pattern: str

    def __or__(self, other: object) -> tuple["_Declared", object]:
        """In `date: date | None = slot()`, Python reads the second `date` as the slot itself."""
        return self, other


def slot(
    question: str = "",
    *,
    ge: float | None = None,
    le: float | None = None,
    options: Sequence[str] | Mapping[str, Sequence[str]] | None = None,
    hours: tuple[time, time] | None = None,
    past: bool = False,
    default: object = None,
    needed_if: Callable[[Any], object] | None = None,
    why: str = "",
    label: str = "",
    cues: Sequence[str] = (),
    pattern: str = "",
) -> Any:  # as with `dataclasses.field`, so that it type-checks as a value of any annotation
    """Declare one answer that a `Form` collects. docs/forms.md explains each argument."""
    return _Declared(
        question, ge, le, options, hours, past, default, needed_if, why, label, cues, pattern
    )


@dataclass(frozen=True)
class Field:
    slot: Slot
    default: object
    needed_if: Callable[[Any], object] | None
    members: Mapping[str, object]
    """For a `Literal` or an `Enum`, the value behind each option."""


def fields(form: type) -> Iterator[Field]:
    hints = get_type_hints(form)
    for name in dict.fromkeys(name for cls in reversed(form.__mro__) for name in vars(cls)):
        declared = getattr(form, name, None)
        if not isinstance(declared, _Declared):
            continue
        union = _alternatives(hints.get(name), form)
        types = [each for each in union if each is not NoneType]
        members = _members(types[0]) if len(types) == 1 else {}
        kind = _kind(name, types[0], declared, members) if len(types) == 1 else None
        if kind is None:
            raise SocialbotError(
                f"The slot {form.__name__}.{name} needs one of these annotations: str, Name, int, "
                "float, bool, date, time, datetime, a Literal or an Enum, with or without `| None`."
            )
        optional = NoneType in union or declared.default is not None or not declared.question
        described = Slot(
            name, declared.question, kind, declared.label, declared.why, optional, declared.cues
        )
        yield Field(described, declared.default, declared.needed_if, members)


def _alternatives(hint: object, form: type) -> tuple[object, ...]:
    """The types in an annotation. Where a slot hides a type of its name, it stands for the type."""
    if isinstance(hint, _Declared):
        hidden = (
            getattr(sys.modules[cls.__module__], name, None)
            for cls in form.__mro__
            for name, value in vars(cls).items()
            if value is hint
        )
        return (next(hidden, None),)
    parts = get_args(hint) if get_origin(hint) in (Union, UnionType) else hint
    if isinstance(parts, tuple):
        return tuple(it for part in parts for it in _alternatives(part or NoneType, form))
    return (hint,)


def _members(hint: object) -> Mapping[str, object]:
    if get_origin(hint) is Literal:
        return {str(value): value for value in get_args(hint)}
    if isinstance(hint, type) and issubclass(hint, Enum):
        return {
            each.value if isinstance(each.value, str) else each.name.lower().replace("_", " "): each
            for each in hint
        }
    return {}


def _kind(name: str, hint: object, given: _Declared, members: Mapping[str, object]) -> Kind | None:
    if members or given.options is not None:
        return Choice(given.options or list(members))
    if given.pattern and hint is str:
        return patterns.shaped(given.pattern)
    kinds: dict[object, Kind] = {
        str: PersonName() if name == "name" else patterns.by_name(name) or Text(),
        Name: PersonName(),
        bool: YesNo(),
        int: Number(True, given.ge, given.le, name),
        float: Number(False, given.ge, given.le),
        date: Day(given.past),
        time: Time(given.hours),
        datetime: Moment(Day(given.past), Time(given.hours)),
    }
    return kinds.get(hint)
