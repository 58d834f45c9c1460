"""Look up known names, however they were spaced, spelt or misheard."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from socialbot.knowledge.names import name_key, sound_key
from socialbot.nlu.lexicon import is_known

T = TypeVar("T")

_LONGEST = 10
_SHORTEST_RESPACED = 7


class Gazetteer(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._exact: dict[str, list[T]] = {}
        for name, entry in entries:
            if (key := name_key(name)) and entry not in self._exact.setdefault(key, []):
                self._exact[key].append(entry)
        self.longest = min(_LONGEST, max((key.count(" ") + 3 for key in self._exact), default=0))
        self._unspaced = {key.replace(" ", ""): key for key in self._exact}
        self._sounds: dict[str, list[str]] = {}
        self._by_length: dict[int, list[str]] = {}
        for letters in self._unspaced:
            if letters.isalpha():
                self._sounds.setdefault(sound_key(letters), []).append(letters)
                self._by_length.setdefault(len(letters), []).append(letters)

    def exact(self, key: str) -> Sequence[T]:
        """The entries with this `name_key`, or with its letters spaced otherwise."""
        letters = key.replace(" ", "")
        if key not in self._exact and len(letters) >= _SHORTEST_RESPACED:
            key = self._unspaced.get(letters, key)
        return self._exact.get(key, ())

    def near(self, key: str, *, expected: bool = False) -> Sequence[T]:
        """The entries that this is a slip for. Real words are taken at face value, unless there
        are several that together sound like a name, or one of the entries is `expected`."""
        letters = key.replace(" ", "")
        misspelt = not all(map(is_known, key.split()))
        if not letters.isalpha() or not (misspelt or expected or len(letters) > 9):
            return ()
        options = [
            other
            for other in self._sounds.get(sound_key(letters), ())
            if is_misheard(letters, other, doubtful=misspelt or expected)
        ]
        if misspelt and len(letters) > 3:
            slips = 1 if len(letters) < 10 else 2
            for length in range(max(len(letters) - slips, 5 - expected), len(letters) + slips + 1):
                names = self._by_length.get(length, ())
                close = process.extractOne(letters, names, scorer=OSA.distance, score_cutoff=slips)
                options += [close[0]] if close else []
        if not options:
            return ()
        return self._exact[self._unspaced[min(options, key=lambda o: OSA.distance(letters, o))]]


def is_misheard(letters: str, other: str, *, doubtful: bool) -> bool:
    """For two names that sound alike: are they also spelt closely enough to be the same?"""
    return len(letters) > 3 and fuzz.ratio(letters, other) >= (70 if doubtful else 84)
