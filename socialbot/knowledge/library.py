"""Search the bot's own documents by meaning as well as by words, and quote them as written."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from socialbot.encoder import Vectors, load_encoder
from socialbot.knowledge.answering import MAX_WORDS, shortened
from socialbot.knowledge.embedded import stems
from socialbot.knowledge.english import English
from socialbot.knowledge.facts import Fact
from socialbot.knowledge.index import Passage
from socialbot.knowledge.reading import Reader
from socialbot.knowledge.store import Store
from socialbot.text import sentences, words

MAX_SENTENCES = 5000
"""Any after these are found by their words alone, as imported articles are."""

_RANKED = 5
_UNRELATED = 0.3
_CLOSE = 0.07
_SHORT_PARAGRAPH = 28


@dataclass(frozen=True)
class Excerpt(Fact):
    heading: str = ""
    fit: float = 0.0
    """About 0.4 for the same subject, and 0.7 or more for an answer."""
    is_section: bool = False
    """The question is much the same as the heading."""


@dataclass(frozen=True)
class _Line:
    """One sentence. `section` and `paragraph` are the same for sentences that share one."""

    text: str
    passage: Passage
    section: int
    paragraph: tuple[int, int]
    subjects: str
    """The usual words for what it speaks of, such as "address" for a street."""

    @property
    def heading(self) -> str:
        return self.passage.section or self.passage.title

    @property
    def in_context(self) -> str:
        return f"{self.heading}. {self.subjects}{self.text}"


class Library:
    def __init__(
        self, store: Store, english: English, kin: Sequence[str], reader: Callable[[], Reader]
    ) -> None:
        self._store, self._english, self._reader = store, english, reader
        groups = ([phrase.strip() for phrase in line.split(",")] for line in kin)
        self._kin = {
            usual: re.compile(rf"\b(?:{'|'.join(map(re.escape, others))})s?\b")
            for usual, *others in groups
            if others
        }
        self._lines: list[_Line] = []
        self.find: Callable[[str], Excerpt | None] = lru_cache(8)(self._find)

    def read(self, embed: Callable[[Sequence[str]], Vectors]) -> None:
        """Call this once, before `find`."""
        documents = self._store.documents
        passages = documents.passages(MAX_SENTENCES) if documents else []
        lines = list(islice(self._split(passages), MAX_SENTENCES))
        if lines:
            views = [(it.subjects + it.text, it.in_context, it.heading) for it in lines]
            self._vectors = np.stack([embed(texts) for texts in zip(*views, strict=True)])
        self._stems = [frozenset(stems(line.in_context)) for line in lines]
        self._subjects = [frozenset(stems(line.subjects)) for line in lines]
        self._lines = lines

    def _find(self, question: str) -> Excerpt | None:
        wordings = dict.fromkeys([question, self._in_usual_words(question)]) if self._lines else ()
        return max(filter(None, map(self._best, wordings)), key=lambda it: it.fit, default=None)

    def _in_usual_words(self, question: str) -> str:
        question = question.lower()
        for usual, others in self._kin.items():
            question = others.sub(usual, question)
        return question

    def _split(self, passages: Sequence[Passage]) -> Iterator[_Line]:
        for section, passage in enumerate(passages):
            for number, paragraph in enumerate(passage.text.splitlines()):
                for text in sentences(paragraph):
                    both = f"{text} {text.lower()}"
                    subjects = "".join(f"{u}: " for u, it in self._kin.items() if it.search(both))
                    yield _Line(text, passage, section, (section, number), subjects)

    def _best(self, question: str) -> Excerpt | None:
        alone, in_context, heading = self._vectors @ load_encoder().embed([question])[0]
        meaning = np.maximum(np.maximum(alone, in_context), heading)
        if meaning.max() < _UNRELATED:
            return None
        weights = self._store.query(question).weights
        total = sum(weights.values()) or 1
        shared = np.array([sum(weights[s] for s in weights if s in it) for it in self._stems])
        promise = meaning + 0.25 * shared / total
        if weights:  # "what's your address?" is nothing like a street, but asks for only that
            promise += 0.15 * np.array([weights.keys() <= it for it in self._subjects])
        fits = {}
        for n in map(int, np.argsort(-promise - alone / 10, kind="stable")[:_RANKED]):
            relevance = self._reader().relevance(question, self._lines[n].in_context)
            fits[n] = float(promise[n]) + 0.012 * relevance
        best = max(fits, key=lambda n: fits[n] + alone[n] / 10)
        line, is_section = self._lines[best], bool(heading[best] > in_context[best])
        near = [n for n in fits if fits[n] > fits[best] - _CLOSE]
        text = self._quoted(best, near, is_section)
        return Excerpt(text, line.passage.source, line.heading, fits[best], is_section)

    def _quoted(self, best: int, near: Sequence[int], is_section: bool) -> str:
        """The best sentence, with as much of what belongs to it as can be said at once."""
        lines = self._lines
        section = [n for n, line in enumerate(lines) if line.section == lines[best].section]
        paragraph = [n for n in section if lines[n].paragraph == lines[best].paragraph]
        wanted = [best]
        while wanted[-1] > section[0] and self._leans_back(lines[wanted[-1]].text):
            wanted.append(wanted[-1] - 1)
        if self._length(paragraph) <= _SHORT_PARAGRAPH:
            wanted += paragraph
        wanted += section if is_section else [n for n in near if n in section]
        chosen = [best]
        for n in wanted:
            if n not in chosen and self._length([*chosen, n]) <= MAX_WORDS:
                chosen.append(n)
        return shortened(" ".join(lines[n].text for n in sorted(chosen)))

    def _leans_back(self, text: str) -> bool:
        said = words(text)
        return not self._english.pronouns.keys().isdisjoint(said[:1] + said[-1:])

    def _length(self, numbers: Sequence[int]) -> int:
        return sum(len(self._lines[n].text.split()) for n in numbers)
