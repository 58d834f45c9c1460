"""Train the network that `socialbot.nlu.tagger` runs."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
import torch
from torch import Tensor, nn

from socialbot.nlu.reading import FEATURES, Reading

Targets: TypeAlias = Mapping[str, Sequence[Collection[str]]]
"""For each head, the labels that each word may have. A missing head or no label teaches nothing."""

_BATCH_WORDS = 400
_WIDTH = 256
_STATE = 128


@dataclass(frozen=True)
class Plan:
    heads: Mapping[str, Sequence[str]]
    layers: int
    epochs: int
    least_steps: int = 0
    emphasis: Mapping[str, float] | None = None
    """How much each head's loss counts, where that is not 1."""


class _Network(nn.Module):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.first = nn.Linear(FEATURES, _WIDTH)
        between = 0.2 if plan.layers > 1 else 0
        self.lstm = nn.LSTM(_WIDTH, _STATE, plan.layers, bidirectional=True, dropout=between)
        self.last = nn.Linear(2 * _STATE, sum(map(len, plan.heads.values())))

    def forward(self, features: Tensor) -> Tensor:
        # One mask for a whole sentence is as good as one for each word, and far quicker to draw.
        def drop(values: Tensor, share: float) -> Tensor:
            return values * nn.functional.dropout(torch.ones_like(values[:1]), share)

        states, _ = self.lstm(drop(self.first(drop(features, 0.2)).relu(), 0.1))
        scores: Tensor = self.last(drop(states, 0.2))
        return scores


def fit(lessons: Iterable[tuple[Reading, Targets]], plan: Plan, out: Path) -> None:
    by_length = defaultdict(list)
    for reading, targets in lessons:
        if count := len(reading.words):
            features = torch.from_numpy(reading.features).half()
            by_length[count].append((features, _allowed(count, targets, plan)))
    chance = random.Random(0)

    def batches() -> list[list[tuple[Tensor, Tensor]]]:
        made = []
        for length, rows in by_length.items():
            chance.shuffle(rows)
            size = max(1, min(64, _BATCH_WORDS // length))
            made += [rows[start : start + size] for start in range(0, len(rows), size)]
        return chance.sample(made, len(made))

    schedule: list[list[tuple[Tensor, Tensor]]] = []
    steps = max(plan.epochs * len(batches()), plan.least_steps)
    while len(schedule) < steps:
        schedule += batches()
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        network = _Network(plan)
        optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
        rate = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, len(schedule), pct_start=0.1)
        for batch in schedule:
            features, allowed = (torch.stack(part, dim=1) for part in zip(*batch, strict=True))
            optimiser.zero_grad()
            _loss(network(features.float()), allowed, plan).backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            rate.step()
    _save(network, plan, out)


def _allowed(count: int, targets: Targets, plan: Plan) -> Tensor:
    heads = []
    for head, labels in plan.heads.items():
        mask = np.ones((count, len(labels)), dtype=bool)
        for row, wanted in enumerate(targets.get(head, ())):
            if wanted:
                mask[row] = False
                mask[row, [labels.index(label) for label in wanted]] = True
        heads.append(mask)
    return torch.from_numpy(np.hstack(heads))


def _loss(scores: Tensor, allowed: Tensor, plan: Plan) -> Tensor:
    """The negative log of the probability that goes to allowed labels."""
    sizes = [len(labels) for labels in plan.heads.values()]
    total = torch.zeros(())
    heads = zip(plan.heads, scores.split(sizes, -1), allowed.split(sizes, -1), strict=True)  # type: ignore[no-untyped-call]
    for head, own, mask in heads:
        missed = own.logsumexp(-1) - own.masked_fill(~mask, -1e4).logsumexp(-1)
        total = total + missed.sum() * (plan.emphasis or {}).get(head, 1.0)
    return total / _BATCH_WORDS


def _save(network: _Network, plan: Plan, out: Path) -> None:
    held = {name: value.numpy() for name, value in network.state_dict().items()}

    def both(kind: str, layer: int) -> np.ndarray:
        return np.stack([held[f"lstm.{kind}_l{layer}{way}"].T for way in ("", "_reverse")])

    weights = {
        "in": held["first.weight"].T,
        "in.bias": held["first.bias"],
        "out": held["last.weight"].T,
        "out.bias": held["last.bias"],
    }
    for layer in range(plan.layers):
        weights[f"{layer}.input"] = both("weight_ih", layer)
        weights[f"{layer}.recurrent"] = both("weight_hh", layer)
        weights[f"{layer}.bias"] = (both("bias_ih", layer) + both("bias_hh", layer))[:, None]
    arrays = {name: np.ascontiguousarray(value, np.float16) for name, value in weights.items()}
    labels = {f"labels.{head}": np.array(labels) for head, labels in plan.heads.items()}
    np.savez(out, allow_pickle=False, **arrays, **labels)
