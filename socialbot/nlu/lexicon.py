"""The word lists in `knowledge/language/`, and what the encoder's vocabulary says of a word."""

import gzip
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, TypeAlias

from pydantic import BaseModel, BeforeValidator
from rapidfuzz import process
from rapidfuzz.distance import OSA

from socialbot.content import Content, read_yaml
from socialbot.encoder import load_encoder

Phrases: TypeAlias = Annotated[
    frozenset[str],
    BeforeValidator(lambda written: [" ".join(each.split()) for each in str(written).split(",")]),
]

_EVERYDAY_RANK = 10_000


class Grammar(BaseModel, frozen=True):
    function_words: Phrases
    articles: Phrases
    determiners: Phrases
    title_joiners: Phrases
    stand_ins: Mapping[str, str]
    pointers: Phrases
    hedges: Phrases
    also_names: Phrases
    vague_nouns: Phrases
    negators: Phrases
    not_negators: Phrases
    ends_negation: Phrases
    plainly: Mapping[str, str]
    liking: Phrases
    yes: Phrases
    no: Phrases
    emphatic: Phrases
    subjects: Phrases
    before_places: Phrases
    question_words: Phrases
    auxiliaries: Phrases
    clipped_questions: Phrases
    contracted_questions: Phrases
    addressee: Phrases
    endearments: Phrases
    lead_ins: Phrases
    wondering: Phrases
    tags: Phrases
    rhetorical: Phrases
    teasers: Phrases
    reporting: Phrases
    guessing: Phrases
    invites_guess: Phrases
    farewells: Phrases
    after_farewells: Phrases
    quoting: Phrases
    before_own_name: Phrases
    introducing: Phrases
    not_names: Phrases
    fillers: Phrases
    not_fillers: Phrases
    stuttered: Phrases
    digit_words: Phrases
    staying: Phrases
    made_about: Phrases
    pronouns: Mapping[str, Phrases]
    said_of: Mapping[str, Phrases]
    empty_pronouns: Phrases
    male: Phrases
    female: Phrases
    irregular_plurals: Mapping[str, str]
    foreign: Phrases

    def singulars(self, word: str) -> list[str]:
        """What a word might be the plural or possessive of, the likeliest first."""
        if word in self.irregular_plurals:
            return [self.irregular_plurals[word]]
        if len(word) < 4 or word.endswith("ss"):
            return []
        endings = (("'s", ""), ("s", ""), ("ies", "y"), ("es", ""), ("ves", "f"), ("ves", "fe"))
        return [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]


class Calendar(BaseModel, frozen=True):
    months: Sequence[Phrases]
    weekdays: Sequence[Phrases]
    doubtful_weekdays: Phrases
    days_ahead: Mapping[int, Phrases]
    hours: Mapping[int, Phrases]
    before_noon: Phrases
    after_noon: Phrases
    counted: Phrases
    amounts: Mapping[int, Phrases]
    misheard: Mapping[str, int]
    before_pronoun_one: Phrases
    after_pronoun_one: Phrases


class TopicSigns(BaseModel, frozen=True):
    words: Phrases
    labels: Phrases = frozenset()
    categories: Phrases = frozenset()


class Kinds(BaseModel, frozen=True):
    described: Mapping[str, Phrases]
    qualified: Mapping[str, str]
    description_ends: Phrases
    classes: Phrases
    categories: Mapping[str, str]
    also_called: Mapping[str, str]
    also_ending: Mapping[str, str]
    nouns: Mapping[str, Phrases]
    cues: Mapping[str, Phrases]
    topics: Mapping[str, TopicSigns]


@dataclass(frozen=True)
class Lexicon:
    grammar: Grammar
    calendar: Calendar
    kinds: Kinds

    @classmethod
    def read(cls, content: Content) -> "Lexicon":
        return cls(
            read_yaml(content.file("knowledge/language/grammar.yml"), Grammar),
            read_yaml(content.file("knowledge/language/calendar.yml"), Calendar),
            read_yaml(content.file("knowledge/language/kinds.yml"), Kinds),
        )


def windows(count: int, longest: int) -> Iterator[range]:
    """Every run of up to `longest` words, from left to right and the longest first."""
    for start in range(count):
        for stop in range(min(count, start + longest), start, -1):
            yield range(start, stop)


def occurrences(phrases: frozenset[str], words: Sequence[str]) -> Iterator[range]:
    """From left to right, the longest first."""
    longest = _longest_by_first_word(phrases)
    for start, word in enumerate(words):
        for stop in range(min(len(words), start + longest.get(word, 0)), start, -1):
            if " ".join(words[start:stop]) in phrases:
                yield range(start, stop)


@cache
def _longest_by_first_word(phrases: frozenset[str]) -> dict[str, int]:
    split = sorted((phrase.split(" ") for phrase in phrases), key=len)
    return {words[0]: len(words) for words in split}


@lru_cache(maxsize=4096)
def is_known(word: str) -> bool:
    """Whether it is an English word or a common name, rather than a slip or a rare name."""
    stem = word.removesuffix("'s")
    return _rank(stem) is not None or stem in dictionary() or any(map(str.isdigit, word))


@cache
def dictionary() -> frozenset[str]:
    """pyspellchecker's English words. Its own class takes several times as long to load them."""
    packed = files("spellchecker").joinpath("resources/en.json.gz").read_bytes()
    return frozenset(json.loads(gzip.decompress(packed)))


def is_everyday(word: str) -> bool:
    """The encoder's vocabulary is in order of frequency."""
    rank = _rank(word.partition("'")[0])
    return rank is not None and rank < _EVERYDAY_RANK


@lru_cache(maxsize=4096)
def everyday_spelling(slip: str) -> str | None:
    """The commonest everyday word that is one typo away."""
    near = process.extractOne(slip, _everyday_words(), scorer=OSA.distance, score_cutoff=1)
    return near[0] if near else None


@cache
def _everyday_words() -> list[str]:
    tokens = map(load_encoder().tokenizer.id_to_token, range(_EVERYDAY_RANK))
    return [token for token in tokens if token and token.isalpha() and len(token) > 3]


def _rank(word: str) -> int | None:
    rank: int | None = load_encoder().tokenizer.token_to_id(word)
    return rank
