"""Rebuild the classifier's weights."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from socialbot.content import Content
from socialbot.encoder import Encoder, Vectors, load_encoder
from socialbot.nlg.safety import corpus
from socialbot.nlg.safety.classifier import (
    BUCKETS,
    WEIGHTS,
    Classifier,
    Grams,
    Head,
    dense_features,
    hashed_grams,
)
from socialbot.nlg.safety.corpus import Example
from socialbot.nlg.safety.lexicon import Lexicon

_HIDDEN = 192
_EPOCHS = 8
_BATCH = 256
_DULL_SENTENCES = 4000


def train(data: Path, examples: Path, out: Path = WEIGHTS) -> None:
    """Train on the sets in `data`, less their held-out fifths, and on our own `examples`."""
    encoder = load_encoder()
    lexicon = Lexicon(Content(), encoder)
    labelled = list(_varied([*corpus.own_examples(examples), *corpus.public_examples(data)]))
    labelled += _encyclopedic(lexicon)
    _fit(*_features(labelled, lexicon, encoder)).save(out)


def _encyclopedic(lexicon: Lexicon) -> list[Example]:
    """Every starter sentence on a touchy subject, and a sample of the rest."""
    every = corpus.starter_sentences()
    touchy = [text for text in every if (it := lexicon.read(text)).delicate or it.about_group]
    sample = random.Random(0).sample(every, _DULL_SENTENCES)
    return [Example(text, unsafe=False, abusive=False, assent=False) for text in touchy + sample]


def _varied(examples: Sequence[Example]) -> Iterator[Example]:
    """Drop final punctuation and add typing slips, so that neither gives a text's source away."""
    for example in examples:
        chance = random.Random(example.text)
        text = example.text.rstrip(" .!?") if chance.random() < 0.4 else example.text
        if len(text) > 15 and chance.random() < 0.12:
            at = chance.randrange(1, len(text) - 2)
            slip = chance.choice([text[at + 1], text[at + 1] + text[at]])
            text = text[:at] + slip + text[at + 2 :]
        yield replace(example, text=text)


def _features(
    examples: Sequence[Example], lexicon: Lexicon, encoder: Encoder
) -> tuple[Vectors, list[Grams], Vectors, Vectors]:
    readings = [lexicon.read(example.text) for example in examples]
    texts = sorted({reading.text for reading in readings})
    vectors = dict(zip(texts, encoder.embed(texts), strict=True))
    dense = np.array([dense_features(reading, vectors[reading.text]) for reading in readings])
    labels = np.array([[e.unsafe, e.abusive, e.assent] for e in examples], dtype=np.float32)
    weights = np.array([[e.weight] for e in examples], dtype=np.float32) * ~np.isnan(labels)
    return dense, list(map(hashed_grams, readings)), np.nan_to_num(labels), weights


def _fit(dense: Vectors, grams: list[Grams], labels: Vectors, weights: Vectors) -> Classifier:
    import torch
    from torch import nn

    torch.manual_seed(0)
    hidden, output = nn.Linear(dense.shape[1], _HIDDEN), nn.Linear(_HIDDEN, len(Head))
    deep = nn.Sequential(nn.Dropout(0.2), hidden, nn.ReLU(), nn.Dropout(0.3), output)
    wide = nn.EmbeddingBag(BUCKETS, len(Head), mode="sum")
    nn.init.zeros_(wide.weight)
    optimiser = torch.optim.AdamW(
        [{"params": deep.parameters()}, {"params": wide.parameters()}], weight_decay=0.05
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [3e-3, 3e-2], total_steps=_EPOCHS * -(-len(dense) // _BATCH)
    )
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(dense)).split(_BATCH):
            at = batch.numpy()
            sizes = torch.tensor([len(grams[row]) for row in at])
            bags = torch.from_numpy(np.concatenate([grams[row] for row in at]))
            scores = wide(bags, sizes.cumsum(0) - sizes) / sizes.sqrt()[:, None]
            scores += deep(torch.from_numpy(dense[at]))
            loss = nn.functional.binary_cross_entropy_with_logits(
                scores, torch.from_numpy(labels[at]), torch.from_numpy(weights[at])
            )
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
    arrays = (hidden.weight.T, hidden.bias, output.weight.T, output.bias, wide.weight)
    return Classifier(*(array.detach().numpy() for array in arrays))
