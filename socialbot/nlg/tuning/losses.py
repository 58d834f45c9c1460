"""The training objectives, and the tokens that unlikelihood applies to."""

from collections.abc import Collection, Sequence

import torch
from torch import Tensor

_NEARLY_CERTAIN = -1e-6  # keeps log(1 - p) finite


def likelihood(log_probs: Tensor) -> Tensor:
    """The sum of -log p, given the log probabilities of the tokens that are wanted."""
    return -log_probs.sum()


def unlikelihood(log_probs: Tensor) -> Tensor:
    """The sum of -log(1 - p), given those of the tokens that are not (Welleck et al. 2019)."""
    return -torch.log(-torch.expm1(log_probs.clamp(max=_NEARLY_CERTAIN))).sum()


def choice(scores: Tensor) -> Tensor:
    """-log of the chance of picking the first score's reply from all (Wolf et al. 2019)."""
    return -scores.log_softmax(0)[0]


def used_tokens(before: Collection[int], reply: Sequence[int]) -> list[set[int]]:
    """For each position, the tokens that have been used already, less the one that is right."""
    return [{*before, *reply[:at]} - {token} for at, token in enumerate(reply)]


def repeated_ngrams(
    before: Sequence[Sequence[int]], reply: Sequence[int], size: int = 4
) -> list[set[int]]:
    """For each position, its token if that is in an n-gram from earlier in the reply or before."""
    seen = {tuple(text[at : at + size]) for text in before for at in range(len(text) - size + 1)}
    repeats: set[int] = set()
    for at in range(len(reply) - size + 1):
        if (ngram := tuple(reply[at : at + size])) in seen:
            repeats.update(range(at, at + size))
        seen.add(ngram)
    return [{token} if at in repeats else set() for at, token in enumerate(reply)]
