"""Lessons for the turn tagger from the project's own examples, strung together as people talk."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from socialbot.content import Content, read_yaml
from socialbot.knowledge.culture import Culture
from socialbot.nlu.data import parse
from socialbot.nlu.reading import split
from socialbot.nlu.tagger import OUTSIDE
from socialbot.nlu.training.lesson import Lesson, is_question

_CHOICE = re.compile(r"<([^<>]*)>")
_FILLER = re.compile(r"\{(\w+)\}")
_NAMES = {
    **dict.fromkeys(("film", "show", "book", "game"), "work"),
    **dict.fromkeys(("person", "first", "full", "petname"), "person"),
    "artist": "artist",
    "org": "group",
    "place": "place",
    "holiday": "",
    "thing": "",
}
_TABLES = {"actor": "person", "team": "org", "breed": "pet"}
_LEADS = ("positive_answer", "negative_answer", "back_channel", "appreciation", "opening", "hold")
_HESITATIONS = ("um", "uh", "well", "so", "oh", "and", "like", "actually", "but", "er")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "asdfjkl", "zxcvbnm", "sdfghjkwerbvn", "dfghjkqwxz")


@dataclass(frozen=True)
class _Group:
    act: str
    sentiment: str | None
    patterns: Sequence[str]


class _Menu:
    """Patterns to draw from. Those with more variety, or with a role to learn, come up oftener."""

    def __init__(self, groups: Sequence[_Group]) -> None:
        self.options = [(group, pattern) for group in groups for pattern in group.patterns]
        self.weights = list(
            accumulate(
                (1 + pattern.count("|") + 4 * pattern.count("{")) ** 0.5 * (1 + ("](" in pattern))
                for _, pattern in self.options
            )
        )


class Writer:
    def __init__(self, folder: Path, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._fillers = read_yaml(folder / "fillers.yml", dict[str, list[str]])
        self._tables: dict[str, list[str]] = {}
        for record in Culture(Content()):
            self._tables.setdefault(_TABLES.get(record.label, record.label), []).append(record.name)
        self._groups = []
        for path in sorted(set(folder.glob("*.yml")) - {folder / "fillers.yml"}):
            for key, lines in read_yaml(path, dict[str, str]).items():
                act, _, sentiment = key.partition(", ")
                self._groups.append(_Group(act, sentiment or None, lines.splitlines()))

    @property
    def acts(self) -> list[str]:
        return sorted({group.act for group in self._groups})

    def lessons(self, count: int) -> Iterator[Lesson]:
        everything = _Menu(self._groups)
        leads = _Menu([group for group in self._groups if group.act.split("+")[-1] in _LEADS])
        whole = _Menu([group for group in self._groups if group.act not in ("nonsense", "abandon")])
        for _ in range(count):
            size = self._random.choice((1, 1, 1, 1, 2, 2, 3))
            units = [self._unit(everything if size == 1 else whole)]
            units += [self._unit(whole) for _ in range(size - 2)]
            if size > 1:
                units.insert(0, self._unit(leads if self._random.random() < 0.6 else whole))
            yield self._join(units)

    def _unit(self, menu: _Menu) -> tuple[_Group, Lesson]:
        group, pattern = self._random.choices(menu.options, cum_weights=menu.weights)[0]
        while _CHOICE.search(pattern):
            pattern = _CHOICE.sub(lambda m: self._random.choice(m[1].split("|")), pattern)
        pattern = " ".join(pattern.split()).replace(" 's", "'s")
        if " " in pattern and self._random.random() < 0.08:
            pattern = f"{self._random.choice(_HESITATIONS)} {pattern}"
        return group, self._label(group, pattern)

    def _label(self, group: _Group, pattern: str) -> Lesson:
        text, marks = parse(pattern)
        filled, words = "", []
        for match in re.finditer(r"\{\w+\}\S*|[^{]+", text):
            roles = [m.label for m in marks if m.start <= match.start() < m.end] or [OUTSIDE]
            kind, piece = self._fill(match[0]) if match[0][0] == "{" else (None, match[0])
            for place, word in enumerate(split(piece)):
                if kind is None:
                    at = match.start() + word.start
                    roles = [m.label for m in marks if m.start <= at < m.end] or [OUTSIDE]
                capital = piece[word.start].isupper()
                name = _NAMES.get(kind or "", "" if capital else OUTSIDE)
                if word.text == "the" and not capital and not place:
                    name = ""
                words.append(
                    {
                        "start": {"inside"},
                        "act": {group.act},
                        "sentiment": _sentiment(group),
                        "role": set(roles),
                        "name": {"artist": {"person", "group"}, "": set()}.get(name, {name}),
                        "part": {"noun"} if name in ("person", "place") and capital else set(),
                    }
                )
            filled += piece
        return Lesson(filled, words)

    def _fill(self, slot: str) -> tuple[str, str]:
        """The most particular kind that a placeholder leads to, and its text."""
        match = _FILLER.match(slot)
        assert match
        kind = match[1]
        if kind == "mash":
            keys = self._random.choices(
                self._random.choice(_KEY_ROWS), k=self._random.randint(4, 12)
            )
            return kind, "".join(keys)
        source: Mapping[str, list[str]] = self._fillers
        if kind in self._tables and self._random.random() < 0.5:
            source = self._tables
        value = self._random.choice(source[kind]) + slot[match.end() :]
        if kind in ("first", "last") and self._random.random() < 0.25:
            value = self._random.choice(source[kind])[:3] + value[1:].lower()  # an unheard-of name
        if _FILLER.fullmatch(value) and value != "{title}":
            return self._fill(value)
        return kind, _FILLER.sub(lambda inner: self._fill(inner[0])[1], value)

    def _join(self, units: Sequence[tuple[_Group, Lesson]]) -> Lesson:
        style = self._random.choice(("spoken", "spoken", "typed", "typed", "hasty"))
        text, opens = "", {"sentence"}
        words: list[dict[str, set[str]]] = []
        for index, (group, unit) in enumerate(units):
            piece = unit.text
            last = index == len(units) - 1
            leads = not last and len(unit.words) < 3 and not is_question(group.act)
            mark = "?" if is_question(group.act) else self._random.choice("..!")
            if leads:
                mark = self._random.choice((",", ",", "", mark))
            elif last and self._random.random() < 0.3:
                mark = ""
            elif not last and mark != "?" and self._random.random() < 0.25:
                mark = ","
            if style == "typed":
                piece = re.sub(r"\bi\b", "I", piece)
                if "sentence" in opens:
                    piece = piece[0].upper() + piece[1:]
            if style == "typed" or (style == "hasty" and last):
                piece += "" if piece.endswith("?") else mark
            elif style == "spoken" and not (len(units) == 1 and self._random.random() < 0.5):
                piece = piece.rstrip("?")
            unit.words[0]["start"] = opens
            opens = {"sentence"} if style == "typed" and mark in ("?", ".", "!") else {"clause"}
            if style != "typed":
                opens = {"clause", "sentence"} if leads else {"sentence"}
            text, words = f"{text} {piece}".strip(), [*words, *unit.words]
        if style == "spoken" or (style == "hasty" and self._random.random() < 0.5):
            text = text.lower()
        return Lesson(text, words).mistyped(self._random, 0.0 if style == "spoken" else 0.04)


def _sentiment(group: _Group) -> set[str]:
    if group.sentiment:
        return {group.sentiment}
    plain = is_question(group.act) or group.act in ("opening", "closing", "command", "apology")
    return {"neutral"} if plain or group.act.endswith("_answer") else set()
