"""Which control tokens describe a reply, for conditional training (See et al. 2019)."""

from collections.abc import Sequence

import numpy as np

from socialbot.nlg.generation.chat import CONTROL_TOKENS
from socialbot.nlg.ranking import load_vocabulary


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
        is_high = {"questions": "?" in reply}
        for name, measure in self._measures.items():
            value, (low, high) = measure(reply), self._thirds[name]
            if not low <= value <= high:
                is_high[name] = bool(value > high)
        return [pair[is_high[name]] for name, pair in CONTROL_TOKENS.items() if name in is_high]
