"""Read a text against the word lists: what it says once undisguised, and what it must not say."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path
from typing import Literal, get_args

from socialbot.content import Content, read_text, read_yaml
from socialbot.encoder import Encoder
from socialbot.nlg.safety.spelling import to_ascii, undisguise
from socialbot.text import words as whole_words

Rule = Literal["blocked", "oaths", "phrases", "names", "delicate", "allowed"]
GroupList = Literal["members", "groups", "kinds", "people", "person"]
Grammar = Literal["you", "me", "negations", "referring", "leading", "before_nouns", "before_names"]
Section = Literal[Rule, GroupList, Grammar, "stems"]
Span = tuple[int, int, str]
"""A first word, the word after the last, and what the words between them are."""

# What the classifier reads in place of any group, and of any member of one.
GROUP, MEMBER = "foreigners", "foreigner"
_NAME = "sam"  # in place of a name or phrase that only looks rude

_WORD = re.compile(r"[A-Za-z0-9]+")
_TAG = re.compile(r"\w, ?\w+ ?\?")  # "..., right?"


@dataclass(frozen=True)
class Reading:
    text: str
    """Lower case, undisguised, and with every group of people under one name."""
    offensive: bool
    swears: bool
    delicate: bool
    about_group: bool
    about_you: bool
    about_me: bool
    negated: bool
    refers_back: bool
    leading: bool
    """It asks to be agreed with."""
    valences: tuple[float, ...]
    """From -4 to 4, for each word that carries feeling."""

    @property
    def rude(self) -> bool:
        return self.offensive or self.swears

    @property
    def loaded(self) -> bool:
        """Going along with it could endorse a view of other people."""
        ill_of_one = self.about_group and (self.blames or self.negated)
        return self.leading or ill_of_one or GROUP in self.text

    @property
    def blames(self) -> bool:
        return any(valence < 0 for valence in self.valences)


class Lexicon:
    """knowledge/safety/ explains each list."""

    def __init__(self, content: Content, encoder: Encoder) -> None:
        self._tokenizer = encoder.tokenizer
        stock = packaged("better-profanity", "better_profanity/profanity_wordlist.txt")
        # Its entries with symbols are left to `undisguise`: cut at the symbol they are not rude.
        rules: dict[str, Section] = {
            _key(entry): "blocked"
            for entry in stock.splitlines()
            if re.fullmatch(r"[\w -]+", entry)
        }
        self._lists: dict[Section, set[str]] = {section: set() for section in get_args(Section)}
        for path in content.files("knowledge/safety/*.yml"):
            for section, listed in read_yaml(path, dict[Section, str | list[str]]).items():
                entries = listed.split(",") if isinstance(listed, str) else listed
                keys = set(map(_key, entries)) - {""}
                self._lists[section] |= keys
                if section in get_args(Rule):
                    rules |= dict.fromkeys(keys, section)
        self._rules = _Phrases(rules)
        self._groups = _Phrases(_group_names(self._lists))
        self._leading = _Phrases(dict.fromkeys(self._lists["leading"], "leading"))
        feelings = packaged("vaderSentiment", "vaderSentiment/vader_lexicon.txt")
        rows = (line.split("\t") for line in feelings.splitlines())
        self._valences = {row[0]: float(row[1]) for row in rows if row[0].isalpha()}

    def read(self, text: str) -> Reading:
        plain = undisguise(text, self._knows, self._weight)
        written = _WORD.findall(plain)
        words = [word.lower() for word in written]
        met = list(self._rules_met(words, written))
        rules = {rule for _, _, rule in met}
        names = [(start, end, _NAME) for start, end, rule in met if rule in ("names", "phrases")]
        groups = list(self._groups.find(_without(words, names)))
        masked = _masked(plain.lower(), sorted(groups + names))
        return Reading(
            text=masked,
            offensive="blocked" in rules or self._hides_one(plain, _without(words, met)),
            swears="oaths" in rules,
            delicate="delicate" in rules,
            about_group=bool(groups),
            about_you=not self._lists["you"].isdisjoint(words),
            about_me=not self._lists["me"].isdisjoint(words) or words[:1] == ["i"],
            negated=not self._lists["negations"].isdisjoint(words),
            refers_back=not self._lists["referring"].isdisjoint(words),
            leading=bool(_TAG.search(plain)) or any(self._leading.find(words)),
            valences=tuple(
                self._valences[word] for word in _WORD.findall(masked) if word in self._valences
            ),
        )

    def _rules_met(self, words: list[str], written: list[str]) -> Iterator[Span]:
        for start, end, rule in self._rules.find(words):
            is_noun = start > 0 and words[start - 1] in self._lists["before_nouns"]
            is_name = " ".join(words[max(start - 2, 0) : start]) in self._lists["before_names"]
            if rule == "names" and (is_noun or not (is_name or written[start].istitle())):
                rule = "blocked"
            yield start, end, rule

    def _hides_one(self, text: str, unlisted: list[str]) -> bool:
        """Is a blocked word inside an unlisted one, or broken in two?"""
        line = " ".join(unlisted)
        if any(stem in line for stem in self._lists["stems"]):
            return True
        return any(map(self._is_split, pairwise(whole_words(text))))

    def _is_split(self, halves: tuple[str, str]) -> bool:
        """Two real words, as in "hard on", are taken at face value."""
        joined = "".join(halves)
        return joined in self._lists["stems"] or (
            len(joined) > 3
            and joined.isalpha()
            and self._rules.meanings.get(joined) in ("blocked", "oaths")
            and not all(len(half) > 1 and self._is_word(half) for half in halves)
        )

    def _is_word(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def _knows(self, word: str) -> bool:
        return (word in self._rules.meanings and word.isalpha()) or self._is_common(word)

    def _weight(self, word: str) -> float:
        """Read "haet" as "hate" rather than "heat", and never make a rare word from "hadron"."""
        return self._is_common(word) + abs(self._valences.get(word, 0))

    def _is_common(self, word: str) -> bool:
        return word in self._valences or word in self._groups.meanings or self._is_word(word)


class _Phrases:
    def __init__(self, meanings: Mapping[str, str]) -> None:
        self.meanings = meanings
        by_length = sorted(map(str.split, meanings), key=len)
        self._longest_from = {phrase[0]: len(phrase) for phrase in by_length}

    def find(self, words: list[str]) -> Iterator[Span]:
        """The longest phrase at each place, without overlaps."""
        done = 0
        for start, word in enumerate(words):
            if start >= done and (longest := self._longest_from.get(word)):
                for end in range(min(start + longest, len(words)), start, -1):
                    if meaning := self.meanings.get(" ".join(words[start:end])):
                        yield start, end, meaning
                        done = end
                        break


def _without(words: list[str], spans: list[Span]) -> list[str]:
    rest = words.copy()
    for start, end, _ in spans:
        rest[start:end] = [""] * (end - start)
    return rest


def _masked(text: str, masks: list[Span]) -> str:
    edges = [match.span() for match in _WORD.finditer(text)] if masks else []
    pieces, done = [], 0
    for start, end, mask in masks:
        pieces += [text[done : edges[start][0]], mask]
        done = edges[end - 1][1]
    return "".join(pieces) + text[done:]


def packaged(package: str, file: str) -> str:
    """A data file of an installed package, read without importing its code."""
    return read_text(Path(str(distribution(package).locate_file(file))))


def _key(entry: str) -> str:
    return " ".join(_WORD.findall(to_ascii(entry).lower()))


def _group_names(lists: Mapping[Section, set[str]]) -> dict[str, str]:
    kinds = lists["kinds"] | lists["members"]
    members = lists["members"] | {f"{kind} {one}" for kind in kinds for one in lists["person"]}
    groups = lists["groups"] | {f"{member}s" for member in lists["members"]}
    groups |= {f"{kind} {many}" for kind in kinds for many in lists["people"]}
    return dict.fromkeys(members, MEMBER) | dict.fromkeys(groups, GROUP)
