"""Choose each next token from its logits. Nothing here depends on what computed them."""

from collections import Counter
from collections.abc import Collection

import numpy as np
from tokenizers import Tokenizer

from socialbot.nlg.generation.ending import MAX_TOKENS, whole_sentences
from socialbot.nlg.generation.prompt import Prompt
from socialbot.nlg.generation.runtime import Branch, Logits

_TEMPERATURE = 0.45
_TOP_P = 0.9
_TOP_K = 40
_TAKEN = 1.0  # off an opening's logit for each sample that has it, so that the samples differ


class Plan:
    """What the samples for one prompt have in common."""

    def __init__(self, prompt: Prompt, tokenizer: Tokenizer, stops: Collection[int]) -> None:
        self.tokenizer = tokenizer
        self.stops = stops
        self.sentences = prompt.sentences
        self.taken: Counter[tuple[int, ...]] = Counter()
        self._openings = {
            place: [self._encode(f" {words}" if place else words) for words in choices]
            for place, choices in enumerate(prompt.openings)
        }

    def openings(self, place: int) -> list[list[int]]:
        return self._openings.get(place, [])

    def _encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)


class Sample:
    """One reply as it grows."""

    def __init__(self, plan: Plan, random: np.random.Generator) -> None:
        self.branch: Branch = ()
        self.tokens: list[int] = []
        self.said: list[str] = []
        """Its finished sentences."""
        self.done = False
        self._surprise = 0.0
        self._plan = plan
        self._random = random
        self._openings = plan.openings(0)

    @property
    def surprise(self) -> float:
        """How unlikely the model finds its tokens, on average."""
        return self._surprise / max(len(self.tokens), 1)

    def advance(self, logits: Logits) -> None:
        token = self._choose(logits)
        self.tokens.append(token)
        self._plan.taken[*self.tokens] += 1
        peak = logits.max()
        self._surprise += float(np.log(np.exp(logits - peak).sum()) + peak - logits[token])
        self._openings = [rest[1:] for rest in self._openings if rest[:1] == [token]]
        text = self._plan.tokenizer.decode(self.tokens)
        before, self.said = self.said, whole_sentences(text, self._plan.sentences)
        if len(self.said) > len(before):
            self._openings = self._plan.openings(len(self.said))
        self.done = (
            token in self._plan.stops
            or len(self.tokens) >= MAX_TOKENS
            or len(self.said) == self._plan.sentences
            or text.endswith("?")
            or "\n" in text.lstrip()
        )

    def _choose(self, logits: Logits) -> int:
        if self._openings and all(self._openings):
            allowed = np.unique([rest[0] for rest in self._openings])
            taken = np.array([self._plan.taken[*self.tokens, token] for token in allowed])
            return int(allowed[self._draw(logits[allowed] - _TAKEN * taken, 1.0)])
        likeliest = np.sort(np.argpartition(logits, -_TOP_K)[-_TOP_K:])
        return int(likeliest[self._draw(logits[likeliest], _TOP_P)])

    def _draw(self, logits: Logits, nucleus: float) -> int:
        order = np.argsort(-logits, kind="stable")
        mass = np.cumsum(np.exp((logits[order] - logits.max()) / _TEMPERATURE, dtype=np.float64))
        reach = mass[np.searchsorted(mass, nucleus * mass[-1])]
        return int(order[np.searchsorted(mass, self._random.random() * reach)])
