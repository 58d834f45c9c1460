"""Score replies to a conversation. It was trained to tell the real next turn from 19 others.

Two projections of sentence vectors learn what answers what. A small network adds how closely the
reply's meaning and words match each part of the conversation, and the speaker's persona.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from socialbot.encoder import Vectors
from socialbot.nlg.ranking.vocabulary import Vocabulary, load_vocabulary
from socialbot.text import words

log = logging.getLogger(__name__)

WEIGHTS = Path(__file__).with_name("ranker.npz")
TURNS = 10
CUES = 512

_COMMON = 0.35  # words rarer than this show the subject; the others show the kind of sentence


@dataclass(frozen=True, eq=False)
class Reading:
    """One text as the ranker sees it. The arrays after `cued` have an entry for each word."""

    text: str
    vector: Vectors
    cued: Vectors
    """The vector, followed by marks for its opening, its common words and its ending."""
    keys: NDArray[np.int64]
    rows: NDArray[np.int64]
    form: tuple[float, ...]


def read(text: str, vector: Vectors, vocabulary: Vocabulary) -> Reading:
    said = words(text) or [""]
    rows = np.array(vocabulary.rows(said))
    cues = [w for w, row in zip(said, rows, strict=True) if vocabulary.rarity[row] < _COMMON]
    cues += [f"^{said[0]}", f"^{said[:2]}", f"{said[-1]}$", f"{text[-1:]}$"]
    marks = np.zeros(CUES, np.float32)
    marks[[crc32(cue.encode()) % CUES for cue in cues]] = 0.2
    keys = np.array([crc32(word.removesuffix("s").encode()) for word in said])
    form = (np.log(len(said)) - 2, "?" in text, "!" in text, "," in text, text[-1:].isalnum())
    return Reading(text, vector, np.concatenate([vector, marks]), keys, rows, form)


def matches(
    turns: Sequence[Reading],
    persona: Sequence[Reading],
    replies: Sequence[Reading],
    vocabulary: Vocabulary,
) -> Vectors:
    """A row of features for each reply."""
    vectors = np.stack([reply.vector for reply in replies])
    keys = np.concatenate([reply.keys for reply in replies])
    rows = np.concatenate([reply.rows for reply in replies])
    starts = np.cumsum([0, *(len(reply.rows) for reply in replies[:-1])])
    rarity, forms = vocabulary.rarity[rows], np.array([reply.form for reply in replies])
    own = turns[-2::-2]

    columns = [*forms.T, np.maximum.reduceat(rarity, starts)]
    for part in (turns[-1:], own[:1], turns[-3::-2], own[1:], persona):
        if not part:
            columns += [np.zeros(len(replies))] * 6
            continue
        cosines = vectors @ np.stack([each.vector for each in part]).T
        their_rows = np.concatenate([each.rows for each in part])
        same = np.isin(keys, np.concatenate([each.keys for each in part])) * rarity
        near = (vocabulary.vectors[rows] @ vocabulary.vectors[their_rows].T).max(axis=1) * rarity
        columns += [3 * cosines.max(axis=1), 3 * cosines.mean(axis=1)]
        for match in (same, near):
            columns += [np.maximum.reduceat(match, starts), np.add.reduceat(match**2, starts)]
    habit = np.mean([each.form for each in own], axis=0) if own else np.zeros(forms.shape[1])
    columns += [*(forms * turns[-1].form).T, *(forms * habit).T, *np.abs(forms - habit).T]
    return np.stack(columns, axis=1).astype(np.float32)


def context(turns: Sequence[Reading]) -> Vectors:
    before = turns[-2].vector if len(turns) > 1 else np.zeros_like(turns[-1].vector)
    stage = np.eye(4, dtype=np.float32)[min(len(turns), 4) - 1]
    return np.concatenate([turns[-1].cued, before / 2, stage / 2])


def judge(
    weights: Mapping[str, Vectors], heard: Vectors, replies: Sequence[Reading], features: Vectors
) -> Vectors:
    """A score for each reply, from the results of `context` and `matches`."""
    wanted = weights["context"] @ heard @ weights["reply"]
    fit = np.stack([reply.cued for reply in replies]) @ wanted
    hidden = np.maximum(features @ weights["hidden"].T + weights["bias"], 0)
    return np.asarray(fit + hidden @ weights["out"])


class Ranker:
    def __init__(self, path: Path, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        with np.load(path) as arrays:
            self.weights = {name: arrays[name].astype(np.float32) for name in arrays}

    def scores(
        self,
        turns: Sequence[str],
        persona: Sequence[str],
        replies: Sequence[str],
        embed: Callable[[Sequence[str]], Vectors],
    ) -> list[float]:
        """Log odds, to compare with each other. `turns` alternate, and the last is the user's."""
        if not replies:
            return []
        heard, own, offered = (
            [read(*pair, self._vocabulary) for pair in zip(texts, embed(texts), strict=True)]
            for texts in (turns[-TURNS:], persona, replies)
        )
        features = matches(heard, own, offered, self._vocabulary)
        return [float(score) for score in judge(self.weights, context(heard), offered, features)]


def load_ranker(home: Path | None = None) -> Ranker:
    """The one that was last trained into the data folder `home`, or else the one that ships."""
    if home is None:
        return _shipped()
    try:
        status = (home / WEIGHTS.name).stat()
    except OSError:
        return _shipped()
    return _trained(home / WEIGHTS.name, (status.st_ino, status.st_mtime_ns))


@cache
def _shipped() -> Ranker:
    return Ranker(WEIGHTS, load_vocabulary())


@lru_cache(maxsize=4)
def _trained(path: Path, _version: object) -> Ranker:
    def shapes(ranker: Ranker) -> dict[str, tuple[int, ...]]:
        return {name: array.shape for name, array in ranker.weights.items()}

    with suppress(OSError, ValueError, EOFError, BadZipFile):
        if shapes(trained := Ranker(path, load_vocabulary())) == shapes(_shipped()):
            return trained
    log.warning("%s is no usable ranker. Run `socialbot train ranker --reset`.", path)
    return _shipped()
