"""Estimate how content the user is with the last reply, from what their turn already shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import tanh

from socialbot.content import Content, read_yaml
from socialbot.nlu.classifier import Classifier
from socialbot.nlu.understanding import Act, Understanding


@dataclass(frozen=True)
class _Weights:
    """`knowledge/satisfaction.yml`, in log odds."""

    usual: float
    sentiment: float
    abusive: float
    steering_away: float
    acts: dict[Act, float] = field(default_factory=dict)
    meanings: dict[str, dict[str, float]] = field(default_factory=dict)


class Satisfaction:
    """Give it only the `meanings` that a module asks for anyway: a classifier keeps its answers."""

    def __init__(self, content: Content, meanings: Mapping[str, Classifier]) -> None:
        self._weights = read_yaml(content.file("knowledge/satisfaction.yml"), _Weights)
        self._meanings = [
            (meanings[group], labels)
            for group, labels in self._weights.meanings.items()
            if group in meanings
        ]

    def estimate(self, heard: Understanding) -> float:
        """From 0 to 1. Below a half, the user is more likely displeased than not."""
        weights = self._weights
        meant = [
            labels.get(label or "", 0) * confidence**2
            for classifier, labels in self._meanings
            for label, confidence in (classifier.predict(it.text) for it in heard.segments)
        ]
        done = [weights.acts.get(act, 0) for segment in heard.segments for act in segment.acts]
        odds = (
            weights.usual
            + weights.sentiment * heard.sentiment
            + weights.abusive * heard.abusive
            + weights.steering_away * any(wish.direction == "away" for wish in heard.navigation)
            + max(meant, key=abs, default=0)
            + max(done, key=abs, default=0)
        )
        return round((1 + tanh(odds / 2)) / 2, 2)
