"""Lay many token sequences out as one, with each shared beginning stored once.

A dialogue's replies, their distractors and their controlled copies all branch off one history. An
attention mask keeps the branches apart, so the history is computed once instead of for each.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_ROOT = -1


class Pack:
    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self._places: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int]) -> list[int]:
        """The place of each token of this sequence."""
        places, parent = [], _ROOT
        for position, token in enumerate(tokens):
            parent = self._places.setdefault((parent, token), len(self.tokens))
            if parent == len(self.tokens):
                self.tokens.append(token)
                self.positions.append(position)
            places.append(parent)
        return places

    def visible(self) -> NDArray[np.bool_]:
        """For each place, the places that it attends to: itself and what leads to it."""
        visible = np.eye(len(self.tokens), dtype=bool)
        for (parent, _), place in self._places.items():
            if parent != _ROOT:
                visible[place] |= visible[parent]
        return visible
