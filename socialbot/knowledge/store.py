"""Everything that the bot can look up: what was imported, over the starter articles."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Self, TypeVar

from socialbot.content import Content
from socialbot.errors import StorageError
from socialbot.knowledge.embedded import EmbeddedIndex, stems
from socialbot.knowledge.facts import Heading
from socialbot.knowledge.index import FORMAT, Index, Passage
from socialbot.knowledge.names import name_key, sound_key, unqualified
from socialbot.knowledge.own import KnowledgeStore, OwnIndex, open_documents
from socialbot.knowledge.starter import open_starter
from socialbot.settings import Settings
from socialbot.text import words

T = TypeVar("T")

_MAX_QUERY_WORDS = 32
_NEAR_CANDIDATES = 40
_SPARE = 8
"""More passages are fetched than wanted, since `match` orders them anew."""

_TURNS = 8
_FADING = 0.85
_TOPIC_WORDS = 20
_TOPIC_NAMING = 1.0

log = logging.getLogger(__name__)


def open_index(settings: Settings) -> Index:
    """Where imports go."""
    if settings.elasticsearch_url:
        from socialbot.knowledge.elastic import ElasticIndex

        return ElasticIndex(settings)
    return EmbeddedIndex(settings.home / "knowledge" / f"v{FORMAT}")


@dataclass(frozen=True)
class Query:
    words: Sequence[str]
    weights: Mapping[str, float]
    """The words' stems, each with its rarity."""
    pairs: frozenset[tuple[str, str]]
    """Stems that stand side by side."""


class Store:
    """While the imported index cannot be read, `failing` is true and the starter serves alone."""

    def __init__(
        self,
        imported: Index | OwnIndex,
        starter: EmbeddedIndex,
        stop_words: frozenset[str],
        documents: EmbeddedIndex | None = None,
    ) -> None:
        self.imported, self.starter, self.documents = imported, starter, documents
        self.failing = False
        self._stop_words = stop_words
        self.rarity: Callable[[str], float] = lru_cache(20_000)(self._rarity)

    @classmethod
    def open(
        cls,
        settings: Settings,
        stop_words: frozenset[str],
        content: Content | None = None,
        own: KnowledgeStore | None = None,
    ) -> Self:
        imported = OwnIndex(own) if own else open_index(settings)
        documents = open_documents(content, settings.cache) if content else None
        return cls(imported, open_starter(settings.cache), stop_words, documents)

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

    def similar(self, name: str, limit: int = 5, at_least: float = 0.78) -> Sequence[Heading]:
        """Articles whose names are close to this one in spelling or sound, the closest first."""
        if not (key := name_key(name)):
            return []
        scored = [
            (max(_likeness(key, other) for other in entry.names), entry.passage)
            for near in self._each(lambda index: index.near(key, _NEAR_CANDIDATES))
            for entry in near
        ]
        scored.sort(key=lambda pair: (-pair[0], -pair[1].popularity, pair[1].title))
        return self._merged([passage for score, passage in scored if score >= at_least])[:limit]

    def article(self, title: str, limit: int = 4) -> list[Passage]:
        """An article's first passages, and after them its starter text if it has one."""
        return _distinct(self._each(lambda index: index.article(title, limit)))

    def search(self, text: str, limit: int = 10, title: str | None = None) -> list[Passage]:
        """The passages that best match a text, from one article if `title` is given."""
        return self._best(self.query(text), limit + _SPARE, title)[:limit]

    def topics(self, said: str, earlier: Sequence[str] = (), limit: int = 5) -> list[Passage]:
        """The best passage of each article that bears on a chat. `earlier` is oldest first."""
        queries = [self.query(text) for text in [said, *reversed(earlier[-_TURNS:])]]
        weights: defaultdict[str, float] = defaultdict(float)
        for age, query in enumerate(queries):
            for stem, weight in query.weights.items():
                weights[stem] += weight * _FADING**age
        everything = dict.fromkeys(word for query in queries for word in query.words)
        strongest = sorted(
            everything, key=lambda word: -sum(weights.get(s, 0) for s in stems(word))
        )
        query = Query(
            strongest[:_TOPIC_WORDS], weights, frozenset().union(*(q.pairs for q in queries))
        )
        best: dict[str, Passage] = {}
        for passage in self._best(query, 4 * limit, naming=_TOPIC_NAMING):
            best.setdefault(passage.title, passage)
        return list(best.values())[:limit]

    def query(self, text: str) -> Query:
        plain = (word.removesuffix("'s") for word in words(text))
        keywords = [word for word in plain if word not in self._stop_words][:_MAX_QUERY_WORDS]
        weights = {stem: self.rarity(stem) for stem in stems(" ".join(keywords))}
        return Query(keywords, weights, frozenset(pairwise(stems(text))))

    def match(self, query: Query, passage: Passage, naming: float = 0.25) -> float:
        """BM25 again, on one scale, since the scores of different indexes cannot be compared.

        Word pairs, popularity and a query that holds the whole title all add to it.
        """
        ordered = stems(passage.searchable)
        counts, title = Counter(ordered), dict.fromkeys(stems(unqualified(passage.title)))
        damping = 0.9 * (0.6 + 0.4 * len(ordered) / 80)
        score = sum(
            weight * (count := counts[stem] + 2 * (stem in title)) / (count + damping)
            for stem, weight in query.weights.items()
        )
        if title.keys() <= query.weights.keys():
            score += naming * sum(query.weights[stem] for stem in title)
        pairs = len(query.pairs.intersection(pairwise(ordered)))
        return score + 0.5 * (pairs + passage.popularity) - 1.2 * passage.starter

    def _best(
        self, query: Query, limit: int, title: str | None = None, naming: float = 0.25
    ) -> list[Passage]:
        found = _distinct(self._each(lambda index: index.search(query.words, limit, title)))
        return sorted(found, key=lambda passage: -self.match(query, passage, naming))

    def _rarity(self, stem: str) -> float:
        """Inverse document frequency in the starter articles, which stand for English at large."""
        return -math.log(self.starter.share(stem) + 1e-4)

    def _each(self, ask: Callable[[Index | OwnIndex], T]) -> Iterator[T]:
        if self.documents:
            yield ask(self.documents)
        try:
            yield ask(self.imported)
            self.failing = False
        except StorageError as error:
            if not self.failing:
                log.warning("%s", error)
            self.failing = True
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


def _distinct(lists: Iterable[list[Passage]]) -> list[Passage]:
    return list({(each.title, each.text): each for found in lists for each in found}.values())


def _likeness(key: str, other: str) -> float:
    from rapidfuzz.distance import Indel

    spelling = Indel.normalized_similarity(key.replace(" ", ""), other.replace(" ", ""))
    return (2 * spelling + Indel.normalized_similarity(sound_key(key), sound_key(other))) / 3
