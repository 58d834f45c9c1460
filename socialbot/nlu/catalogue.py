"""What a name can stand for: rows of the culture tables and articles of the knowledge store."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Protocol

from rapidfuzz.distance import OSA

from socialbot.knowledge.culture import Culture
from socialbot.knowledge.facts import Heading
from socialbot.knowledge.names import name_key, sound_key, unqualified
from socialbot.nlu.gazetteer import Gazetteer, is_misheard
from socialbot.nlu.lexicon import Lexicon, occurrences
from socialbot.text import words

THING = "thing"
PET = "pet"
WORKS = frozenset({"film", "show", "book", "game", "song"})
PEOPLE = frozenset({"person", "actor", "artist", "athlete", "author"})
GROUPS = frozenset({"artist", "team", "organisation"})
PROPER = WORKS | PEOPLE | GROUPS | {"place", "planet", "holiday"}

_LIFE = re.compile(r"\((?:born |c\. ?)?[^()]*\d{3,4}[^()]*\)")


class Titles(Protocol):
    """The part of the knowledge store that linking needs."""

    def headings(self, names: Sequence[str]) -> Mapping[str, Sequence[Heading]]:
        """The articles that go by each name, the likeliest first. Names with none are left out."""

    def similar(self, name: str, limit: int) -> Sequence[Heading]:
        """Articles with names close to this one in spelling or sound. It may be slow."""


@dataclass(frozen=True)
class Sense:
    """One thing that a name can mean."""

    label: str
    name: str
    title: str | None = None
    category: str = ""
    tabled: bool = False


class Catalogue:
    def __init__(self, titles: Titles, culture: Culture, lexicon: Lexicon) -> None:
        self._titles, self._kinds = titles, lexicon.kinds
        self._articles = lexicon.grammar.articles
        self._described = {
            phrase: label for label, phrases in self._kinds.described.items() for phrase in phrases
        }
        self._descriptions = frozenset(self._described)
        self.tables = Gazetteer(self._rows(culture))
        self.mend = lru_cache(maxsize=2048)(self._mend)

    def articles(self, keys: Sequence[str]) -> dict[str, list[Sense]]:
        found = self._titles.headings(keys) if keys else {}
        return {key: [self._sense(heading) for heading in found[key]] for key in found}

    def with_article(self, row: Sense, said: Sequence[Sense] = ()) -> Sense:
        """A table's row, with the store's article on the same thing.

        `said` are the articles that go by the user's own words for it.
        """
        own = self.articles([row.name]).get(row.name, ())
        for article in (*own, *said) if row.label in PROPER else (*said, *own):
            labels = {article.label, row.label}
            vague = article.label == THING and article.name == row.name
            if (
                len(labels) == 1
                or labels <= PEOPLE
                or labels.isdisjoint(PROPER)
                or (vague and " " in row.name)
            ):
                return replace(row, title=article.title, category=article.category)
        return row

    def _mend(self, key: str) -> Sense | None:
        """The article whose title, or its last word, this is a misspelling or mishearing of."""
        letters = key.replace(" ", "")
        for heading in self._titles.similar(key, 5):
            parts = name_key(unqualified(heading.title)).split()
            sense = self._sense(heading)
            surname = parts[-1:] if sense.label in PROPER and len(letters) > 6 else []
            for other in ("".join(parts), *surname):
                slips = OSA.distance(letters, other)
                sounds_alike = len(letters) > 7 and sound_key(letters) == sound_key(other)
                if slips <= (len(letters) > 5) + (len(letters) > 11) or (
                    sounds_alike and is_misheard(letters, other, doubtful=True)
                ):
                    return sense
        return None

    def _rows(self, culture: Culture) -> Iterator[tuple[str, Sense]]:
        for record in culture:
            label = "animal" if record.label == "breed" else record.label
            first, _, rest = record.name.partition(" ")
            bare = rest if first.lower() in self._articles and len(rest) > 6 else ""
            for name in (record.name, record.details.get("plural", ""), *record.aliases, bare):
                yield name, Sense(label, record.name, tabled=True)

    def _sense(self, heading: Heading) -> Sense:
        name = unqualified(heading.title)
        qualifier = heading.title[len(name) :]
        label = self._label(qualifier) or self._label(heading.description)
        usual = self._kinds.categories.get(heading.category)
        if label not in PEOPLE and (
            usual == "person" or (not heading.category and _is_life(heading.description, label))
        ):
            label = "person"
        if usual == THING and label == "place":
            label = THING
        return Sense(label or usual or THING, name, heading.title, heading.category)

    def _label(self, description: str) -> str | None:
        """From the head of a description: "film" for "1972 crime film by Francis Ford Coppola"."""
        if label := next(filter(None, map(self._kinds.qualified.get, words(description))), None):
            return label
        head: list[str] = []
        for word in words(description):
            goes_on = word == "of" and (not head or head[-1] in self._kinds.classes)
            if word in self._kinds.description_ends or (word == "of" and not goes_on):
                break
            head.append(word)
        for span in occurrences(self._descriptions, head):
            after = "".join(head[span.stop : span.stop + 1])
            if after in ("", "and", "or", "series", "native", "born") or after.isdigit():
                return self._described[" ".join(head[span.start : span.stop])]
        return None


def _is_life(description: str, label: str | None) -> bool:
    """Whether it reads like "German mathematician (1805-1859)"."""
    trade = description.partition(" (")[0].rpartition(" ")[2]
    return (
        bool(_LIFE.search(description))
        and not label
        and ("(born" in description or trade.endswith(("er", "or", "ist", "an", "t", "ur")))
    )
