"""A word tagger: a small bidirectional LSTM over the encoder's features, run in numpy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from socialbot.encoder import Vectors

OUTSIDE = "none"


@dataclass(frozen=True, eq=False)
class Tags:
    """One head's verdict: a row for each word, holding each label's probability."""

    labels: Sequence[str]
    chances: Vectors

    def best(self) -> list[str]:
        return [self.labels[index] for index in self.chances.argmax(axis=1)]

    def chance(self, *labels: str) -> Vectors:
        """For each word, the probability that it has one of these labels."""
        columns = self.chances[:, [self.labels.index(label) for label in labels]]
        return np.asarray(columns.sum(axis=1))

    def mean(self, span: range) -> dict[str, float]:
        means = self.chances[span.start : span.stop].mean(axis=0)
        return dict(zip(self.labels, means.tolist(), strict=True))

    def runs(self) -> Iterator[tuple[str, range]]:
        """Stretches of words with the same label, other than `OUTSIDE`."""
        start = 0
        for label, run in groupby(self.best()):
            stop = start + len(list(run))
            if label != OUTSIDE:
                yield label, range(start, stop)
            start = stop


class Tagger:
    """Loads what `socialbot.nlu.training.network.fit` saves."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self._heads = {
                name.removeprefix("labels."): saved[name].tolist()
                for name in saved
                if name.startswith("labels.")
            }
            self._weights = {
                name: saved[name].astype(np.float32)
                for name in saved
                if not name.startswith("labels.")
            }

    def tag(self, features: Vectors) -> Mapping[str, Tags]:
        weights = self._weights
        states = np.maximum(features @ weights["in"] + weights["in.bias"], 0)
        for layer in range(sum(name.endswith(".recurrent") for name in weights)):
            gates = states @ weights[f"{layer}.input"] + weights[f"{layer}.bias"]
            states = _both_ways(gates, weights[f"{layer}.recurrent"])
        scores = states @ weights["out"] + weights["out.bias"]
        tags, column = {}, 0
        for head, labels in self._heads.items():
            own = scores[:, column : column + len(labels)]
            odds = np.exp(own - own.max(axis=1, keepdims=True))
            tags[head] = Tags(labels, odds / odds.sum(axis=1, keepdims=True))
            column += len(labels)
        return tags


def _both_ways(gates: Vectors, recurrent: Vectors) -> Vectors:
    """One LSTM layer. The first axis of both arguments is the direction."""
    size = recurrent.shape[1]
    steps = np.stack([gates[0], gates[1, ::-1]], axis=1)[:, :, None]
    states = np.empty((len(steps), 2, 1, size), dtype=np.float32)
    state = cell = np.zeros((2, 1, size), dtype=np.float32)
    for index, step in enumerate(steps):
        total = step + state @ recurrent
        gate = np.tanh(total * 0.5) * 0.5 + 0.5
        new = np.tanh(total[..., 2 * size : 3 * size])
        cell = gate[..., size : 2 * size] * cell + gate[..., :size] * new
        state = states[index] = gate[..., 3 * size :] * np.tanh(cell)
    return np.hstack([states[:, 0, 0], states[::-1, 1, 0]])
