"""What is known of single words: how rare, how polite, and what they are about."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from socialbot.encoder import Vectors, unit
from socialbot.text import words

WEIGHTS = Path(__file__).with_name("vocabulary.npz")


class Vocabulary:
    """Row 0 of each table stands for every unknown word."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            self._rows = {word: row for row, word in enumerate(arrays["words"].tolist())}
            self.rarity: Vectors = arrays["rarity"].astype(np.float32)
            """Inverse document frequency in human chat, scaled to run from 0 to 1."""
            self.courtesy: Vectors = arrays["courtesy"].astype(np.float32)
            """The weights of a logistic regression that tells polite requests from rude ones."""
            self.asking: Vectors = arrays["asking"].astype(np.float32)
            """The share of questions among the sentences that begin with the word."""
            self.vectors: Vectors = unit(arrays["vectors"].astype(np.float32))

    def row(self, word: str) -> int:
        return self._rows.get(word, 0)

    def rows(self, said: Sequence[str]) -> list[int]:
        return [self.row(word) for word in said]

    def gist(self, text: str) -> Vectors:
        """A unit vector to compare with `vectors`, in which rare words count most."""
        rows = self.rows(words(text))
        return unit(self.rarity[rows] ** 2 @ self.vectors[rows])

    def specificity(self, text: str) -> float:
        rows = self.rows(words(text))
        return float(self.rarity[rows].sum()) / max(len(rows), 1)

    def politeness(self, text: str) -> float:
        """Log odds: above 0 is polite."""
        return float(self.courtesy[sorted(set(self.rows(words(text))))].sum())


@cache
def load_vocabulary() -> Vocabulary:
    return Vocabulary(WEIGHTS)
