"""Everything that the bot can look up: what was imported, over the starter articles."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Self, TypeVar

from socialbot.errors import StorageError
from socialbot.knowledge.embedded import EmbeddedIndex, stems
from socialbot.knowledge.facts import Heading
from socialbot.knowledge.index import FORMAT, Index, Passage
from socialbot.knowledge.names import name_key, sound_key, unqualified
from socialbot.knowledge.starter import open_starter
from socialbot.settings import Settings
from socialbot.text import words

T = TypeVar("T")

_MAX_QUERY_WORDS = 32
_NEAR_CANDIDATES = 40
_NEAR_ENOUGH = 0.72

log = logging.getLogger(__name__)


def open_index(settings: Settings) -> Index:
    """Where imports go."""
    if settings.elasticsearch_url:
        from socialbot.knowledge.elastic import ElasticIndex

        return ElasticIndex(settings)
    return EmbeddedIndex(settings.home / "knowledge" / f"v{FORMAT}")


class Store:
    """While the imported index cannot be read, `failing` is true and the starter serves alone."""

    def __init__(self, imported: Index, starter: EmbeddedIndex, stop_words: frozenset[str]) -> None:
        self.imported, self.starter = imported, starter
        self.failing = False
        self._stop_words = stop_words
        self.rarity: Callable[[str], float] = lru_cache(20_000)(self._rarity)

    @classmethod
    def open(cls, settings: Settings, stop_words: frozenset[str]) -> Self:
        return cls(open_index(settings), open_starter(settings.cache), stop_words)

    def headings(self, names: Sequence[str]) -> Mapping[str, Sequence[Heading]]:
        """The articles that go by each name, the likeliest first. Names with none are left out."""
        keys = {name: name_key(name) for name in names}
        wanted = list(dict.fromkeys(filter(None, keys.values())))
        found: dict[str, list[Passage]] = {}
        for hits in self._each(lambda index: index.named(wanted)):
            for key, passages in hits.items():
                found.setdefault(key, []).extend(passages)
        ranked = {key: self._ranked(key, passages) for key, passages in found.items()}
        return {name: ranked[key] for name, key in keys.items() if ranked.get(key)}

    def similar(self, name: str, limit: int = 5) -> Sequence[Heading]:
        """Articles whose names are close to this one in spelling or sound, the closest first."""
        if not (key := name_key(name)):
            return []
        scored = [
            (max(_likeness(key, other) for other in entry.names), entry.passage)
            for near in self._each(lambda index: index.near(key, _NEAR_CANDIDATES))
            for entry in near
        ]
        scored.sort(key=lambda pair: (-pair[0], -pair[1].popularity, pair[1].title))
        return self._merged([passage for score, passage in scored if score >= _NEAR_ENOUGH])[:limit]

    def article(self, title: str, limit: int = 4) -> list[Passage]:
        """An article's first passages. One that is in both indexes comes with both its texts."""
        imported, starter = self._each(lambda index: index.article(title, limit), absent=[])
        return _distinct(starter + imported)

    def search(self, text: str, limit: int = 10, title: str | None = None) -> list[Passage]:
        """The passages that best match a text, from one article if `title` is given."""
        keywords = self.keywords(text)
        found = self._each(lambda index: index.search(keywords, limit, title))
        passages = _distinct([passage for hits in found for passage in hits])
        wanted = self.weights(text)
        return sorted(passages, key=lambda passage: -self.match(wanted, passage))[:limit]

    def keywords(self, text: str) -> list[str]:
        plain = (word.removesuffix("'s") for word in words(text))
        return [word for word in plain if word not in self._stop_words][:_MAX_QUERY_WORDS]

    def weights(self, text: str) -> dict[str, float]:
        """The stems of a text's keywords, each with its rarity."""
        return {stem: self.rarity(stem) for stem in stems(" ".join(self.keywords(text)))}

    def match(self, wanted: Mapping[str, float], passage: Passage) -> float:
        """BM25 again, on one scale: the scores of different indexes cannot be compared."""
        counts = Counter(stems(f"{passage.text} {passage.description}"))
        title = set(stems(unqualified(passage.title)))
        damping = 0.9 * (0.6 + 0.4 * counts.total() / 80)
        score = sum(
            weight * (count := counts[stem] + 2 * (stem in title)) / (count + damping)
            for stem, weight in wanted.items()
        )
        named = sum(map(self.rarity, sorted(title))) if title <= wanted.keys() else 0.0
        return score + 0.15 * named + 0.5 * passage.popularity

    def _rarity(self, stem: str) -> float:
        """Inverse document frequency in the starter articles, which stand for English at large."""
        return -math.log(self.starter.share(stem) + 1e-4)

    def _each(self, ask: Callable[[Index], T], absent: T | None = None) -> Iterator[T]:
        try:
            yield ask(self.imported)
            self.failing = False
        except StorageError as error:
            if not self.failing:
                log.warning("%s", error)
            self.failing = True
            if absent is not None:
                yield absent
        yield ask(self.starter)

    def _ranked(self, key: str, passages: list[Passage]) -> list[Heading]:
        def rank(heading: Heading) -> tuple[bool, bool, float, str]:
            exact = name_key(heading.title) == key
            return not exact, heading.title.endswith(")"), -heading.popularity, heading.title

        headings = self._merged(passages)
        return sorted(headings, key=rank) if len(headings) > 1 else headings

    def _merged(self, passages: list[Passage]) -> list[Heading]:
        """One heading a title, with redirects followed, keeping the copy that says most."""
        best: dict[str, Passage] = {}
        for found in passages:
            for passage in [found] if found.text else self.article(found.title, 1):
                if passage.title not in best or passage.description:
                    best[passage.title] = passage
        return [passage.heading for passage in best.values()]


def _distinct(passages: list[Passage]) -> list[Passage]:
    return list({(passage.title, passage.text): passage for passage in passages}.values())


def _likeness(key: str, other: str) -> float:
    from rapidfuzz.distance import Indel

    spelling = Indel.normalized_similarity(key.replace(" ", ""), other.replace(" ", ""))
    return (2 * spelling + Indel.normalized_similarity(sound_key(key), sound_key(other))) / 3
