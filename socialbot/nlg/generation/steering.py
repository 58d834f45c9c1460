"""Weighted decoding (See et al. 2019): what the controls add to each word's log probability."""

from collections.abc import Sequence
from itertools import pairwise

from socialbot.nlg.generation.prompt import Prompt
from socialbot.nlg.ranking import load_vocabulary
from socialbot.text import sentences, words

_CONTENT = 0.3  # the rarity above which a word is noticed when it comes again


class Steering:
    def __init__(self, prompt: Prompt) -> None:
        self._controls = controls = prompt.controls
        self._vocabulary = known = load_vocabulary()
        heard = known.gist(prompt.messages[-1].text if prompt.messages else "")
        self._weights = (
            controls.specificity * (known.rarity - _CONTENT)
            + controls.relatedness * (known.vectors @ heard) * known.rarity
            + controls.politeness * known.courtesy
        )
        self._weights[0] = 0  # an unknown word is most often the first piece of a longer one
        said = [words(each.text) for each in prompt.messages if each.role == "assistant"]
        self._pairs = {pair for reply in said for pair in pairwise(reply)}

    def weight(self, before: Sequence[str], word: str, opens: bool) -> float:
        """For `word` after the reply's words so far. `opens` if it begins a sentence."""
        known, pair = self._vocabulary, (before[-1] if before else "", word)
        row = known.row(word)
        again = (
            (pair in self._pairs)
            + (pair in pairwise(before))
            + (word in before and bool(known.rarity[row] > _CONTENT))
        )
        asking = self._controls.questions * known.asking[row] if opens else 0
        return float(self._weights[row] + asking) - self._controls.repetition * again

    def score(self, reply: str) -> float:
        """The mean weight of a finished reply's words, for where there are no logits to steer."""
        total, before = 0.0, list[str]()
        for sentence in sentences(reply):
            for place, word in enumerate(words(sentence)):
                total += self.weight(before, word, opens=place == 0)
                before.append(word)
        return total / max(len(before), 1)
