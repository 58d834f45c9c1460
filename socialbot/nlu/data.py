"""What a bot's author gives the NLU to learn from."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError

_MARKUP = re.compile(
    r"""\[(?P<text>[^\[\]]+)\]
        (?: \((?P<label>[^:()]+)(?::(?P<value>[^()]+))?\)
          | (?P<one>\{[^{}]*\})
          | (?P<many>\[\s*\{[^\[\]]*\]) )""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class TrainingData:
    intents: Mapping[str, Sequence[str]]
    """Examples of each intent. They may mark slots as Rasa does: `fly to [Oslo](city)`."""
    lookups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The known values of each entity label."""
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """A value, and other ways to say it."""
    regexes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Patterns for each entity label."""
    negative: str | None = "other"
    """The intent whose examples only show what is out of scope. None makes every intent real."""


class Mark(NamedTuple):
    start: int
    end: int
    label: str
    value: str | None = None
    role: str | None = None


class Example(NamedTuple):
    text: str
    marks: tuple[Mark, ...]


class _Annotation(BaseModel, coerce_numbers_to_str=True):
    entity: str
    value: str | None = None
    role: str | None = None


def parse(example: str) -> Example:
    """Take the markup out of an example. Raises ValueError if an annotation cannot be read."""
    text, position, marks = "", 0, []
    for match in _MARKUP.finditer(example):
        text += example[position : match.start()]
        for note in _annotations(match):
            end = len(text) + len(match["text"])
            marks.append(Mark(len(text), end, note.entity.strip(), note.value, note.role))
        text, position = text + match["text"], match.end()
    return Example(text + example[position:], tuple(marks))


def _annotations(match: re.Match[str]) -> list[_Annotation]:
    if match["label"]:
        return [_Annotation(entity=match["label"], value=match["value"])]
    try:
        written = json.loads(match["many"] or f"[{match['one']}]")
        return TypeAdapter(list[_Annotation]).validate_python(written)
    except (json.JSONDecodeError, ValidationError):
        raise ValueError(
            f'cannot read the annotation {match[0]}. Write it as [Oslo]{{"entity": "city"}}'
        ) from None
