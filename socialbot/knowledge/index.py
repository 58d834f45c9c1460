"""The seam between the knowledge stage and a search engine, and what crosses it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from socialbot.errors import StorageError
from socialbot.knowledge.facts import Heading, Source
from socialbot.knowledge.names import name_key, sound_key, unqualified

FORMAT = 1
"""Part of every index's name. A release that changes the fields must still read the older ones."""

TITLE_BOOST = 0.6
ENTRIES_A_NAME = 8


class Unreachable(StorageError):
    """The cluster does not answer."""


@dataclass(frozen=True)
class Article:
    title: str
    passages: Sequence[str]
    url: str = ""
    aliases: Sequence[str] = ()
    description: str = ""
    category: str = ""
    popularity: float = 0.0
    """From 0 to 1."""
    section: str = ""


@dataclass(frozen=True)
class Redirect:
    """An alias that a dump gives apart from its article."""

    alias: str
    title: str


class Passage(NamedTuple):
    """One stored paragraph. A redirect is stored as a passage with no text."""

    title: str
    text: str = ""
    url: str = ""
    description: str = ""
    category: str = ""
    popularity: float = 0.0
    lead: bool = False
    section: str = ""
    starter: bool = False
    """Built in, and so giving way to whatever was imported."""

    @property
    def searchable(self) -> str:
        return f"{self.text} {self.description} {self.section}"

    @property
    def heading(self) -> Heading:
        return Heading(self.title, self.description, self.category, self.popularity)

    @property
    def source(self) -> Source | None:
        return Source(self.title, self.url) if self.url else None


class Entry(NamedTuple):
    """A passage, with the keys under which it is found. Only leads and redirects have names."""

    passage: Passage
    names: Sequence[str] = ()

    @property
    def sounds(self) -> list[str]:
        return [sound for name in self.names if (sound := sound_key(name))]

    @property
    def standing(self) -> float:
        """Which articles come first among the many that may share a name."""
        return self.passage.popularity + (not self.passage.title.endswith(")"))


@dataclass(frozen=True)
class Collection:
    """What one import added."""

    name: str
    origin: str
    articles: int
    passages: int
    digest: str

    @property
    def size(self) -> str:
        counts = (self.articles, "article"), (self.passages, "passage")
        return ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in counts)


class Draft(Protocol):
    """A collection being written. Nobody sees it, and nothing of it is kept, until `commit`."""

    def add(self, entry: Entry) -> None: ...

    def commit(self, collection: Collection) -> None: ...


class Index(Protocol):
    """A search engine holding named collections. Any method may raise `Unreachable`."""

    def search(self, words: Sequence[str], limit: int, title: str | None = None) -> list[Passage]:
        """The best passages by BM25, from one article if `title` is given."""

    def article(self, title: str, limit: int) -> list[Passage]:
        """An article's first passages, in order."""

    def named(self, keys: Sequence[str]) -> Mapping[str, Sequence[Passage]]:
        """The leads and redirects under each of these name keys that has any."""

    def near(self, key: str, limit: int) -> list[Entry]:
        """Leads and redirects with a name that is spelt or sounds nearly like `key`."""

    def collections(self) -> list[Collection]: ...

    def draft(self, name: str) -> AbstractContextManager[Draft]:
        """Start a collection that will replace any other of that name."""

    def remove(self, name: str) -> None: ...


def entries(items: Iterable[Article | Redirect]) -> Iterator[Entry]:
    """Articles in a row that share a title are parts of one."""
    previous = None
    for item in items:
        if isinstance(item, Redirect):
            yield Entry(Passage(item.title), _keys([item.alias]))
            continue
        for text in item.passages:
            lead = item.title != previous
            previous = item.title
            passage = Passage(
                item.title,
                text,
                item.url,
                item.description,
                item.category,
                item.popularity,
                lead,
                item.section,
            )
            names = _keys([item.title, unqualified(item.title), *item.aliases]) if lead else ()
            yield Entry(passage, names)


def slips(key: str) -> int:
    """How many letters of a name, or of its sound, may be wrong in a near match."""
    return 0 if len(key) < 5 else 1


def _keys(names: Iterable[str]) -> list[str]:
    return [key for key in dict.fromkeys(map(name_key, dict.fromkeys(names))) if key]
