"""Rebuild the vocabulary and the ranker. A fifth of each data set, by hash, is never read here."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar
from zlib import crc32

import numpy as np
from pydantic import BaseModel

from socialbot.encoder import Vectors, load_encoder
from socialbot.errors import ContentError
from socialbot.nlg.ranking import ranker, vocabulary
from socialbot.nlg.ranking.fitting import RIVALS, Choice, fit, save
from socialbot.nlg.ranking.ranker import TURNS, Reading, context, matches, read
from socialbot.nlg.ranking.vocabulary import Vocabulary
from socialbot.text import words

_SENTENCE = re.compile(r"([\w']+)[^.!?]*([.!?]|$)")  # Persona-Chat has no capitals to split at
_WORDS, _WORD_WIDTH = 10_000, 128


class Row(BaseModel):
    id: str


class Said(BaseModel):
    speaker: str
    text: str
    candidates: list[str] = []


class Dialogue(Row):
    persona: list[str] | None = None
    turns: list[Said]


class Labelled(Row):
    text: str
    label: str


R = TypeVar("R", bound=Row)
Embed = Callable[[Sequence[str]], Vectors]


def split(path: Path, shape: type[R], *, held_out: bool) -> list[R]:
    if not path.is_file():
        raise ContentError(path, "there is no such file.")
    with gzip.open(path, "rt", encoding="utf-8") as file:
        rows = [shape.model_validate(json.loads(line)) for line in file]
    return [row for row in rows if (crc32(row.id.encode()) % 5 == 0) == held_out]


def train(data: Path, out: Path = ranker.WEIGHTS.parent, embed: Embed | None = None) -> None:
    """Write both files into the folder `out`. `data` holds chat/ and style/."""
    embed = embed or load_encoder().embed
    corpora = [
        split(data / "chat" / f"{name}.jsonl.gz", Dialogue, held_out=False)
        for name in ("personachat", "topical_chat")
    ]
    requests = split(data / "style" / "politeness.jsonl.gz", Labelled, held_out=False)
    chat = [turn.text for corpus in corpora for dialogue in corpus for turn in dialogue.turns]
    _write_vocabulary(chat, requests, embed, out / vocabulary.WEIGHTS.name)
    known = Vocabulary(out / vocabulary.WEIGHTS.name)
    # Persona-Chat is the nearer to everyday talk, so it is used twice, with different rivals.
    draws = [(corpora[0], Random(0)), (corpora[0], Random(1)), (corpora[1], Random(0))]
    choices = [choice for draw in draws for choice in _choices(*draw, known, embed)]
    save(fit(choices), out / ranker.WEIGHTS.name)


def _write_vocabulary(chat: list[str], requests: list[Labelled], embed: Embed, path: Path) -> None:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    counts = Counter(word for text in chat for word in sorted(set(words(text))))
    known = [word for word, _ in counts.most_common(_WORDS) if len(word) <= 16]
    idf = -np.log([counts[word] for word in known])

    sure = [request for request in requests if request.label != "neutral"]
    bags = CountVectorizer(analyzer=words, vocabulary=known, binary=True)
    courtesy = LogisticRegression(C=0.3, fit_intercept=False, max_iter=1000).fit(
        bags.transform([each.text for each in sure]), [each.label == "polite" for each in sure]
    )

    spoken = [found for text in chat for found in _SENTENCE.findall(text.lower())]
    opened = Counter(word for word, _ in spoken)
    asked = Counter(word for word, mark in spoken if mark == "?")

    vectors = embed(known)
    vectors = vectors - vectors.mean(axis=0)
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][:_WORD_WIDTH].T
    vectors = np.round(vectors / np.abs(vectors).max(axis=1, keepdims=True) * 127)
    np.savez_compressed(
        path,
        words=["", *known],
        rarity=np.array([1, *(idf - idf.min()) / np.ptp(idf)], np.float16),
        courtesy=np.array([0, *courtesy.coef_[0]], np.float16),
        asking=np.array([0, *(asked[word] / (opened[word] + 10) for word in known)], np.float16),
        vectors=np.pad(vectors, [(1, 0), (0, 0)]).astype(np.int8),
    )


def _choices(
    corpus: list[Dialogue], random: Random, known: Vocabulary, embed: Embed
) -> Iterator[Choice]:
    def read_all(texts: Sequence[str]) -> list[Reading]:
        return [read(*pair, known) for pair in zip(texts, embed(texts), strict=True)]

    talks = [read_all([turn.text for turn in dialogue.turns]) for dialogue in corpus]
    everything = [reading for talk in talks for reading in talk]
    by_rarity = sorted(everything, key=lambda reading: float(known.rarity[reading.rows].sum()))
    bland = by_rarity[: len(everything) // 20]
    for dialogue, talk in zip(corpus, talks, strict=True):
        persona = read_all(dialogue.persona or [])
        for at in range(1, len(talk)):
            turns = talk[max(at - TURNS, 0) : at]
            # One rival is an earlier turn and one is bland, so that neither kind scores well.
            replies = [talk[at], random.choice(turns), random.choice(bland)]
            replies += random.sample(everything, RIVALS - 2)
            own = persona if dialogue.turns[at].speaker == "bot" else []
            yield Choice(context(turns), replies, matches(turns, own, replies, known))
