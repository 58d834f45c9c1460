"""The shipped tagger's view of a turn: its words with their tags, its clauses and its segments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

from socialbot.knowledge.names import name_key
from socialbot.nlu.lexicon import Grammar, occurrences
from socialbot.nlu.reading import Reading, read
from socialbot.nlu.tagger import OUTSIDE, Tagger, Tags
from socialbot.nlu.understanding import Entity

WEIGHTS = Path(__file__).with_name("turns.npz")

_NEGATION_REACH = 7


@dataclass(frozen=True, eq=False)
class Parse:
    reading: Reading
    tags: Mapping[str, Tags]
    words: Sequence[str]
    keys: Sequence[str]
    """The words as names are looked up."""
    as_name: Sequence[float]
    """For each word, the probability that it is part of a name."""
    clauses: Sequence[range]
    denied: frozenset[int]
    """The words within reach of a negation."""

    def key(self, span: range) -> str:
        return " ".join(self.keys[span.start : span.stop])

    def entity(self, span: range, label: str) -> Entity:
        written = self.reading.written(span)
        return Entity(written, *self.reading.bounds(span), label, written)

    def extent(self, span: range) -> tuple[int, int]:
        """Where a segment's text starts and ends, with the punctuation that belongs to it."""

        def cut(index: int) -> int:
            if index in (0, len(self.words)):
                return len(self.reading.text) if index else 0
            gap = self.reading.gap(index)
            return self.reading.words[index - 1].end + (gap.rfind(" ") + 1 or len(gap))

        start, text = cut(span.start), self.reading.text[cut(span.start) : cut(span.stop)]
        return start + len(text) - len(text.lstrip()), start + len(text.rstrip())

    def is_denied(self, start: int, end: int) -> bool:
        """Whether a negation before these characters reaches them."""
        span = self.reading.covering(start, end)
        return bool(span) and span.start in self.denied

    def chance(self, head: str, label: str, span: range) -> float:
        return self.tags[head].mean(span)[label]

    def namelike(self, span: range) -> float:
        return sum(self.as_name[span.start : span.stop]) / len(span)

    def is_capitalised(self, span: range) -> bool:
        """Whether the user chose to begin it with a capital, within a sentence."""
        written, gap = self.reading.written(span), self.reading.gap(span.start)
        opens = span.start == 0 or any(mark in gap for mark in ".!?")
        return written[0].isupper() and not opens and not self.reading.text.isupper()

    def is_unbroken(self, span: range) -> bool:
        """Whether a name could run through its punctuation, as in "Mr. Bean" but not "it. Up"."""
        return self._stops.isdisjoint(span[1:])

    @cached_property
    def _stops(self) -> set[int]:
        gaps = ((index, self.reading.gap(index)) for index in range(1, len(self.words)))
        return {
            i for i, gap in gaps if "?" in gap or (gap[:1] in ".!" and len(self.words[i - 1]) > 3)
        }


@cache
def _tagger() -> Tagger:
    return Tagger(WEIGHTS)


def parse(text: str, grammar: Grammar) -> Parse:
    reading = read(text)
    tags = _tagger().tag(reading.features)
    words = [word.text for word in reading.words]
    breaks = tags["start"].chance("clause", "sentence") > 0.5
    starts = [index for index in range(len(words)) if index == 0 or breaks[index]]
    clauses = [range(*pair) for pair in pairwise([*starts, len(words)])]
    denied = frozenset(i for clause in clauses for i in _denied(reading, words, clause, grammar))
    as_name = (1 - tags["name"].chance(OUTSIDE)).tolist()
    return Parse(reading, tags, words, list(map(name_key, words)), as_name, clauses, denied)


def _denied(reading: Reading, words: Sequence[str], clause: range, grammar: Grammar) -> set[int]:
    own = words[clause.start : clause.stop]
    harmless = {index for span in occurrences(grammar.not_negators, own) for index in span}
    denied: set[int] = set()
    for negator in occurrences(grammar.negators, own):
        if harmless.isdisjoint(negator):
            for index in clause[negator.stop : negator.stop + _NEGATION_REACH]:
                paused = any(mark in reading.gap(index) for mark in ",;.!?")
                if paused or words[index] in grammar.ends_negation:
                    break
                denied.add(index)
    return denied
