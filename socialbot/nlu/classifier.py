"""Learn labels from a few examples each, and know when a text has none of them.

This is kernel ridge regression, so training is one linear solve. Everyday remarks with no label
are trained beside the examples. They pull scores down wherever the examples say nothing, which
keeps a classifier with two examples as choosy as one with two thousand.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from socialbot.encoder import REVISION, WIDTH, Vectors, unit
from socialbot.models import built
from socialbot.nlu.lexicon import everyday_spelling, is_known
from socialbot.nlu.reading import Word, encode, split
from socialbot.text import words

THRESHOLD = 0.4

_FORMAT = 3
_SHARES = np.sqrt(np.array([[0.6], [0.15], [0.25]], dtype=np.float32))
_SHARPNESS = 2.0
_RIDGE = 0.03
_BACKGROUND_RIDGE = 1.0
_MAX_ANCHORS = 3000
_TOO_CLOSE = 0.45


class Classifier:
    def __init__(
        self, path: Path, threshold: float = THRESHOLD, tidy: Callable[[str], str] = str
    ) -> None:
        """`tidy` is applied to each text that is classified."""
        self._threshold, self._tidy = threshold, tidy
        with np.load(path) as saved:
            self.labels: list[str] = saved["labels"].tolist()
            self._vocabulary: list[str] = saved["vocabulary"].tolist()
            self._centre, self._anchors = saved["centre"], saved["anchors"]
            self._weights, bar = saved["weights"], float(saved["bar"])
        self._scale = np.array([0, bar, 2.5 * bar, 1.01])
        self._known = frozenset(self._vocabulary)
        self._best = lru_cache(maxsize=256)(lambda text: [*self.rank(text, 1), (None, 0.0)][0])

    @classmethod
    def learn(
        cls,
        examples: Mapping[str, Sequence[str]],
        negatives: Sequence[str],
        background: Sequence[str],
        cache: Path,
        threshold: float = THRESHOLD,
        tidy: Callable[[str], str] = str,
    ) -> "Classifier":
        """`negatives` have no label. Nor has `background`, unless it is close to an example."""
        listed = {label: list(texts) for label, texts in examples.items() if texts}
        key = fingerprint(_FORMAT, listed, list(negatives), list(background))
        folder = built(
            cache / "classifiers" / key,
            lambda folder: _fit(listed, negatives, background, folder / "weights.npz"),
        )
        return cls(folder / "weights.npz", threshold, tidy)

    def predict(self, text: str) -> tuple[str | None, float]:
        """The label and its confidence, from 0 to 1. The label is None when out of scope."""
        label, confidence = self._best(text)
        return (label if confidence >= self._threshold else None), confidence

    def rank(self, text: str, limit: int = 3) -> list[tuple[str, float]]:
        """The likeliest labels with their confidences, in scope or not."""
        if not self.labels or not text.strip():
            return []
        sketch = _sketch(self._respell(self._tidy(text)))
        likeness = self._anchors @ _features(sketch, self._centre)
        scores = _kernel(likeness) @ self._weights
        best = np.argsort(-scores, kind="stable")[:limit]
        confidences = np.interp(scores[best], self._scale, (0, THRESHOLD, 0.9, 1)).tolist()
        return [(self.labels[i], round(c, 3)) for i, c in zip(best, confidences, strict=True)]

    def _respell(self, text: str) -> str:
        """Mend typos, as the encoder makes little of them. The examples' own words come first."""
        for word in reversed(_unknown_words(text)):
            if word.text not in self._known:
                slips = 1 if len(word.text) < 8 else 2
                near = process.extractOne(
                    word.text, self._vocabulary, scorer=OSA.distance, score_cutoff=slips
                )
                if mended := near[0] if near else everyday_spelling(word.text):
                    text = text[: word.start] + mended + text[word.end :]
        return text


def fingerprint(*parts: object) -> str:
    """A name for whatever is built from these parts with this encoder."""
    return hashlib.sha256(json.dumps([REVISION, *parts]).encode()).hexdigest()[:24]


@lru_cache(maxsize=64)
def _unknown_words(text: str) -> Sequence[Word]:
    return [word for word in split(text) if len(word.text) > 2 and not is_known(word.text)]


@lru_cache(maxsize=1024)
def _sketch(text: str) -> Vectors:
    """Three views of a text: its meaning, its wording, and its most striking words."""
    encoded = encode(text)
    said = len(text.rstrip(".!? "))  # speech has no final stop, so leave it out of typed text too
    rows = [row for row, (start, _) in enumerate(encoded.offsets) if start < said or not said]
    meaning = unit(encoded.tokens[rows].mean(axis=0))
    wording = sum(layer[rows] for layer in encoded.layers) / len(rows)
    striking = encoded.layers[-1][rows[1:-1] or rows].max(axis=0)
    return np.stack([meaning, np.sum(wording, axis=0), striking])


def _features(sketches: Vectors, centre: Vectors) -> Vectors:
    return (unit(sketches - centre) * _SHARES).reshape(*sketches.shape[:-2], 3 * WIDTH)


def _kernel(likeness: Vectors) -> Vectors:
    return np.asarray(np.exp(_SHARPNESS * (likeness - 1)))


def _fit(
    examples: Mapping[str, Sequence[str]],
    negatives: Sequence[str],
    background: Sequence[str],
    out: Path,
) -> None:
    rows = [(text, owner) for owner, texts in enumerate(examples.values()) for text in texts]
    rows += [(text, -1) for text in negatives]
    given = len(rows)
    rows += [(text, -1) for text in background]
    sketches = np.stack([_sketch(text) for text, _ in rows])
    centre = sketches.mean(axis=0)
    centre[0] = 0
    features = _features(sketches, centre)
    owners = np.array([owner for _, owner in rows])
    nearest = (sketches[given:, 0] @ sketches[owners >= 0, 0].T).max(axis=1, initial=0)
    kept = np.r_[np.arange(given), given + np.flatnonzero(nearest < _TOO_CLOSE)]
    features, owners = features[kept], owners[kept]
    targets = (owners[:, None] == np.arange(len(examples))).astype(np.float32)
    chosen = _anchors(owners)
    kernel = _kernel(features @ features[chosen].T).astype(np.float64)
    ridges = np.where(kept < given, _RIDGE, _BACKGROUND_RIDGE)
    inverse = np.linalg.inv(kernel[chosen] + np.diag(ridges[chosen]))
    weights = inverse @ targets[chosen]
    unseen = (targets[chosen] - weights / np.diag(inverse)[:, None])[targets[chosen] > 0]
    if len(chosen) < len(features):
        scaled = kernel.T / ridges
        penalty = kernel[chosen] + 1e-4 * np.eye(len(chosen))
        weights = np.linalg.solve(scaled @ kernel + penalty, scaled @ targets)
    counts = Counter(word for text, _ in rows for word in words(text) if len(word) < 30)
    np.savez(
        out,
        labels=np.array(list(examples), dtype=str),
        vocabulary=np.array([word for word, _ in counts.most_common()], dtype=str),
        centre=centre,
        anchors=features[chosen],
        bar=_bar(unseen, len(examples)),
        weights=weights.astype(np.float32),
    )


def _bar(unseen: Vectors, labels: int) -> float:
    """The score below which a text is out of scope.

    It follows what each example would score had it been left out, so loosely knit intents get a
    lower bar than tight ones. With few labels most talk is out of scope, and the bar is higher.
    """
    typical = float(np.median(unseen)) if len(unseen) else 0.0
    share = 0.37 + 0.12 * max(0, 1 - labels / 60)
    return float(np.clip(share * typical, 0.15 if labels > 30 else 0.18, 0.35))


def _anchors(owners: np.ndarray) -> np.ndarray:
    """The rows that texts are compared with: all, or an even share of each label's."""
    order = np.random.default_rng(0).permutation(len(owners))
    turn = np.zeros(len(owners), dtype=int)
    for owner in np.unique(owners):
        own = order[owners[order] == owner]
        turn[own] = np.arange(len(own))
    return np.sort(np.argsort(turn, kind="stable")[:_MAX_ANCHORS])
