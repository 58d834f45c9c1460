"""Make quiz questions from the store's articles, and tell which option an answer means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz

from socialbot import Knowledge, Source, words
from socialbot.modules.subject import says

_DEFINITION = re.compile(r"(?P<subject>.+?),? (?P<verb>is|was|are|were) (?P<rest>.+)\.")
_LONGEST_CLUE = 24
_MISHEARD = 80
_SMALL_WORD = 3


@dataclass(frozen=True)
class Round:
    """One subject of `knowledge/quiz.yml`."""

    words: tuple[str, ...]
    groups: tuple[tuple[str, ...], ...]
    """Titles of articles. Each in a group is a fair wrong answer for the others."""


@dataclass(frozen=True)
class Rules:
    """`knowledge/quiz.yml`."""

    examples: tuple[str, ...]
    requests: tuple[str, ...]
    names: tuple[str, ...]
    """Phrases that ask for a quiz, whatever subject follows."""
    rounds: dict[str, Round]
    positions: tuple[tuple[str, ...], ...]
    """The ways to say the first option, the second and the third."""
    truths: tuple[str, ...]
    falsehoods: tuple[str, ...]
    denials: frozenset[str]
    padding: frozenset[str]
    """Words that may stand around a letter or a number, and leave it an answer."""
    skips: tuple[str, ...]
    quits: tuple[str, ...]
    refusals: tuple[str, ...]
    hints: tuple[str, ...]
    scores: tuple[str, ...]
    accepts: tuple[str, ...]
    about_quizzes: tuple[str, ...]
    """Nouns in a request that name the pastime, and not a subject for it."""


@dataclass(frozen=True)
class Clue:
    """An article's definition, taken apart: "The Nile", "is", "a river in Africa"."""

    name: str
    verb: str
    text: str
    source: Source


def clue_for(knowledge: Knowledge, title: str) -> Clue | None:
    """None if the store lacks the article, or its definition is long or gives the answer away."""
    facts = knowledge.facts(title)
    if not facts or not facts[0].source or not (found := _DEFINITION.fullmatch(facts[0].text)):
        return None
    name = title.partition(" (")[0]
    opening = re.match(rf"(the |an? )?({re.escape(name)})\b", found["subject"], re.IGNORECASE)
    text = found["rest"]
    if len(text.split()) > _LONGEST_CLUE or not _telling(name).isdisjoint(words(text)):
        return None
    article = (opening[1] or "").lower() if opening else ""
    return Clue(article + (opening[2] if opening else name), found["verb"], text, facts[0].source)


def chosen(text: str, options: Sequence[str], rules: Rules) -> int | None:
    """The option that an answer names, or else the one whose letter or number it gives."""
    said = words(text)
    likeness = [_likeness(option, options, said) for option in options]
    if max(likeness) >= _MISHEARD:
        named = [n for n, each in enumerate(likeness) if each == max(likeness)]
        return named[0] if len(named) == 1 and rules.denials.isdisjoint(said) else None
    core = [word for word in said if word not in rules.padding]
    ways = enumerate(rules.positions[: len(options)])
    found = next((n for n, each in ways if " ".join(core) in each), None)
    return _lone_letter(said, rules) if found is None else found


def _lone_letter(said: Sequence[str], rules: Rules) -> int | None:
    """B and C are no words, so one of them is an answer whatever stands around it."""
    letters = [n for n, each in enumerate(rules.positions) if n and each[0] in said]
    return letters[0] if len(letters) == 1 and rules.denials.isdisjoint(said) else None


def judged(text: str, rules: Rules) -> bool | None:
    """Whether an answer says true or false."""
    said = words(text)
    is_true, is_false = says(text, rules.truths), says(text, rules.falsehoods)
    is_denied = any(
        word in rules.denials and not says(" ".join(said[at : at + 2]), rules.skips)
        for at, word in enumerate(said)
    )  # "not sure, but true" denies nothing
    if is_true == is_false:
        return False if is_true and is_denied else None
    return is_true and not is_denied


def _likeness(option: str, options: Sequence[str], said: Sequence[str]) -> float:
    """From 0 to 100, by the words that set this option apart from the others."""
    others = {word for other in options if other != option for word in words(other)}
    own = _telling(option) - others
    heard = [*said, *map("".join, pairwise(said))]
    return max((fuzz.ratio(word, other) for word in own for other in heard), default=0)


def _telling(name: str) -> set[str]:
    parts = words(name)
    return {word for word in parts if len(word) > _SMALL_WORD} or set(parts[-1:])
