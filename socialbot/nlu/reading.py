"""A text as words with the encoder's features: the input of every tagger."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from socialbot.encoder import LAYERS, MAX_TOKENS, WIDTH, Encoded, Vectors, load_encoder

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_SHAPES = 8
FEATURES = len(LAYERS) * WIDTH + _SHAPES


class Word(NamedTuple):
    text: str
    """In lower case."""
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Reading:
    text: str
    words: Sequence[Word]
    features: Vectors
    """A row for each word."""

    def bounds(self, span: range) -> tuple[int, int]:
        return self.words[span[0]].start, self.words[span[-1]].end

    def written(self, span: range) -> str:
        return self.text[slice(*self.bounds(span))]

    def spoken(self, span: Iterable[int]) -> str:
        return " ".join(self.words[index].text for index in span)

    def gap(self, index: int) -> str:
        """What stands before the word at `index`, or after the last word."""
        return _gap(self.text, self.words, index)

    def covering(self, start: int, end: int) -> range:
        """The words that overlap these characters."""
        first = bisect_right(self.words, start, key=lambda word: word.end)
        return range(first, bisect_left(self.words, end, key=lambda word: word.start))


def encode(text: str) -> Encoded:
    """The encoder's pass over a text, shared by all the heads that ask for it in one turn.

    Short turns, such as "yes please" and "two people", recur between users and are kept longer.
    """
    return _encode_short(text) if len(text) <= _SHORT else _encode_long(text)


def _encode(text: str) -> Encoded:
    return load_encoder().encode(text)


_SHORT = 32
_encode_short, _encode_long = lru_cache(256)(_encode), lru_cache(4)(_encode)


def split(text: str) -> list[Word]:
    return [Word(m[0].lower().replace("’", "'"), *m.span()) for m in _WORD.finditer(text)]


def read(text: str) -> Reading:
    words = split(text)
    features = np.zeros((len(words), FEATURES), dtype=np.float32)
    done = offset = 0
    while done < len(words):
        encoded = encode(text[offset:])
        starts = np.array([start for start, _ in encoded.offsets[1:-1]]) + offset
        rest = words[done:]
        if len(encoded.ids) == MAX_TOKENS:
            rest = [word for word in rest if word.end <= starts[-1]] or rest[:1]
        bounds = np.array([(word.start, word.end) for word in rest])
        pieces = ((bounds[:, :1] <= starts) & (starts < bounds[:, 1:])).astype(np.float32)
        pieces /= np.maximum(pieces.sum(axis=1, keepdims=True), 1)
        features[done : done + len(rest), :-_SHAPES] = pieces @ np.hstack(encoded.layers)[1:-1]
        done, offset = done + len(rest), rest[-1].end
    for index in range(len(words)):
        features[index, -_SHAPES:] = _shape(text, words, index)
    return Reading(text, words, features)


def _gap(text: str, words: Sequence[Word], index: int) -> str:
    start = words[index - 1].end if index else 0
    return text[start : words[index].start if index < len(words) else None]


def _shape(text: str, words: Sequence[Word], index: int) -> tuple[bool, ...]:
    written = text[words[index].start : words[index].end]
    before, after = _gap(text, words, index), _gap(text, words, index + 1)
    return (
        written[0].isupper(),
        len(written) > 1 and written.isupper(),
        written[0].isdigit(),
        index == 0,
        "," in before,
        any(mark in before for mark in ".!?"),
        index > 0 and " " not in before,
        "?" in after,
    )
