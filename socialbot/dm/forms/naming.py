"""Recognise a name of several words that was misheard, or given only in part."""

import re
from collections.abc import Sequence
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from socialbot.dm.forms.english import plain
from socialbot.dm.forms.utterance import Utterance

_SOUNDS = str.maketrans("eiouycqz", "aaaaakks")
_ALIKE = 0.85
_SHORTEST_SOUND = 8
_MOST_WORDS = 5
_MOST_NAMES = 1000
"""In a longer list something sounds like anything, and finding it is slow."""


class Names:
    """Both methods return where a name stands in the turn, and its place in `names`."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def misheard(self, said: Utterance) -> tuple[range, int] | None:
        """Such as "lucky per simon" for Lucky Persimmon."""
        strange = said.strange(said.everything)
        if not strange or not self._sounds:
            return None
        spans = (
            range(start, stop)
            for clause in said.clauses
            for start in clause
            for stop in range(start + 1, min(start + _MOST_WORDS, clause.stop) + 1)
        )
        found = []
        for span in spans:
            if any(n in span for n in strange) and (
                best := process.extractOne(
                    _sound(said.typed[span.start : span.stop]),
                    self._sounds,
                    scorer=Levenshtein.normalized_similarity,
                    score_cutoff=_ALIKE,
                )
            ):
                found.append((best[1], span, best[2]))
        return max(found, key=lambda each: each[0])[1:] if found else None

    def shortened(self, said: Utterance, among: Sequence[int]) -> tuple[range, int] | None:
        """Such as "the paper crane": of the words at `among`, those of one name only."""
        named = [n for n in among if said.words[n] in self._by_word]
        fitting = [self._by_word[said.words[n]] for n in named]
        if fitting and len(left := set.intersection(*fitting)) == 1:
            return range(named[0], named[-1] + 1), left.pop()
        return None

    @cached_property
    def _sounds(self) -> dict[int, str]:
        names = enumerate(map(plain, self._names if len(self._names) <= _MOST_NAMES else ()))
        sounds = {n: _sound(w[w[0] == "the" :]) for n, w in names if len(w) > 1}
        return {n: s for n, s in sounds.items() if len(s) >= _SHORTEST_SOUND and s.isalpha()}

    @cached_property
    def _by_word(self) -> dict[str, set[int]]:
        places: dict[str, set[int]] = {}
        for n, name in enumerate(self._names):
            for word in plain(name):
                places.setdefault(word, set()).add(n)
        return places


def _sound(words: Sequence[str]) -> str:
    return re.sub(r"(.)\1+", r"\1", "".join(words).translate(_SOUNDS))
