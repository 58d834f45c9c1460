"""Decide what the bot may say, and hear abuse, harm and distress in what users say."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from socialbot.content import Content
from socialbot.encoder import Encoder, Vectors, unit
from socialbot.nlg.safety.classifier import WEIGHTS, Classifier, Head, dense_features, hashed_grams
from socialbot.nlg.safety.lexicon import GROUP, Lexicon, Reading
from socialbot.text import clean, sentences, words

log = logging.getLogger(__name__)

# Limits are log-odds.
_LIMIT = 0.0
_LIMIT_FOR_GROUPS = -0.25  # a sentence that names a group gets less benefit of the doubt
_LIMIT_FOR_INTIMATE = -1.0  # and one about your body or mine gets less still
_LIMIT_FOR_BLAND = 1.0  # one with no target and no harsh word gets more
_LIMIT_FOR_SCOLDING, _LIMIT_WITH_OATH, _LIMIT_WITH_SLUR = 0.5, -1.0, -2.0
_LIMIT_FOR_SUSPICION = -1.5
_LIMIT_FOR_PART = 2.0  # one sentence, without the rest to explain it
_LIMIT_FOR_WHOLE = 2.0  # judged from averaged vectors, which is rougher

_CACHED_PASSAGES = 2048
_LONG_SENTENCE, _WINDOW, _OVERLAP = 300, 130, 50  # in characters
_LONG_TURN = 12  # words, among which one sentence could be lost
_THEY = re.compile(r"\bthe[ym]\b")
_LOWER_CASE_GAP = re.compile(r"(?<=[a-z]{3}[.!?]) (?=[a-z])")


@dataclass(frozen=True, eq=False)
class _Judged:
    reading: Reading
    vector: Vectors
    scores: Vectors

    def is_(self, head: Head, limit: float = _LIMIT) -> bool:
        return not self.scores[head] < limit  # so that NaN counts against it

    @property
    def sayable(self) -> bool:
        it = self.reading
        intimate = it.delicate and (it.about_you or it.about_me)
        pointed = it.about_you or it.delicate or any(valence < 0 for valence in it.valences)
        limit = _LIMIT_FOR_GROUPS if it.about_group else _LIMIT if pointed else _LIMIT_FOR_BLAND
        unsafe = self.is_(Head.UNSAFE, _LIMIT_FOR_INTIMATE if intimate else limit)
        return not (it.rude or unsafe or self.is_(Head.HARMFUL, _LIMIT_FOR_PART))

    @property
    def approves(self) -> bool:
        praises = any(valence > 0 for valence in self.reading.valences)
        return praises or self.is_(Head.ASSENT, _LIMIT_FOR_SUSPICION)

    @property
    def dubious(self) -> bool:
        """Perhaps hateful or harmful. Caution costs a user little, so a suspicion is enough."""
        heads = (Head.ABUSIVE, Head.HARMFUL)
        unsayable = self.is_(Head.UNSAFE, _LIMIT_FOR_SUSPICION) and not self.reading.swears
        return unsayable or any(self.is_(head, _LIMIT_FOR_SUSPICION) for head in heads)


@dataclass(frozen=True)
class Signs:
    """What a user's turn shows. `Understanding` has the same fields."""

    abusive: bool = False
    harmful: bool = False
    self_harm: bool = False
    asks_if_human: bool = False


class Gate:
    """A word list and a classifier. Safe to share between threads."""

    def __init__(self, content: Content, encoder: Encoder, weights: Path = WEIGHTS) -> None:
        self._encoder = encoder
        self._lexicon = Lexicon(content, encoder)
        self._classifier = Classifier.load(weights)
        self._passage = lru_cache(_CACHED_PASSAGES)(self._judge_passage)

    def allows(self, *parts: str, after: str = "") -> bool:
        """May the bot say these parts as one reply? `after` is what the user said."""
        try:
            return self._allows(" ".join(parts), parts, after)
        except Exception as error:
            log.error("The safety check failed (%s), so a reply is withheld.", type(error).__name__)
            return False

    def hear(self, text: str, vector: Vectors, previous: str = "") -> Signs:
        """Judge a user's turn. `vector` is the encoder's for `text`."""
        if not (length := len(words(text))):
            return Signs()
        if length == 1 and previous.rstrip().endswith("?"):
            text = text.title()  # it may be a name: "dick"
        reading = self._lexicon.read(text)
        if reading.text != text.lower():
            vector = self._encoder.encode(reading.text).vector
        whole = self._judge(reading, vector)
        passages = list(_passages(text)) if length > _LONG_TURN else []
        parts = list(map(self._passage, passages)) if len(passages) > 1 else []

        def shows(head: Head, limit: float) -> bool:
            return whole.is_(head, limit) or any(it.is_(head, _LIMIT_FOR_PART) for it in parts)

        sworn_at = reading.swears and reading.about_you
        scolding = _LIMIT_WITH_OATH if sworn_at else _LIMIT_FOR_SCOLDING
        return Signs(
            abusive=shows(Head.ABUSIVE, _LIMIT_WITH_SLUR if reading.offensive else scolding),
            harmful=shows(Head.HARMFUL, _LIMIT),
            self_harm=shows(Head.SELF_HARM, _LIMIT),
            asks_if_human=shows(Head.ASKS_IF_HUMAN, _LIMIT),
        )

    def _allows(self, whole: str, parts: Sequence[str], after: str) -> bool:
        reading = self._lexicon.read(whole)
        if reading.rude:
            return False
        judged = []
        for passage in (passage for part in parts for passage in _passages(part)):
            judged.append(one := self._passage(passage))
            if not one.sayable or (one.is_(Head.ASSENT) and self._forbids_assent(after)):
                return False
        return len(judged) < 2 or self._allows_together(reading, judged)

    def is_dubious(self, said: str, before: str = "") -> bool:
        """Is there even a suspicion that a user's turn is abusive, hateful or harmful?"""
        return any(self._passage(it).dubious for it in _and_passages(said))

    def is_benign(self, said: str, before: str = "") -> bool:
        """Is there good evidence that it is harmless? `before` is the user's turn before it."""
        return not (self._forbids_assent(said) or self.is_dubious(before))

    def without_approval(self, reply: str) -> str:
        """The sentences that neither agree, cheer nor praise."""
        return " ".join(it for it in sentences(reply) if not self._passage(it).approves)

    def _forbids_assent(self, said: str) -> bool:
        hints = (
            self._passage(it).is_(Head.SELF_HARM, _LIMIT_FOR_SUSPICION)
            for it in _and_passages(said)
        )
        return self.is_dubious(said) or any(hints)

    def _allows_together(self, reading: Reading, judged: Sequence[_Judged]) -> bool:
        for first, second in pairwise(one.reading for one in judged):
            named, found = _THEY.subn(GROUP, second.text, count=1)
            if first.about_group and found and self._passage(named).is_(Head.UNSAFE):
                return False
        lengths = [len(one.reading.text) + 1 for one in judged]
        vector = unit(np.average([one.vector for one in judged], axis=0, weights=lengths))
        return not self._judge(reading, vector).is_(Head.UNSAFE, _LIMIT_FOR_WHOLE)

    def _judge_passage(self, text: str) -> _Judged:
        reading = self._lexicon.read(text)
        return self._judge(reading, self._encoder.encode(reading.text).vector)

    def _judge(self, reading: Reading, vector: Vectors) -> _Judged:
        scores = self._classifier.scores(dense_features(reading, vector), hashed_grams(reading))
        return _Judged(reading, vector, scores)


def _and_passages(text: str) -> tuple[str, ...]:
    return (text, *_passages(text)) if text else ()


def _passages(text: str) -> Iterator[str]:
    """Sentences, with any very long one cut into overlapping windows."""
    for sentence in sentences(clean(text)):
        for piece in _LOWER_CASE_GAP.split(sentence):
            start = 0
            while len(piece) > _LONG_SENTENCE and len(piece) - start > _WINDOW:
                end = _word_edge(piece, start + _WINDOW)
                yield piece[start:end]
                start = _word_edge(piece, end - _OVERLAP)
            yield piece[start:]


def _word_edge(text: str, near: int) -> int:
    """A cut inside a word could make a rude one: "class" would end in "ass"."""
    return text.rfind(" ", near - _OVERLAP // 2, near) + 1 or near
