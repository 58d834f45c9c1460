"""Rasa's YAML files, read with their types and with the line that each thing stands on."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, Field, InstanceOf, ValidationInfo, model_validator

from socialbot.content import read_text, yaml_faults
from socialbot.errors import ContentError

_MAX_DEPTH = 50
_MAX_VALUES = 1_000_000
"""Counting what aliases stand for, since a few of them can stand for billions."""

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,18}\.[0-9]+")


@dataclass(frozen=True, order=True)
class Finding:
    """Something in a project that does not work here as it does in Rasa."""

    path: Path
    line: int
    problem: str

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}: {self.problem}"


class Block(dict[str, object]):
    """A YAML mapping that knows where it was written."""

    def __init__(self, path: Path = Path(), line: int = 1) -> None:
        self.path = path
        self.line = line
        self.lines: dict[str, int] = {}

    def finding(self, key: str, problem: str) -> Finding:
        return Finding(self.path, self.lines.get(key, self.line), problem)

    def error(self, key: str, problem: str) -> ContentError:
        return ContentError(self.path, problem, self.lines.get(key, self.line))


class Written(BaseModel, coerce_numbers_to_str=True):
    """A part of a project. An empty key counts as missing, and an unknown one is a finding."""

    block: InstanceOf[Block] = Field(default_factory=Block, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _locate(cls, given: object, info: ValidationInfo) -> object:
        if not isinstance(given, Block):
            return given
        known = {field.alias or name for name, field in cls.model_fields.items()} - {"block"}
        values = {key: value for key, value in given.items() if value is not None}
        if isinstance(info.context, list):
            unknown = (key for key in values if key not in known)
            info.context.extend(given.finding(k, f"`{k}` is not supported.") for k in unknown)
        return {**values, "block": given}


W = TypeVar("W", bound=Written)


def read_document(path: Path, shape: type[W], findings: list[Finding]) -> W:
    with yaml_faults(path):
        return shape.model_validate(_Reader(path).document(), context=findings)


class _Reader:
    """Rasa reads YAML 1.2, where `no` and `12:30` are text. PyYAML's own loaders read 1.1."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._events = yaml.parse(read_text(path), yaml.CBaseLoader)
        self._anchors: dict[str | None, tuple[object, int]] = {}
        self._count = 0

    def document(self) -> object:
        found = [self._value(e, 0) for e in self._events if isinstance(e, yaml.NodeEvent)]
        written = [document for document in found if document is not None]
        if len(written) > 1:
            raise ContentError(self._path, "this holds several YAML documents. Keep one a file.")
        return written[0] if written else Block(self._path)

    def _value(self, event: yaml.NodeEvent, depth: int) -> object:
        before = self._count
        self._count += 1
        if depth > _MAX_DEPTH or self._count > _MAX_VALUES:
            limits = f"{_MAX_DEPTH} levels of nesting or {_MAX_VALUES:,} values"
            raise ContentError(self._path, f"this has more than {limits}.", _line(event))
        value: object
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise ContentError(self._path, f"*{event.anchor} names nothing.", _line(event))
            value, size = self._anchors[event.anchor]
            self._count += size
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _typed(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in iter(self._next, None)]
        else:
            value = self._block(event, depth + 1)
        self._anchors[event.anchor] = value, self._count - before
        return value

    def _next(self) -> yaml.NodeEvent | None:
        """The next item of the collection that is being read."""
        event = next(self._events)
        return event if isinstance(event, yaml.NodeEvent) else None

    def _block(self, start: yaml.NodeEvent, depth: int) -> Block:
        block = Block(self._path, _line(start))
        for key in iter(self._next, None):
            if not isinstance(key, yaml.ScalarEvent):
                problem = "a key must be text. Quote any text that starts with a brace."
                raise ContentError(self._path, problem, _line(key))
            if key.value in block.lines:
                raise ContentError(self._path, f"the key {key.value!r} appears twice.", _line(key))
            value = self._value(self._next() or key, depth)
            if key.value == "<<" and isinstance(value, Block):
                block.update(value | block)
            else:
                block[key.value], block.lines[key.value] = value, _line(key)
        return block


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _typed(text: str) -> object:
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text
