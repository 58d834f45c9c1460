"""A turn as a task reads it: words with their spelling repaired, in clauses."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from socialbot.dm.forms.english import English, Match, Phrases, plain
from socialbot.dm.turn import Turn
from socialbot.nlu import Act, Entity
from socialbot.nlu.lexicon import is_known
from socialbot.nlu.reading import Word, split

_CLAUSE_MARKS = frozenset(",.;!?")
_SHORTEST_TYPO = 3
_LONG_WORD = 9
"""A word this long may be two slips away from its spelling. A shorter one only one."""


class Utterance:
    """`known` are the task's own words. A misspelt word is read as the nearest of them."""

    def __init__(self, turn: Turn, english: English, known: frozenset[str]) -> None:
        self.turn = turn
        self.english = english
        self._known = known
        self._found: dict[Phrases, list[Match]] = {}
        self._tokens, self.typed = _split(turn.text)
        self.words = [_respelt(word, known, english.common) for word in self.typed]

    def find(self, phrases: Phrases) -> list[Match]:
        if phrases not in self._found:
            self._found[phrases] = list(phrases.find(self.words))
        return self._found[phrases]

    def has(self, phrases: Phrases) -> bool:
        return bool(self.find(phrases))

    def follows(self, index: int, phrases: Phrases) -> bool:
        return any(match.span.stop == index for match in phrases.find(self.words[:index]))

    def entities(self, label: str) -> list[tuple[range, Entity]]:
        found = (e for e in self.turn.understanding.entities if e.label == label and not e.pronoun)
        return [(span, e) for e in found if (span := self.covering(e.start, e.end))]

    def covering(self, start: int, end: int) -> range:
        inside = [
            n for n, token in enumerate(self._tokens) if token.start < end and start < token.end
        ]
        return range(inside[0], inside[-1] + 1) if inside else range(0)

    def written(self, span: range) -> str:
        return self.turn.text[self._tokens[span[0]].start : self._tokens[span[-1]].end]

    def clause(self, index: int) -> range:
        return next(clause for clause in self.clauses if index in clause)

    def weight(self, span: range, explained: Collection[int]) -> tuple[bool, bool]:
        """How surely a value is meant: its clause is about nothing else, and it is wished for."""
        start = self._tokens[span.start].start
        parts = (
            self.covering(s.start, s.end) for s in self.turn.segments if s.start <= start < s.end
        )
        part = next(parts, self.everything)
        wished = any(match.span.start in part for match in self.find(self.english.wishes))
        return not self.strange(self.clause(span.start), explained), wished

    def in_question(self, index: int) -> bool:
        start = self._tokens[index].start
        return any(s.is_question and s.start <= start < s.end for s in self.turn.segments)

    def strange(self, span: Iterable[int], explained: Collection[int] = ()) -> list[int]:
        """The words here that have nothing to do with the task."""
        return [n for n in span if n not in explained and not self._is_familiar(self.words[n])]

    @property
    def everything(self) -> range:
        return range(len(self.words))

    @cached_property
    def clauses(self) -> Sequence[range]:
        text, tokens = self.turn.text, self._tokens
        segments = {segment.start for segment in self.turn.segments}
        segments |= {tokens[match.span.start].start for match in self.find(self.english.joints)}
        starts = [0]
        for n in range(1, len(tokens)):
            gap = text[tokens[n - 1].end : tokens[n].start]
            within_figure = len(gap) == 1 and tokens[n].text[0].isdigit()
            if tokens[n].start in segments or (_CLAUSE_MARKS & set(gap) and not within_figure):
                starts.append(n)
        return [range(*ends) for ends in zip(starts, [*starts[1:], len(tokens)], strict=True)]

    @cached_property
    def rider(self) -> range:
        """The words of a closing question or request about something else, after an answer."""
        joints = {match.span.start for match in self.find(self.english.joints)}
        asking = [s for s in self.turn.segments[1:] if s.is_question or Act.COMMAND in s.acts]
        for start in (clause.start for clause in self.clauses[1:]):
            if start in joints or any(s.start == self._tokens[start].start for s in asking):
                span = range(start, len(self.words))
                return span if self.strange(span) else range(0)
        return range(0)

    @property
    def is_on_subject(self) -> bool:
        return any(word in self._known and word not in self.english.common for word in self.words)

    @cached_property
    def is_wish(self) -> bool:
        return self.has(self.english.wishes) and not self.has(self.english.personal)

    @cached_property
    def is_remark(self) -> bool:
        """Does it only report or opine, as "i had chinese last night" does?"""
        chats = self.has(self.english.remarks) or self.has(self.english.personal)
        return chats and not self.is_wish

    def _is_familiar(self, word: str) -> bool:
        return word in self._known or word in self.english.common


@lru_cache(maxsize=4)
def _split(text: str) -> tuple[Sequence[Word], Sequence[str]]:
    """Every task reads the same turn."""
    tokens = split(text)
    return tokens, ["".join(plain(token.text)) for token in tokens]


def _respelt(word: str, known: frozenset[str], common: frozenset[str]) -> str:
    if word in known or word in common or len(word) < _SHORTEST_TYPO or not word.isalpha():
        return word
    if word.endswith("s") and word[:-1] in known:
        return word[:-1]
    if is_known(word):
        return word
    slips = 2 if len(word) >= _LONG_WORD else 1
    found = process.extractOne(
        word, _ordered(known, common), scorer=OSA.distance, score_cutoff=slips
    )
    return found[0] if found else word


@lru_cache(maxsize=64)
def _ordered(known: frozenset[str], common: frozenset[str]) -> list[str]:
    """A tie goes to the task's own word, and never depends on a set's order."""
    return [*sorted(known), *sorted(common)]
