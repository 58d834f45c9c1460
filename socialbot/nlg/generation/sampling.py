"""Choose each next token from its logits. Nothing here depends on what computed them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from socialbot.nlg.generation.ending import MAX_TOKENS, whole_sentences
from socialbot.nlg.generation.prompt import Prompt
from socialbot.nlg.generation.runtime import Logits, Tokens
from socialbot.nlg.generation.steering import Steering
from socialbot.text import words

_POOL = 64  # the likeliest tokens, among which the controls and the nucleus choose
_TAKEN = 1.0  # off an opening's logit for each sample that has it, so that the samples differ
_SPACES = "Ġ▁"  # how byte-level and SentencePiece vocabularies write a space


@dataclass(frozen=True)
class Sample:
    """One reply, as far as it has got."""

    number: int
    openings: Sequence[Tokens]
    """What is left of the openings that it may still be in the middle of."""
    tokens: Tokens = ()
    text: str = ""
    said: Sequence[str] = ()
    """Its finished sentences."""
    total: float = 0.0
    """The log probability of its tokens, plus what the controls added."""
    done: bool = False

    @property
    def score(self) -> float:
        return self.total / max(len(self.tokens), 1)

    @property
    def is_held(self) -> bool:
        return bool(self.openings) and all(self.openings)


class Search:
    """The replies to one prompt. Call `advance` with logits for `live` until that is empty."""

    def __init__(
        self, prompt: Prompt, tokenizer: Tokenizer, stops: Collection[int], count: int, seed: int
    ) -> None:
        self._tokenizer, self._stops = tokenizer, stops
        self._sentences, self._decoding = prompt.sentences, prompt.decoding
        self._steering = Steering(prompt)
        self._openings = {
            place: [self._encode(f" {opening}" if place else opening) for opening in choices]
            for place, choices in enumerate(prompt.openings)
        }
        self._taken: Counter[Tokens] = Counter()
        self._width = 1 if self._decoding.method == "greedy" else count
        self._draws = self._decoding.method in ("top_k", "nucleus")
        starts = range(count if self._draws else min(count, 1))
        self._random = [np.random.default_rng([seed % 2**64, number]) for number in starts]
        self._finished: list[Sample] = []
        self.live = [Sample(number, self._openings.get(0, [])) for number in starts]

    def advance(self, logits: Logits) -> None:
        rows = list(zip(self.live, logits, strict=True))
        longer = [self._draw(*row) for row in rows] if self._draws else self._best(rows)
        self._finished += [sample for sample in longer if sample.done]
        self.live = [sample for sample in longer if not sample.done]

    def replies(self) -> list[str]:
        """The best first. One that was cut short gives the sentences that it had finished."""
        samples = sorted([*self._finished, *self.live], key=lambda sample: -sample.score)
        return list(dict.fromkeys(" ".join(sample.said) for sample in samples if sample.said))

    def _best(self, rows: Sequence[tuple[Sample, Logits]]) -> list[Sample]:
        """A step of beam search. A finished reply keeps its place, so the beam narrows."""
        options = [
            (sample, int(token), float(score))
            for sample, logits in rows
            for token, score in zip(*self._options(sample, logits), strict=True)
        ]
        options.sort(key=lambda option: -option[0].total - option[2])
        return [self._then(*option) for option in options[: self._width - len(self._finished)]]

    def _draw(self, sample: Sample, logits: Logits) -> Sample:
        tokens, scores = self._options(sample, logits)
        odds = scores.copy()
        if sample.is_held:
            odds -= [_TAKEN * self._taken[*sample.tokens, token] for token in tokens]
        order = np.argsort(-odds, kind="stable")
        mass = np.cumsum(np.exp((odds[order] - odds.max()) / self._decoding.temperature))
        if sample.is_held:
            reach = mass[-1]
        elif self._decoding.method == "top_k":
            reach = mass[: self._decoding.top_k][-1]
        else:
            reach = mass[np.searchsorted(mass, self._decoding.top_p * mass[-1])]
        chosen = order[np.searchsorted(mass, self._random[sample.number].random() * reach)]
        self._taken[*sample.tokens, tokens[chosen]] += 1
        return self._then(sample, int(tokens[chosen]), float(scores[chosen]))

    def _options(self, sample: Sample, logits: Logits) -> tuple[list[int], NDArray[np.float64]]:
        """The tokens that may come next, and the steered log probability of each."""
        pool = min(max(_POOL, self._decoding.top_k), len(logits))
        likeliest = sorted(np.argpartition(logits, -pool)[-pool:].tolist())
        tokens = sorted({rest[0] for rest in sample.openings}) if sample.is_held else likeliest
        scores = logits[tokens].astype(np.float64) - np.logaddexp.reduce(logits[likeliest])
        before, opens = words(sample.text), sample.text.strip() == " ".join(sample.said)
        for place, token in enumerate(tokens):
            piece = self._tokenizer.id_to_token(token) or ""
            word = piece.lstrip(_SPACES).lower()
            if word.isalpha() and (piece[0] in _SPACES or not before):
                scores[place] += self._steering.weight(before, word, opens)
        return tokens, scores

    def _then(self, sample: Sample, token: int, score: float) -> Sample:
        tokens = (*sample.tokens, token)
        text = self._tokenizer.decode(tokens)
        said = whole_sentences(text, self._sentences)
        if len(said) > len(sample.said):
            openings = self._openings.get(len(said), [])
        else:
            openings = [rest[1:] for rest in sample.openings if rest[:1] == (token,)]
        done = (
            token in self._stops
            or len(tokens) >= MAX_TOKENS
            or len(said) == self._sentences
            or text.endswith("?")
            or "\n" in text.lstrip()
        )
        return Sample(sample.number, openings, tokens, text, said, sample.total + score, done)

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)
