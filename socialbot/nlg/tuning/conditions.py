"""Which control tokens describe a reply, for conditional training (See et al. 2019)."""

from collections.abc import Sequence
from random import Random

import numpy as np

from socialbot.nlg.generation.chat import CONTROL_TOKENS
from socialbot.nlg.generation.ending import whole_sentences
from socialbot.nlg.ranking import load_vocabulary

_KEPT = 0.7  # so that each token also works without the others
_SPOKEN = 2  # sentences; a question that comes later would be cut off
_OPPOSITE = {pair[at]: pair[1 - at] for pair in CONTROL_TOKENS.values() for at in (0, 1)}


class Conditions:
    """A reply is specific or polite if it is in the top third of those given here."""

    def __init__(self, replies: Sequence[str]) -> None:
        known = load_vocabulary()
        self._measures = {"specificity": known.specificity, "politeness": known.politeness}
        self._thirds = {
            name: np.quantile([measure(reply) for reply in replies] or [0], [1 / 3, 2 / 3])
            for name, measure in self._measures.items()
        }

    def tokens(self, reply: str) -> list[str]:
        asks = "?" in "".join(whole_sentences(reply, _SPOKEN))
        is_high = {"questions": asks} if asks or "?" not in reply else {}
        for name, measure in self._measures.items():
            value, (low, high) = measure(reply), self._thirds[name]
            if not low <= value <= high:
                is_high[name] = bool(value > high)
        return [pair[is_high[name]] for name, pair in CONTROL_TOKENS.items() if name in is_high]

    def draw(self, reply: str, random: Random) -> tuple[list[str], list[str]] | None:
        """Some of the reply's tokens, and the same with one of them turned to its opposite."""
        if not (kept := [token for token in self.tokens(reply) if random.random() < _KEPT]):
            return None
        turned = random.choice(kept)
        return kept, [_OPPOSITE[token] if token == turned else token for token in kept]
