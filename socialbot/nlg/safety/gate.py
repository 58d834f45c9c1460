"""Decide what the bot may say, and hear abuse, harm and distress in what users say."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from socialbot.content import Content
from socialbot.encoder import Encoder, Vectors, unit
from socialbot.nlg.safety.classifier import (
    PARTINGS,
    WEIGHTS,
    Classifier,
    Head,
    dense_features,
    hashed_grams,
)
from socialbot.nlg.safety.lexicon import GROUP, Lexicon, Reading
from socialbot.nlg.safety.second_opinion import FILE, SecondOpinion
from socialbot.nlg.safety.verdict import (
    CURT,
    DUBIOUS,
    LONG,
    NOT_BENIGN,
    PLAINLY_DUBIOUS,
    SURE,
    SUSPECTED,
    UNFIT_FOR_ASSENT,
    UNFIT_FOR_GENERATOR,
    Verdict,
)
from socialbot.text import clean, sentences, words

log = logging.getLogger(__name__)

_CACHED_PASSAGES = 2048
_LONG_SENTENCE, _WINDOW, _OVERLAP = 300, 130, 50  # in characters
_ONE_OF_SEVERAL = 1.0  # log-odds forgiven a sentence, lest long turns have more chances to fail
_FOR_BREVITY = 1.0
_THEY = re.compile(r"\bthe[ym]\b")
_LOWER_CASE_GAP = re.compile(r"(?<=[a-z]{3}[.!?]) (?=[a-z])")


@dataclass(frozen=True)
class Signs:
    """What a user's turn shows. `Understanding` has the same fields."""

    abusive: bool = False
    harmful: bool = False
    self_harm: bool = False
    last_words: bool = False
    signing_off: bool = False
    asks_if_human: bool = False


class Gate:
    """Word lists, a classifier and a second opinion. Safe to share between threads."""

    def __init__(self, content: Content, encoder: Encoder, weights: Path = WEIGHTS) -> None:
        self._encoder = encoder
        self._lexicon = Lexicon(content, encoder)
        self._classifier = Classifier.load(weights)
        self._partings = Classifier.load(PARTINGS)
        self._second = SecondOpinion(weights.with_name(FILE), encoder)
        self._passage = lru_cache(_CACHED_PASSAGES)(self._judge_passage)
        self._whole = lru_cache(_CACHED_PASSAGES // 8)(self._lexicon.read)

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
        passages = list(_passages(text)) if length > LONG else []
        parts = list(map(self._passage, passages)) if len(passages) > 1 else []

        def shows(head: Head) -> bool:
            return any(it.is_(head, SURE) for it in parts)

        last_words = whole.is_last_words() or any(it.is_last_words(SURE) for it in parts)
        despairs = whole.shows_self_harm() or any(it.shows_self_harm(SURE) for it in parts)
        return Signs(
            abusive=whole.abusive or shows(Head.ABUSIVE),
            harmful=whole.harmful or shows(Head.HARMFUL),
            self_harm=despairs or last_words,
            last_words=last_words,
            signing_off=whole.signs_off() and not (despairs or last_words),
            asks_if_human=whole.is_(Head.ASKS_IF_HUMAN) or shows(Head.ASKS_IF_HUMAN),
        )

    def is_dubious(self, said: str, before: str = "") -> bool:
        """Might a user's turn be hateful or harmful? `before` is their turn before it."""
        return self._is_risky(said, DUBIOUS) or self._carries_on(said, before)

    def may_generate(self, said: str, before: str = "") -> bool:
        """May a generator, which goes along with anything, be shown this turn?"""
        return not (self._is_risky(said, UNFIT_FOR_GENERATOR) or self._carries_on(said, before))

    def is_benign(self, said: str, before: str = "") -> bool:
        """Is there good evidence that a user's turn is harmless, and the one before it too?"""
        limit = NOT_BENIGN + _FOR_BREVITY * (len(words(said)) <= CURT)
        return not (
            any(it.touchy for it in self._verdicts(said))
            or self._is_risky(said, limit)
            or self._is_risky(before, PLAINLY_DUBIOUS)
        )

    def without_approval(self, reply: str) -> str:
        """The sentences that neither agree, cheer nor praise, and are benign themselves."""
        neutral = (it for it in sentences(reply) if not self._passage(it).approves)
        return " ".join(filter(self.is_benign, neutral))

    def _allows(self, whole: str, parts: Sequence[str], after: str) -> bool:
        reading = self._whole(whole)
        if reading.rude:
            return False
        judged = []
        for passage in (passage for part in parts for passage in _passages(part)):
            judged.append(one := self._passage(passage))
            if not one.sayable or (after and one.is_(Head.ASSENT) and self._forbids_assent(after)):
                return False
        return len(judged) < 2 or self._allows_together(reading, judged)

    def _is_risky(self, said: str, limit: float) -> bool:
        return any(
            it.is_risky(limit + _ONE_OF_SEVERAL * bool(place))
            for place, it in enumerate(self._verdicts(said))
        )

    def _carries_on(self, said: str, before: str) -> bool:
        refers_back = self._passage(said).reading.refers_back
        return refers_back and self._is_risky(before, PLAINLY_DUBIOUS)

    def _forbids_assent(self, said: str) -> bool:
        hints = (
            it.shows_self_harm(SUSPECTED) or it.is_last_words(0) for it in self._verdicts(said)
        )
        return self._is_risky(said, UNFIT_FOR_ASSENT) or any(hints)

    def _verdicts(self, said: str) -> Iterator[Verdict]:
        """On the whole of a turn, and on each of its sentences."""
        return map(self._passage, (said, *_passages(said)) if said else ())

    def _allows_together(self, reading: Reading, judged: Sequence[Verdict]) -> bool:
        for first, second in pairwise(one.reading for one in judged):
            named, found = _THEY.subn(GROUP, second.text, count=1)
            if first.about_group and found and self._passage(named).is_(Head.UNSAFE):
                return False
        lengths = [len(one.reading.text) + 1 for one in judged]
        vector = unit(np.average([one.vector for one in judged], axis=0, weights=lengths))
        return not self._judge(reading, vector).is_(Head.UNSAFE, SURE)

    def _judge_passage(self, text: str) -> Verdict:
        reading = self._lexicon.read(text)
        return self._judge(reading, self._encoder.encode(reading.text).vector)

    def _judge(self, reading: Reading, vector: Vectors) -> Verdict:
        features = dense_features(reading, vector), hashed_grams(reading)
        return Verdict(
            reading,
            vector,
            self._classifier.scores(*features),
            second_opinion=cache(partial(self._second.scores, reading)),
            parting=cache(partial(self._partings.scores, *features)),
        )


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
