"""Faults in a bot's YAML files as such, and in its settings."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Self

import yaml
from pydantic import ValidationError

from socialbot.content import YAML_VALUE, read_text, refuse_deep_yaml, yaml_faults
from socialbot.errors import ContentError, did_you_mean
from socialbot.settings import Settings
from socialbot.tools.checking.faults import Fault

_EXPECTED = ("bot.yml", "modules", "templates", "knowledge", "tests")


@dataclass
class Yaml:
    """A file whose tabs and missing quotes are noted and mended, so as to reach later faults."""

    path: Path
    entries: dict[str, tuple[int, yaml.Node]] = field(default_factory=dict)
    """Each top-level key's line and value."""
    faults: list[Fault] = field(default_factory=list)
    is_readable: bool = True

    @classmethod
    def read(cls, path: Path) -> Self:
        file = cls(path)
        try:
            lines = read_text(path).split("\n")
            root = file._compose(lines)
        except ContentError as error:
            return cls(path, faults=[*file.faults, Fault.of(error)], is_readable=False)
        if isinstance(root, yaml.MappingNode):
            file.entries = {str(key.value): (line(key), value) for key, value in root.value}
        elif root:
            file.faults.append(Fault(path, line(root), "write this file as `name: value` lines."))
        file.faults += _traps(path, root, lines, set())
        return file

    def _compose(self, lines: list[str]) -> yaml.Node | None:
        while True:
            try:
                with yaml_faults(self.path):
                    refuse_deep_yaml("\n".join(lines))
                    root: yaml.Node | None = yaml.compose("\n".join(lines), yaml.CBaseLoader)
                    return root
            except ContentError as error:
                at = (error.line or 0) - 1
                if not 0 <= at < len(lines) or (mended := _mended(lines[at])) == lines[at]:
                    raise
                if error.line not in [fault.line for fault in self.faults]:
                    self.faults.append(Fault.of(error))
                lines[at] = mended


def line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _mended(text: str) -> str:
    if "\t" in text:
        return text.replace("\t", "  ")
    found = YAML_VALUE.match(text)
    value = found[1].strip() if found else ""
    if not found or not value or value.startswith(('"', "[")):
        return text
    return text[: found.start(1)] + json.dumps(value) if "{{" in value or ": " in value else text


def _traps(path: Path, node: yaml.Node | None, lines: list[str], seen: set[int]) -> Iterator[Fault]:
    if node is None or id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, yaml.MappingNode):
        first: dict[str, int] = {}
        for key, value in node.value:
            if (name := str(key.value)) in first:
                problem = f"the key {name!r} appears twice. Merge it with line {first[name]}."
                yield Fault(path, line(key), problem)
            first.setdefault(name, line(key))
            yield from _traps(path, value, lines, seen)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _traps(path, item, lines, seen)
    elif isinstance(node, yaml.ScalarNode) and node.value and not node.style:
        rest = "".join(lines[node.end_mark.line : node.end_mark.line + 1])[node.end_mark.column :]
        if re.match(r" #\S", rest):
            problem = f"YAML drops {rest.strip()!r} as a comment. Put the text in double quotes."
            yield Fault(path, node.end_mark.line + 1, problem, is_warning=True)


def good_settings(file: Yaml) -> dict[str, object]:
    """The settings of a bot.yml that are in order. The rest are added to its faults."""
    good: dict[str, object] = {}
    for name, (number, node) in file.entries.items():
        is_list = isinstance(node, yaml.SequenceNode)
        value = [item.value for item in node.value] if is_list else node.value
        if problem := _setting_problem(name, value):
            file.faults.append(Fault(file.path, number, problem))
        elif value != "":
            good[name] = value
    return good


def _setting_problem(name: str, value: object) -> str | None:
    if name not in Settings.model_fields:
        return f"unknown setting {name!r}. {did_you_mean(name, Settings.model_fields)}"
    try:
        Settings.model_validate({name: value} if value != "" else {})
    except ValidationError as error:
        for each in (each for each in error.errors() if each["loc"][0] == name):
            return f"bad setting {name!r}: {each['msg']}."
    return None


def misnamed(folder: Path) -> Iterator[Fault]:
    """Files and folders that the bot would silently pass over."""
    for path in sorted(folder.iterdir()):
        close = get_close_matches(path.name, _EXPECTED, 1, 0.85)
        if close and not (folder / close[0]).exists():
            yield Fault(path, None, f"this is not read. Rename it to {close[0]}.", is_warning=True)
    for path in sorted([*folder.glob("templates/*.yaml"), *folder.glob("knowledge/**/*.yaml")]):
        yield Fault(path, None, f"this is not read. Rename it to {path.stem}.yml.", is_warning=True)
