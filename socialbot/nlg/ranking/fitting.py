"""Fit the ranker's weights to choices among replies, from nothing or from earlier weights."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

import numpy as np

from socialbot.encoder import Vectors
from socialbot.errors import ContentError
from socialbot.nlg.ranking.ranker import Reading

Weights: TypeAlias = Mapping[str, Vectors]

RIVALS = 19

_WIDTH, _HIDDEN = 96, 48
_EPOCHS, _DROPOUT = 8, 0.45


@dataclass(frozen=True)
class Pace:
    batch: int
    rate: float
    decay: float


_ANEW = Pace(batch=256, rate=0.01, decay=0.6)
_ONWARD = Pace(batch=64, rate=0.003, decay=0.6)


@dataclass(frozen=True, eq=False)
class Choice:
    """The first reply is the one to choose or, unless it `is_good`, the one to avoid."""

    context: Vectors
    replies: list[Reading]
    features: Vectors
    is_good: bool = True


def fit(choices: Sequence[Choice], start: Weights | None = None) -> Weights:
    """With a `start`, what is learned and decays is the change, so a few examples move little."""
    import torch
    from torch.nn.functional import dropout

    torch.manual_seed(0)
    rows = {choice.replies[0]: None for choice in choices}
    rows |= {reply: None for choice in choices for reply in choice.replies}
    places = {reply: place for place, reply in enumerate(rows)}
    cued = torch.tensor(np.stack([reply.cued for reply in places]))
    offered = torch.tensor([[places[reply] for reply in choice.replies] for choice in choices])
    contexts = torch.tensor(np.stack([choice.context for choice in choices]))
    features = torch.tensor(np.stack([choice.features for choice in choices]))
    is_good = torch.tensor([choice.is_good for choice in choices])

    shapes = {
        "context": (_WIDTH, contexts.shape[1]),
        "reply": (_WIDTH, cued.shape[1]),
        "hidden": (_HIDDEN, features.shape[2]),
        "bias": (_HIDDEN,),
        "out": (_HIDDEN,),
    }
    pace, spread = (_ONWARD, 0.0) if start else (_ANEW, 0.05)
    base = {name: torch.tensor(start[name] if start else 0.0) for name in shapes}
    change = {name: (spread * torch.randn(size)).requires_grad_() for name, size in shapes.items()}
    optimiser = torch.optim.AdamW(change.values(), weight_decay=pace.decay)
    orders = [torch.randperm(len(choices)) for _ in range(_EPOCHS)]
    batches = [batch for order in orders for batch in torch.split(order, pace.batch)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, pace.rate, total_steps=len(batches))
    for batch in batches:
        weights = {name: base[name] + change[name] for name in shapes}
        wanted = dropout(contexts[batch], _DROPOUT) @ weights["context"].T @ weights["reply"]
        fits = (cued[offered[batch]] @ dropout(wanted, _DROPOUT)[..., None])[..., 0]
        hidden = (features[batch] @ weights["hidden"].T + weights["bias"]).relu()
        chances = (fits + hidden @ weights["out"]).log_softmax(dim=1)
        right = torch.where(is_good[batch], chances[:, 0], chances[:, 1:].logsumexp(dim=1))
        optimiser.zero_grad()
        torch.autograd.backward(-right.mean())
        optimiser.step()
        schedule.step()
    # Rounded as they are stored, so that what is measured is what a bot will use.
    return {name: (base[name] + change[name]).detach().half().float().numpy() for name in shapes}


def save(weights: Weights, path: Path) -> None:
    """A reader finds the old file or the new one, and never a part."""
    halves = {name: array.astype(np.float16) for name, array in weights.items()}
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent, prefix=".ranker-") as folder:
            with (partial := Path(folder, path.name)).open("wb") as file:
                np.savez(file, allow_pickle=False, **halves)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
    except OSError as error:
        raise ContentError(path, f"cannot be written ({error.strerror}).") from None
