"""Which of a script's points or answers a turn means."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from socialbot import Act, Segment, Setup, Turn, Vectors, read_yaml, words
from socialbot.modules.subject.phrases import says
from socialbot.modules.subject.script import Point, Reaction, Script

# Cosines with the nearest example. A telling word counts for `_TELLING_WORD` more.
_TELLING_WORD = 0.3
_CUED = 0.74
_ANSWERED = 0.6
_NEGATION_REACH = 4
"""How many words before it a denial can stand and still deny a word."""
_LEAST_WORDS = 2
_LEAST_SHARE = 0.3
_A_NEW_THOUGHT = 6
_A_GUESS = 4
_UNTELLING = ("yes", "no", "both", "depends", "everything", "anything")
"""Answers whose words mean nothing until the question has been put."""


@dataclass(frozen=True)
class Stance:
    """`knowledge/language/stance.yml`."""

    denials: frozenset[str]
    others: frozenset[str]
    wishes: frozenset[str]
    listener: frozenset[str]
    myself: frozenset[str]
    turns: frozenset[str]
    shifts: frozenset[str]
    trivia: frozenset[str]
    aversions: frozenset[str]
    reminders: frozenset[str]
    bygones: frozenset[str]
    pasts: frozenset[str]
    habits: frozenset[str]
    asking: frozenset[str]
    tags: frozenset[str]
    open_questions: frozenset[str]
    answering: frozenset[str]
    hedges: frozenset[str]
    before_titles: frozenset[str]

    def is_doubtful(self, segment: Segment) -> bool:
        """Worded as an answer, with a question mark: "maybe China?", and "is it China"."""
        said = words(segment.plain)
        said = said[2:] if said[:2] == ["is", "it"] and len(said) <= _A_GUESS else said
        asks = said[:1] and said[0] in self.asking
        is_other = not (self.listener | self.open_questions | {"any"}).isdisjoint(said)
        return segment.is_question and not (asks or is_other)

    def is_past(self, text: str) -> bool:
        return any(word in self.pasts or word.endswith("ed") for word in words(text))

    def has_another_subject(self, text: str) -> bool:
        """As in "Andre teaches band and plays the trumpet", where no word says who Andre is."""
        said = words(text)
        speaks_of = self.myself | self.others | self.listener
        return len(said) > _A_NEW_THOUGHT and speaks_of.isdisjoint(said[:_A_NEW_THOUGHT])

    def changes_subject(self, turn: Turn) -> bool:
        """As in "Tacos. Oh hey, I'm going to Nashville!"."""
        for segment in turn.segments[1:]:
            rest = words(turn.text[segment.start :])
            is_marked = any(" ".join(rest[:n]) in self.shifts for n in (1, 2, 3))
            if is_marked and len(rest) >= _A_NEW_THOUGHT and not turn.question:
                return True
        return False

    def of(self, text: str, asks: bool = False) -> tuple[bool, ...]:
        said = words(text)
        said = said[1:] if said[:1] == ["no"] and len(said) > _LEAST_WORDS else said
        kinds = (self.denials, self.others, self.wishes, self.listener)
        return (*(not kind.isdisjoint(said) for kind in kinds), asks)


@dataclass(frozen=True)
class Cue:
    point: str
    score: float
    example: str

    @property
    def is_sure(self) -> bool:
        return self.score >= _CUED


class Matcher:
    def __init__(self, setup: Setup, script: Script) -> None:
        self.stance = read_yaml(setup.content.file("knowledge/language/stance.yml"), Stance)
        self._cues = [(name, text) for name, point in script.points.items() for text in point.heard]
        self._vectors = setup.embed([text for _, text in self._cues])
        self._stances = np.array([self.stance.of(t, t.endswith("?")) for _, t in self._cues])
        self._bygone = np.array([says(text, self.stance.bygones) for _, text in self._cues])
        self._telling: dict[str, list[int]] = {}
        for row, (name, _) in enumerate(self._cues):
            for phrase in script.points[name].words:
                self._telling.setdefault(_plain(phrase), []).append(row)
        self._answers: dict[tuple[str, ...], Vectors] = {}

    def cue(self, turn: Turn) -> Cue | None:
        """The point that the user comes nearest to bringing up, in any one segment."""
        lengths = [len(words(segment.text)) for segment in turn.segments]
        # The "exactly" before a long story is not what wants a reply.
        weighty = [
            segment
            for segment, length in zip(turn.segments, lengths, strict=True)
            if length >= _LEAST_SHARE * sum(lengths)
        ]
        cues = filter(None, (self._nearest(turn, segment) for segment in weighty))
        return max(cues, key=lambda cue: cue.score, default=None)

    def _nearest(self, turn: Turn, segment: Segment) -> Cue | None:
        if not self._cues or segment.acts[0] is Act.NONSENSE:
            return None
        scores = self._vectors @ _vector(turn, segment)
        told = {row for phrase in _phrases(segment.plain) for row in self._telling.get(phrase, ())}
        if not self.stance.has_another_subject(segment.plain):
            scores[list(told)] += _TELLING_WORD
        scores[(self._stances != self.stance.of(segment.text, segment.is_question)).any(axis=1)] = 0
        if not (self.stance.is_past(segment.plain) or says(segment.plain, self.stance.bygones)):
            scores[self._bygone] = 0
        elif words(segment.plain)[:3] == ["i", "used", "to"]:
            scores[~self._bygone] = 0
        name, example = self._cues[int(scores.argmax())]
        return Cue(name, float(scores.max()), example)

    def told(self, turn: Turn, point: Point) -> Reaction | None:
        """The answer that a telling word gives."""
        said = " , ".join(_plain(segment.plain) for segment in self._remarks(turn))
        named = sorted(self._named(said, point.answers), key=lambda found: found[0])
        return named[0][1] if named else None

    def _remarks(self, turn: Turn) -> list[Segment]:
        return [s for s in turn.segments if not s.is_question or self.stance.is_doubtful(s)]

    def answer(self, turn: Turn, point: Point) -> Reaction | None:
        """By a telling word, else by a yes or a no, else by meaning."""
        if told := self.told(turn, point):
            return told
        if turn.no and "no" in point.answers:
            return point.answers["no"]
        scored = [
            (self._likeness(turn, segment, answer.heard), name)
            for name, answer in point.answers.items()
            for segment in self._remarks(turn)
            if answer.heard
        ]
        likeness, name = max(scored, default=(0, ""))
        if likeness >= _ANSWERED and not turn.unsure:
            return point.answers[name]
        return point.answers.get("yes") if turn.yes else None

    def which(self, turn: Turn, point: Point) -> str | None:
        """The name of the answer that the turn gives."""
        found = self.answer(turn, point)
        return next((name for name, each in point.answers.items() if each is found), None)

    def gives_away(self, text: str, point: Point) -> bool:
        """Has the text a word of one of the answers, and not one that only brings the point up?"""
        said, own = _phrases(text), f" {_plain(' '.join((*point.heard, *point.words)))} "
        answers = (each for name, each in point.answers.items() if name not in _UNTELLING)
        signs = {_plain(phrase) for answer in answers for phrase in answer.words} & said
        vague = self.stance.myself | self.stance.others
        return any(f" {sign} " not in own and sign not in vague for sign in signs)

    def _named(
        self, said: str, answers: Mapping[str, Reaction]
    ) -> Iterator[tuple[tuple[bool, int, int], Reaction]]:
        """Each undenied mention, ranked: after a "but", then the earliest, then the longest."""
        for answer in answers.values():
            for phrase in answer.words:
                before, found, _ = f" {said} ".partition(f" {_plain(phrase)} ")
                clause = before.rpartition(",")[2].split()
                turned = [n for n, word in enumerate(clause) if word in self.stance.turns]
                near = " ".join(clause[max(turned, default=0) :][-_NEGATION_REACH:])
                if found and not any(_plain(no) in near.split() for no in self.stance.denials):
                    has_turned = not self.stance.turns.isdisjoint(before.split())
                    yield (not has_turned, len(before), -len(phrase)), answer

    def _likeness(self, turn: Turn, segment: Segment, examples: tuple[str, ...]) -> float:
        if examples not in self._answers:
            self._answers[examples] = turn.embed(examples)
        denies = self.stance.of(segment.text)[0]
        alike = [self.stance.of(example)[0] == denies for example in examples]
        return float((self._answers[examples] @ _vector(turn, segment))[alike].max(initial=0))


def _vector(turn: Turn, segment: Segment) -> Vectors:
    """Examples have no final stop, and one moves a short text's vector a long way."""
    bare = segment.plain.rstrip(".!, ")
    return segment.vector if bare == segment.plain else turn.embed([bare])[0]


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """So that "novels" is found by "novel"."""
    return " ".join(word.removesuffix("s") if len(word) > 3 else word for word in words(text))


@lru_cache(maxsize=16)
def _phrases(text: str) -> frozenset[str]:
    said = _plain(text).split()
    return frozenset(" ".join(said[at : at + n]) for at in range(len(said)) for n in (1, 2, 3))
