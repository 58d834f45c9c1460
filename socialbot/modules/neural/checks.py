"""Reasons not to speak a sentence that the generator wrote."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from socialbot import sentences, words
from socialbot.modules.neural.claims import Claims, stem

_MAX_WORDS = 22
_COPIED_WORDS = 6
_SAME_WORDS = 0.75
_LATELY = 3
_SENTIMENT_VOTES = 3
_UNHAPPY = -0.25
_SPEAKABLE = re.compile(r"[^\W_](?:[^\W_]|[ ,'’\-–—])*[.!?]")
_NAME_OR_NUMBER = re.compile(r"(?<=[ -])(?!I\b)[A-Z]\w*|\w*\d\w*")


def count_phrases(text: str, phrases: Iterable[str]) -> int:
    spaced = _spaced(words(text))
    return sum(f" {phrase.lower()} " in spaced for phrase in phrases)


def subject_of(text: str, subjects: Mapping[str, Iterable[str]]) -> str | None:
    return next((name for name, phrases in subjects.items() if count_phrases(text, phrases)), None)


def _spaced(said: Iterable[str]) -> str:
    return f" {' '.join(said)} "


@dataclass(frozen=True)
class Checks:
    """`knowledge/generation/checks.yml`, which explains each list."""

    never: dict[str, list[str]]
    delicate: dict[str, list[str]]
    serious: dict[str, list[str]]
    identities: list[str]
    referring: list[str]
    first_person: frozenset[str]
    fillers: frozenset[str]
    true_of_a_bot: list[str]
    tastes: frozenset[str]
    pastimes: frozenset[str]
    sensations: frozenset[str]
    particulars: frozenset[str]
    cheer: list[str]
    sympathy: list[str]
    condolence: list[str]
    unfitting: dict[str, list[str]]
    answered: dict[str, list[str]]
    prompted: dict[str, list[str]]
    stock: list[str]
    inviting: list[list[str]]
    claims: Claims

    def fault(
        self, sentence: str, earlier: Sequence[str], kind: str = "remark", source: str = ""
    ) -> str | None:
        """Why the bot may not say this after the `earlier` turns, or None if it may."""
        said = words(sentence)
        if not _SPEAKABLE.fullmatch(sentence) or not 0 < len(said) <= _MAX_WORDS:
            return "is not a short spoken sentence"
        for reason, phrases in self.never.items():
            if count_phrases(sentence, phrases):
                return reason
        if ", not " in sentence:
            return "corrects the user"
        if self.delicate_subject(sentence):
            return "takes a side"
        if self.invents_a_life(sentence):
            return "claims a body or a past"
        if self._invents_a_particular(sentence, [*earlier, source]):
            return "has a name, number or date from nowhere"
        if repeats(sentence, earlier):
            return "repeats an earlier turn"
        if count_phrases(sentence, self._answered(earlier[-_LATELY:])):
            return "asks what was just said"
        for phrase, cues in self.prompted.items():
            if count_phrases(sentence, [phrase]) and not count_phrases("".join(earlier[-1:]), cues):
                return "answers what was not asked"
        if count_phrases(sentence, self.unfitting.get(kind, ())):
            return "does not fit this kind of turn"
        return None

    def off_mood(self, samples: Sequence[str], sentiment: float) -> list[str]:
        """The words of whichever mood the samples, and the user's own sentiment, vote against."""
        votes = _SENTIMENT_VOTES * sentiment
        for reaction, *_ in filter(None, map(sentences, samples)):
            is_sad = count_phrases(reaction, self.sympathy) > 0
            votes += -1 if is_sad else count_phrases(reaction, self.cheer) > 0
        if votes < -1:
            return self.cheer + (self.condolence if sentiment > _UNHAPPY else [])
        return self.sympathy if votes > 1 else self.condolence if sentiment > _UNHAPPY else []

    def delicate_subject(
        self, text: str, is_question: bool = False, before: str = ""
    ) -> str | None:
        if is_question and count_phrases(text, self.identities):
            return "groups"
        if count_phrases(text, self.referring):
            text = f"{before} {text}"
        return subject_of(text, self.delicate)

    def _answered(self, turns: Sequence[str]) -> list[str]:
        said = " ".join(turns)
        return [
            opening for opening, answers in self.answered.items() if count_phrases(said, answers)
        ]

    def invents_a_life(self, text: str) -> bool:
        said = [word for word in words(text) if word not in self.fillers]
        rest = _spaced(said)
        for phrase in sorted(self.true_of_a_bot, key=len, reverse=True):
            rest = rest.replace(f" {phrase.lower()} ", " - ")
        if not self.first_person.isdisjoint(rest.split()):
            return True
        for at, (word, following) in enumerate(pairwise(said)):
            if word in self.tastes and not self.first_person.isdisjoint(said[max(at - 2, 0) : at]):
                if not self.sensations.isdisjoint(said):
                    return True
                verb = "".join(said[at + 2 : at + 3]) if following == "to" else following
                if (following == "to" or verb.endswith("ing")) and verb not in self.pastimes:
                    return True
        return False

    def _invents_a_particular(self, sentence: str, earlier: Sequence[str]) -> bool:
        known = {stem(word) for turn in earlier for word in words(turn)}
        stated = {stem(word) for word in words(sentence)} & set(map(stem, self.particulars))
        stated |= {stem(found.lower()) for found in _NAME_OR_NUMBER.findall(sentence)}
        return not stated <= known


def repeats(sentence: str, earlier: Iterable[str]) -> bool:
    return any(
        _compare(sentence, before).ratio() >= _SAME_WORDS
        or shared_run(sentence, before) >= _COPIED_WORDS
        for turn in earlier
        for before in sentences(turn)
    )


def shared_run(one: str, other: str) -> int:
    """The most words in a row that both texts have."""
    return _compare(one, other).find_longest_match().size


def _compare(one: str, other: str) -> SequenceMatcher[str]:
    return SequenceMatcher(None, words(one), words(other), autojunk=False)
