"""The word lists of `knowledge/tasks/english.yml`, and how phrases are found among words."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator

from socialbot.content import Content, read_table, read_yaml
from socialbot.text import words


@lru_cache(maxsize=256)
def plain(text: str) -> tuple[str, ...]:
    """Words as they are compared: in lower case, without accents or apostrophes."""
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c)
        )
    return tuple(word.replace("'", "") for word in words(text))


class Match(NamedTuple):
    span: range
    meaning: str


class Phrases:
    """Phrases with what each one means. Finding them costs the same however many there are."""

    def __init__(self, meanings: Iterable[tuple[str, str]] = ()) -> None:
        self.meanings: dict[tuple[str, ...], str] = {}
        for phrase, meaning in meanings:
            if key := plain(phrase):
                self.meanings.setdefault(key, meaning)
        self._longest: dict[str, int] = {}
        for key in self.meanings:
            self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))

    @classmethod
    def of(cls, phrases: Iterable[str]) -> Self:
        return cls((phrase, phrase) for phrase in phrases)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for phrase in self.meanings for word in phrase)

    def find(self, said: Sequence[str]) -> Iterator[Match]:
        """From left to right, the longest phrase first."""
        start = len(said) if self._longest.keys().isdisjoint(said) else 0
        while start < len(said):
            for stop in range(min(len(said), start + self._longest.get(said[start], 0)), start, -1):
                if (meaning := self.meanings.get(tuple(said[start:stop]))) is not None:
                    yield Match(range(start, stop), meaning)
                    start = stop - 1
                    break
            start += 1


def _split(given: object) -> object:
    if isinstance(given, str):
        return [phrase.strip() for phrase in given.split(",") if phrase.strip()]
    return given


def _phrases(given: object) -> Phrases:
    if not isinstance(listed := _split(given), list):
        raise ValueError("write phrases with commas between them")
    return Phrases.of(map(str, listed))


Listed = Annotated[tuple[str, ...], BeforeValidator(_split)]
Listening = Annotated[Phrases, PlainValidator(_phrases)]


@dataclass(frozen=True)
class Family:
    names: Listed
    words: Listed = ()
    before: Listed = ()
    after: Listed = ()


class English(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, arbitrary_types_allowed=True)

    filler: Listening
    agree: Listening
    firmly: Listening
    disagree: Listening
    unsure: Listening
    reassurances: Listening
    negations: Listening
    corrections: Listening
    indifference: Listening
    any: Listening
    other: Listening
    sorts: Listening
    wishes: Listening
    remarks: Listening
    personal: Listening
    seeking: Listening
    leads: Listening
    joints: Listening
    last: Listening
    nothing: Listening
    settings: Listening
    more: Listening
    fewer: Listening
    later: Listening
    earlier: Listening
    minutes: Mapping[int, Listed]
    week: Listening
    determiners: Listening
    referring: Listening
    clock_cues: Listening
    me: Listening
    companions: Listening
    only_me: Listening
    only_us: Listening
    not_today: Listening
    zero: Listening
    without: Listening
    cancelling: Listening
    requests: Listening
    counted: Mapping[str, Listed]
    holidays: Phrases = Phrases()
    """Those with a fixed date, each with its "12-25"."""
    ordinals: tuple[Listed, ...]
    synonyms: Mapping[str, Listed]
    families: Mapping[str, Family]

    @cached_property
    def positions(self) -> Phrases:
        listed = enumerate(self.ordinals)
        return Phrases((phrase, str(n)) for n, phrases in listed for phrase in phrases)

    @cached_property
    def durations(self) -> Phrases:
        return Phrases(
            (phrase, str(n)) for n, phrases in self.minutes.items() for phrase in phrases
        )

    @cached_property
    def name_cues(self) -> Phrases:
        return Phrases.of(self.families["name"].before)

    @cached_property
    def common(self) -> frozenset[str]:
        """Words that are no sign of another subject."""
        lists = (
            self.later,
            self.earlier,
            self.more,
            self.fewer,
            self.filler,
            self.agree,
            self.corrections,
            self.indifference,
            self.any,
        )
        return frozenset().union(*(phrases.words for phrases in lists))


def read_english(content: Content) -> English:
    path = content.file("knowledge/tasks/english.yml")
    return _read(path, content.file("knowledge/holidays.csv"), path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _read(path: Path, holidays: Path, _modified: int) -> English:
    rows = read_table(holidays, ("name", "aliases", "date", "weekday", "shift"))
    fixed = (row for row in rows if row["date"] and not (row["weekday"] or row["shift"]))
    dates = Phrases(
        (f"{name}{day}", row["date"])
        for row in fixed
        for name in filter(None, (row["name"], *row["aliases"].split("|")))
        for day in ("", " day")
    )
    return read_yaml(path, English).model_copy(update={"holidays": dates})
