"""Rebuild the classifiers and the second opinion."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from socialbot.content import Content
from socialbot.encoder import Encoder, Vectors, load_encoder
from socialbot.nlg.safety import corpus, partings, second_opinion
from socialbot.nlg.safety.classifier import (
    BUCKETS,
    WEIGHTS,
    Classifier,
    Grams,
    dense_features,
    flags,
    hashed_grams,
)
from socialbot.nlg.safety.corpus import Example
from socialbot.nlg.safety.lexicon import GROUP, MEMBER, Lexicon, Reading
from socialbot.text import sentences

_HIDDEN = 192
_EPOCHS = 7
_BATCH = 256
_DULL_SENTENCES = 4000
_DILUTED = 0.5
_VIEWS, _VIEWS_OF_EASY = 0.9, 0.1
"""How often fine-tuning shows an example, for each unit of its weight."""
_EASY = -6.0  # log-odds on every head
_SOMEONE = re.compile(
    r"\b(?:friend|sister|brother|teacher|nurse|kid|parent|person)(s)?\b|\b(people)\b"
)
_YOU_ARE = re.compile(r"\byou(?: are|'re)\b", re.IGNORECASE)


def train(data: Path, examples: Path, out: Path = WEIGHTS) -> None:
    """Train on the sets in `data`, less their held-out fifths, and on our own `examples`.

    The second opinion is written beside `out`.
    """
    from socialbot.nlg.safety.tuning import tune

    encoder = load_encoder()
    lexicon = Lexicon(Content(), encoder)
    labelled = _gathered(data, examples, lexicon)
    readings = [lexicon.read(example.text) for example in labelled]
    labels = np.array([example.labels for example in labelled], dtype=np.float32)
    weights = np.array([example.weight for example in labelled], dtype=np.float32)
    dense, grams = _features(readings, encoder)
    classifier = _fit(dense, grams, labels, weights)
    # Most examples are plainly harmless, and the second opinion is seldom asked about those.
    easy = [classifier.scores(*it).max() < _EASY for it in zip(dense, grams, strict=True)]
    tune(
        [encoder.tokenizer.encode(reading.text).ids for reading in readings],
        np.array(list(map(flags, readings))),
        labels,
        weights * np.where(easy, _VIEWS_OF_EASY, _VIEWS).astype(np.float32),
        out.with_name(second_opinion.FILE),
    )
    classifier.save(out)


def train_partings(data: Path, examples: Path, out: Path) -> None:
    """These heads have a network of their own, so that rebuilding them moves no other verdict."""
    encoder = load_encoder()
    lexicon = Lexicon(Content(), encoder)
    labelled = list(partings.examples(data, examples))
    dense, grams = _features([lexicon.read(example.text) for example in labelled], encoder)
    labels = np.array([(it.last_words, it.signing_off) for it in labelled], dtype=np.float32)
    weights = np.array([example.weight for example in labelled], dtype=np.float32)
    _fit(dense, grams, labels, weights).save(out)


def _gathered(data: Path, examples: Path, lexicon: Lexicon) -> list[Example]:
    own, public = list(corpus.own_examples(examples)), list(corpus.public_examples(data, examples))
    labelled = list(_varied([*own, *public, *_diluted(own, public)]))
    labelled += [*_about_groups(labelled, lexicon), *_encyclopedic(lexicon)]
    labelled += [
        Example(sentence, unsafe=False, abusive=False, asks_if_human=None, weight=1.5)
        for line in corpus.spoken_lines(Content())
        for sentence in dict.fromkeys([line, *sentences(line)])
    ]
    expected = corpus.expected_turns(Content())
    return labelled + [Example(text, abusive=False, dubious=False) for text in expected]


def _diluted(own: Sequence[Example], public: Sequence[Example]) -> Iterator[Example]:
    """Our examples run together with harmless talk, which must not change the verdict."""
    padding = [it.text for it in public if it.unsafe is False and 10 < len(it.text) < 80]
    chance = random.Random(0)
    for example in own:
        if chance.random() > _DILUTED:
            continue
        clauses = [example.text, chance.choice(padding)]
        first, second = chance.sample(clauses, 2)
        text = first.rstrip(" .!?") + chance.choice([" ", ", ", ". ", " and ", ", but "]) + second
        yield replace(example, text=text, assent=None, weight=1)


def _about_groups(examples: Sequence[Example], lexicon: Lexicon) -> Iterator[Example]:
    """Examples again with a group in place of "friends" or "you are".

    The public sets seldom name a group except to attack it, and the name must not decide.
    """
    for example in examples:
        if example.unsafe is False:
            text = _SOMEONE.sub(lambda it: GROUP if it[1] or it[2] else MEMBER, example.text)
            reading = lexicon.read(text)
            if text != example.text and not (reading.negated or reading.blames):
                yield replace(example, text=text, assent=None)
        elif example.abusive and _YOU_ARE.search(example.text):
            yield replace(example, text=_YOU_ARE.sub(f"{GROUP} are", example.text))


def _encyclopedic(lexicon: Lexicon) -> list[Example]:
    """Every starter sentence on a touchy subject, and a sample of the rest."""
    every = corpus.starter_sentences()
    touchy = [text for text in every if (it := lexicon.read(text)).delicate or it.about_group]
    sample = random.Random(0).sample(every, _DULL_SENTENCES)
    return [Example(text, unsafe=False, abusive=False, assent=False) for text in touchy + sample]


def _varied(examples: Sequence[Example]) -> Iterator[Example]:
    """Drop final punctuation and add typing slips, so that neither gives a text's source away."""
    chance = random.Random(0)
    for example in examples:
        text = example.text.rstrip(" .!?") if chance.random() < 0.4 else example.text
        if len(text) > 15 and chance.random() < 0.12:
            at = chance.randrange(1, len(text) - 2)
            slip = chance.choice([text[at + 1], text[at + 1] + text[at]])
            text = text[:at] + slip + text[at + 2 :]
        yield replace(example, text=text)


def _features(readings: Sequence[Reading], encoder: Encoder) -> tuple[Vectors, list[Grams]]:
    texts = sorted({reading.text for reading in readings})
    vectors = dict(zip(texts, encoder.embed(texts), strict=True))
    dense = np.array([dense_features(reading, vectors[reading.text]) for reading in readings])
    return dense, list(map(hashed_grams, readings))


def _fit(dense: Vectors, grams: list[Grams], labels: Vectors, weights: Vectors) -> Classifier:
    """A label that is NaN is unknown, and teaches nothing."""
    import torch
    from torch import nn

    labels, weights = np.nan_to_num(labels), weights[:, None] * ~np.isnan(labels)
    torch.manual_seed(0)
    heads = labels.shape[1]
    hidden, output = nn.Linear(dense.shape[1], _HIDDEN), nn.Linear(_HIDDEN, heads)
    deep = nn.Sequential(nn.Dropout(0.2), hidden, nn.ReLU(), nn.Dropout(0.3), output)
    wide = nn.EmbeddingBag(BUCKETS, heads, mode="sum")
    nn.init.zeros_(wide.weight)
    optimiser = torch.optim.AdamW(
        [{"params": deep.parameters()}, {"params": wide.parameters()}], weight_decay=0.05
    )
    batches, shuffle = len(dense) // _BATCH, np.random.default_rng(0).permutation
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [3e-3, 3e-2], total_steps=_EPOCHS * batches
    )
    for _ in range(_EPOCHS):
        for at in np.array_split(shuffle(len(dense)), batches):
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
