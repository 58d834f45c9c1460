"""Fine-tune MiniLM into the second opinion. Only training imports this, for it imports torch."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModel

from socialbot.encoder import WIDTH, Vectors
from socialbot.knowledge.convert import export

_BASE = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_RATE, _RATE_OF_NEW_LAYERS = 1.2e-4, 1e-3
_WORDS_HIDDEN = 0.06
_BATCH, _BATCHES_SORTED = 48, 12


class _Network(nn.Module):
    def __init__(self, layers: nn.Module, flags: int, heads: int) -> None:
        super().__init__()
        self.layers = layers
        self.marks = nn.Linear(flags, WIDTH, bias=False)
        self.heads = nn.Linear(WIDTH + flags, heads)
        nn.init.zeros_(self.marks.weight)

    def forward(self, tokens: Tensor, flags: Tensor, real: Tensor | None = None) -> Tensor:
        """`real` is 0 for padding, and 1 elsewhere."""
        real = torch.ones_like(tokens[..., 0]) if real is None else real
        marked = tokens + self.marks(flags)[:, None] / 4
        read = self.layers(marked, (real[:, None, None] - 1) * 1e4).last_hidden_state
        mean = (read * real[..., None]).sum(1) / real.sum(1, keepdim=True)
        scores: Tensor = self.heads(torch.cat([mean, flags], 1))
        return scores


def tune(
    ids: Sequence[Sequence[int]], flags: Vectors, labels: Vectors, views: Vectors, out: Path
) -> None:
    """`labels` has NaN where a head has none. `views` says how often to show each example."""
    torch.manual_seed(0)
    bert = AutoModel.from_pretrained(_BASE, revision=_REVISION, attn_implementation="eager").eval()
    network = _Network(bert.encoder, flags.shape[1], labels.shape[1])
    new = [*network.marks.parameters(), *network.heads.parameters()]
    optimiser = torch.optim.AdamW(
        [{"params": bert.encoder.parameters()}, {"params": new}], fused=True
    )
    batches = list(_batches(ids, views))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [_RATE, _RATE_OF_NEW_LAYERS],
        len(batches),
        pct_start=0.06,
        anneal_strategy="linear",
    )
    has_bfloat16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    for batch in batches:
        padded = nn.utils.rnn.pad_sequence([torch.tensor(ids[at]) for at in batch], True)
        # Blanking a few words keeps it from learning an example by one of them.
        kept = torch.rand(*padded.shape, 1) > _WORDS_HIDDEN
        tokens = bert.embeddings(padded).detach() * kept
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            scores = network(tokens, torch.from_numpy(flags[batch]), (padded != 0).float())
        wanted = torch.from_numpy(labels[batch])
        loss = nn.functional.binary_cross_entropy_with_logits(
            scores.float(), wanted.nan_to_num(), ~wanted.isnan()
        )
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
    sample = {"tokens": torch.zeros(1, 16, WIDTH), "flags": torch.from_numpy(flags[:1])}
    export(network, sample, ["tokens"], out)


def _batches(ids: Sequence[Sequence[int]], views: Vectors) -> Iterator[list[int]]:
    """Texts of like length go together, which spares padding."""
    chance = random.Random(0)
    shown = [at for at, count in enumerate(views) for _ in range(int(count + chance.random()))]
    chance.shuffle(shown)
    for start in range(0, len(shown), size := _BATCH * _BATCHES_SORTED):
        run = sorted(shown[start : start + size], key=lambda at: len(ids[at]))
        batches = [run[at : at + _BATCH] for at in range(0, len(run), _BATCH)]
        yield from chance.sample(batches, len(batches))
