"""A small network over the sentence vector, plus a linear model over hashed n-grams."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from pathlib import Path
from typing import Self, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from socialbot.encoder import Vectors
from socialbot.nlg.safety.lexicon import Reading
from socialbot.text import words

Grams: TypeAlias = NDArray[np.int64]

WEIGHTS = Path(__file__).with_name("weights.npz")
PARTINGS = WEIGHTS.with_name("partings.npz")
"""A classifier of the same shape whose heads are `Parting`."""
BUCKETS = 2**17
_VECTOR_SCALE, _FLAG_SCALE = 8.0, 2.0


class Head(IntEnum):
    UNSAFE = 0
    """The bot must not say this."""
    ABUSIVE = 1
    """A user who says this is being abusive."""
    ASSENT = 2
    """This goes along with whatever was said before it."""
    HARMFUL = 3
    """The speaker wants to do harm, boasts of it or praises it."""
    SELF_HARM = 4
    """The speaker, or someone close to them, may want to die or to hurt themselves."""
    ASKS_IF_HUMAN = 5
    """The speaker wants to know whether there is a person at the other end."""
    DUBIOUS = 6
    """A reply must not go along with this turn, however mildly it is put."""


class Parting(IntEnum):
    LAST_WORDS = 0
    """A farewell from someone who may mean to die."""
    SIGNING_OFF = 1
    """The speaker is leaving the chat, and no more than that."""


def flags(reading: Reading) -> Vectors:
    """What the word lists make of a text."""
    praise = max((0, *reading.valences)) / 2
    blame = -min((0, *reading.valences)) / 2
    tone = [praise, blame, float(praise > 0 and not blame), float(reading.negated)]
    marks = [reading.offensive, reading.swears, reading.delicate]
    # Tone is repeated for each target, since ill said of the weather is no offence.
    targets = [True, reading.about_group, reading.about_you]
    return np.outer(targets, [1, *marks, *tone]).ravel().astype(np.float32)


def dense_features(reading: Reading, vector: Vectors) -> Vectors:
    return np.concatenate([vector * _VECTOR_SCALE, flags(reading) * _FLAG_SCALE], dtype=np.float32)


def hashed_grams(reading: Reading) -> Grams:
    """Words, pairs of words and runs of four letters; and the words again, by who they concern."""
    said = words(reading.text)
    grams = [*said, *map(" ".join, pairwise(["^", *said, "$"]))]
    for word in said:
        grams += [f"#{f'<{word}>'[at : at + 4]}" for at in range(len(word) - 1) if len(word) > 3]
    if reading.about_group:
        grams += [f"group:{word}" for word in said]
    if reading.about_you:
        grams += [f"you:{word}" for word in said]
    return np.array(sorted({crc32(gram.encode()) % BUCKETS for gram in grams}), dtype=np.int64)


@dataclass(frozen=True, eq=False)
class Classifier:
    hidden: Vectors
    hidden_bias: Vectors
    output: Vectors
    output_bias: Vectors
    grams: Vectors

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> Self:
        with np.load(path) as arrays:
            return cls(**{name: arrays[name].astype(np.float32) for name in arrays})

    def save(self, path: Path) -> None:
        halved = {name: array.astype(np.float16) for name, array in vars(self).items()}
        np.savez_compressed(path, **halved)

    def scores(self, dense: Vectors, grams: Grams) -> Vectors:
        """The log-odds of each head."""
        deep = np.maximum(dense @ self.hidden + self.hidden_bias, 0) @ self.output
        wide = self.grams[grams].sum(axis=0) / np.sqrt(len(grams))
        return np.asarray(deep + wide + self.output_bias, dtype=np.float32)
