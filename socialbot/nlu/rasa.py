"""Read the `nlu:` part of Rasa 3 training files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from socialbot.content import line_of, read_text, read_yaml
from socialbot.errors import ContentError, did_you_mean
from socialbot.nlu.data import TrainingData, parse

_KINDS = ("intent", "synonym", "regex", "lookup")
_OTHER_KEYS = ("examples", "metadata")


class _File(BaseModel):
    nlu: list[dict[str, object]] | str = ""


def read_rasa_nlu(paths: Iterable[Path]) -> TrainingData:
    """Files without an `nlu:` key add nothing. Every intent is real, even one named "other"."""
    found: dict[str, dict[str, list[str]]] = {kind: {} for kind in _KINDS}
    for path in paths:
        blocks = read_yaml(path, _File).nlu
        if isinstance(blocks, str) and blocks not in ("", "null", "~"):
            raise ContentError(path, "nlu must hold a list.", line_of(path, "nlu"))
        for index, block in enumerate(blocks if isinstance(blocks, list) else ()):
            kind, name = _heading(path, index, block)
            examples = found[kind].setdefault(name, [])
            for example in _examples(path, index, block.get("examples")):
                try:
                    _check(kind, example)
                except (ValueError, re.error) as error:
                    problem = f"{kind} {name!r}: {error}."
                    raise ContentError(path, problem, _line(path, index, example)) from None
                examples.append(example)
    data = TrainingData(found["intent"], found["lookup"], found["synonym"], negative=None)
    # In Rasa a regex that is named after an intent is only a hint for that intent.
    marked = {m.label for texts in data.intents.values() for t in texts for m in parse(t).marks}
    regexes = found["regex"].items()
    return replace(data, regexes={n: p for n, p in regexes if n in marked or n not in data.intents})


def _heading(path: Path, index: int, block: dict[str, object]) -> tuple[str, str]:
    for key in block:
        if key not in (*_KINDS, *_OTHER_KEYS):
            problem = f"unknown key {key!r}. {did_you_mean(key, (*_KINDS, *_OTHER_KEYS))}"
            raise ContentError(path, problem, line_of(path, "nlu", index, key))
    kinds = [kind for kind in _KINDS if kind in block]
    if len(kinds) != 1 or not isinstance(name := block[kinds[0]], str) or not name.strip():
        problem = f"each item needs exactly one of {', '.join(_KINDS)}, with a name."
        raise ContentError(path, problem, line_of(path, "nlu", index))
    return kinds[0], name.strip()


def _examples(path: Path, index: int, written: object) -> Iterator[str]:
    if not written or not isinstance(written, str | list):
        problem = "this item has no examples. List them under `examples: |`."
        raise ContentError(path, problem, line_of(path, "nlu", index))
    if isinstance(written, list):
        for place, item in enumerate(written):
            text = item.get("text") if isinstance(item, dict) else item
            if not isinstance(text, str) or not text.strip():
                line = line_of(path, "nlu", index, "examples", place)
                raise ContentError(path, "an example needs a `text`.", line)
            yield text.strip()
        return
    for row in filter(None, map(str.strip, written.split("\n"))):
        if not row.startswith(("-", "#")):
            problem = f"an example must begin with a dash: `- {row[:40]}`."
            raise ContentError(path, problem, _line(path, index, row))
        if row.startswith("-") and row[1:].strip():
            yield row[1:].strip()


def _check(kind: str, example: str) -> None:
    if kind == "regex":
        re.compile(example)
    elif kind == "intent" and re.search(r"\[[^\[\]]+\](?:\([^)]*$|\{)", parse(example).text):
        raise ValueError("an annotation is not closed. Write it as [Oslo](city)")


def _line(path: Path, index: int, example: str) -> int | None:
    start = line_of(path, "nlu", index, "examples") or 1
    rows = enumerate(read_text(path).split("\n")[start - 1 :], start)
    return next((number for number, row in rows if row.rstrip().endswith(example)), start)
