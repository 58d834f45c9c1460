"""Find and read a bot's files. Its own folder overrides or adds to the built-in content."""

import csv
import io
import re
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml
from pydantic import TypeAdapter, ValidationError

from socialbot.errors import ContentError
from socialbot.text import clean

T = TypeVar("T")

YAML_VALUE = re.compile(r"\s*(?:- +|[^:]*: +)(.*)")
"""What follows the dash or the key on a line."""

_DEEPEST = 50
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 10
_MAPPING = "it should be a mapping, with lines such as `name: value`"
_SHAPES = {
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "list_type": "it should be a list, with a dash before each item",
}


@dataclass(frozen=True)
class Content:
    """The `knowledge/` and `templates/` of one bot. Names are relative to the bot's folder."""

    folder: Path | None = None
    packages: tuple[Path, ...] = ()
    """Installed packages, whose files come between the built-in ones and the author's."""
    hidden: frozenset[Path] = frozenset()
    """Files to do without, so that `socialbot check` can look past one fault to the next."""

    def own(self, name: str) -> Path | None:
        """The author's file of that name, if there is one."""
        path = self.folder / name if self.folder else None
        return path if path and path.exists() and path not in self.hidden else None

    def file(self, name: str) -> Path:
        """The author's file, or else a package's or ours. If none has it, where it should be."""
        others = (root / name for root in (*self.packages, _builtin()) if (root / name).exists())
        return self.own(name) or next(others, (self.folder or _builtin()) / name)

    def files(self, pattern: str) -> list[Path]:
        """Every match, built-in ones first, so that a later file overrides an earlier one."""
        roots = filter(None, (_builtin(), *self.packages, self.folder))
        found = (path for root in roots for path in sorted(root.glob(pattern)))
        return [path for path in found if path not in self.hidden and path.name[0] != "."]


@cache
def _builtin() -> Path:
    package = Path(__file__).parent
    in_wheel = package / "builtin"
    return in_wheel if in_wheel.is_dir() else package.parent


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ContentError(path, "this is not UTF-8 text. Save it as UTF-8.", line) from None
    except OSError as error:
        raise ContentError(path, f"cannot be read ({error.strerror}).") from None


class _TextLoader(yaml.CBaseLoader):
    """Every scalar stays text, so `no`, `off` and `12:30` mean what they say."""

    def construct_mapping(
        self, node: yaml.MappingNode, deep: bool = False
    ) -> dict[Hashable, object]:
        seen: dict[str, int] = {}
        for key, _ in node.value:
            if (name := str(key.value)) in seen:
                problem = f"the key {name!r} appears twice. Merge it with line {seen[name]}"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen[name] = key.start_mark.line + 1
        return super().construct_mapping(node, deep)


def read_yaml(path: Path, shape: type[T]) -> T:
    """Read a YAML mapping into `shape`, which pydantic checks and converts."""
    with yaml_faults(path):
        text = read_text(path)
        if not any(path.is_relative_to(_builtin() / ours) for ours in ("knowledge", "templates")):
            refuse_deep_yaml(text)
        checked: T = _adapter(shape).validate_python(yaml.load(text, _TextLoader) or {})
        return checked


_adapter: Callable[[object], TypeAdapter[Any]] = lru_cache(maxsize=128)(TypeAdapter)


def refuse_deep_yaml(text: str) -> None:
    """The parser recurses in C, where a file that is nested without end would crash Python."""
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            problem = f"it is nested more than {_DEEPEST} deep"
            mark = cast(yaml.Mark, event.start_mark)
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


@contextmanager
def yaml_faults(path: Path) -> Iterator[None]:
    """Report what is wrong with a YAML file's syntax or shape by its line."""
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        advice = _yaml_advice(path, line)
        raise ContentError(path, f"not valid YAML: {error.problem}.{advice}", line) from None
    except yaml.YAMLError as error:
        raise ContentError(path, f"not valid YAML: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        wanted = _SHAPES.get(first["type"], first["msg"]).removeprefix("Value error, ")
        line = line_of(path, *first["loc"])
        advice = _yaml_advice(path, line) if first["type"] == "string_type" else ""
        stop = "" if wanted.endswith((".", "?")) else "."
        raise ContentError(path, f"{where}: {wanted}{stop}{advice}", line) from None


def _yaml_advice(path: Path, line: int | None) -> str:
    """The fix for the ways in which plain text most often trips YAML up."""
    text = "".join(read_text(path).split("\n")[line - 1 : line]) if line else ""
    if "\t" in text:
        return " Indent with spaces, not tabs."
    value = found[1] if (found := YAML_VALUE.match(text)) else ""
    if value.startswith(("{{", "{%", *"*&!@`%'\"")) or ": " in value or value.endswith(":"):
        return " If this is text, put all of it in double quotes."
    return ""


def line_of(path: Path, *keys: str | int) -> int | None:
    """The line in a YAML file that these keys and list positions lead to, as far as they go."""
    node, line = yaml.compose(read_text(path), _TextLoader), None
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == key:
                    node, line = value, name.start_mark.line + 1
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line + 1
    return line


def read_table(path: Path, required: Collection[str]) -> list[dict[str, str]]:
    """Read a CSV file as spreadsheets save it. Column names come back in lower case.

    The header is the first row that names all the `required` columns. That settles the delimiter
    and skips any title above it.
    """
    text = read_text(path)
    wanted = {_plain(name): name for name in required}
    missing = set(required)
    for delimiter in _DELIMITERS:
        rows = _rows(path, text, delimiter)
        with suppress(_BadQuoting):
            for _, cells in islice(rows, _ROWS_ABOVE_HEADER):
                header = [wanted.get(_plain(cell), cell.lower()) for cell in cells]
                missing = min(missing, set(required) - set(header), key=len)
                if not missing:
                    break
        if not missing:
            if twice := {name for name in header if name and header.count(name) > 1}:
                raise ContentError(path, f"the column {min(twice)!r} appears twice.")
            return [_record(path, line, header, cells) for line, cells in rows]
    raise ContentError(
        path,
        f"missing column: {', '.join(sorted(missing))}. "
        f"The header row must name: {', '.join(required)}.",
    )


class _BadQuoting(ContentError):
    pass


def _plain(column: str) -> str:
    return "".join(filter(str.isalnum, column.lower()))


def _rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            if any(cells := [clean(cell) for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise _BadQuoting(
            path, f"a quotation mark is out of place ({error}).", reader.line_num
        ) from None


def _record(path: Path, line: int, header: list[str], cells: list[str]) -> dict[str, str]:
    if any(cells[len(header) :]):
        problem = f"{len(cells)} cells under {len(header)} columns. Quote cells that hold commas."
        raise ContentError(path, problem, line)
    padded = cells + [""] * len(header)
    return {name: cell for name, cell in zip(header, padded, strict=False) if name}
