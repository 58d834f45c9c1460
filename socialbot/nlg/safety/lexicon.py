"""Read a text against the word lists: what it says once undisguised, and what it must not say."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from typing import Literal, get_args

from socialbot.content import Content, read_text, read_yaml
from socialbot.encoder import Encoder
from socialbot.nlg.safety.spelling import undisguise

Rule = Literal["blocked", "phrases", "names", "delicate", "allowed"]
Section = Literal[Rule, "stems", "members", "groups", "kinds", "people", "person"]

# What the classifier reads in place of any group, and of any member of one.
GROUP, MEMBER = "foreigners", "foreigner"

_WORD = re.compile(r"[A-Za-z0-9]+")
_YOU = frozenset({"you", "your", "yours", "yourself", "u", "ur", "youre"})
_ME = frozenset({"me", "my", "myself", "let"})
_ARTICLES = frozenset({"a", "my", "your", "his", "such"})


@dataclass(frozen=True)
class Reading:
    text: str
    """Lower case, undisguised, and with every group of people under one name."""
    rude: bool
    """It has a word that the bot must not say."""
    delicate: bool
    about_group: bool
    about_you: bool
    about_me: bool


class Lexicon:
    def __init__(self, content: Content, encoder: Encoder) -> None:
        stock = distribution("better-profanity").locate_file("better_profanity")
        entries = read_text(Path(str(stock), "profanity_wordlist.txt")).splitlines()
        # Its disguised spellings are left to `undisguise`: split at symbols they are not rude.
        self._rules: dict[str, Section] = {
            _key(entry): "blocked" for entry in entries if re.fullmatch(r"[\w -]+", entry)
        }
        lists: dict[Section, list[str]] = {section: [] for section in get_args(Section)}
        for path in content.files("knowledge/safety/*.yml"):
            for section, listed in read_yaml(path, dict[Section, str | list[str]]).items():
                given = listed.split(",") if isinstance(listed, str) else listed
                keys = list(filter(None, map(_key, given)))
                lists[section] += keys
                if section in get_args(Rule):
                    self._rules |= dict.fromkeys(keys, section)
        self._stems = lists["stems"]
        self._groups = _group_names(lists)
        self._rule_starts = _starts(self._rules)
        self._group_starts = _starts(self._groups)
        self._tokenizer = encoder.tokenizer

    def read(self, text: str) -> Reading:
        plain = undisguise(text, self._knows)
        written = _WORD.findall(plain)
        words = [word.lower() for word in written]
        rude = delicate = False
        innocent: set[int] = set()
        for start, end, key in _find(words, self._rules, self._rule_starts):
            rule = self._rules[key]
            if rule == "names":
                rude |= not written[start].istitle() or (
                    start > 0 and words[start - 1] in _ARTICLES
                )
            rude |= rule == "blocked"
            delicate |= rule == "delicate"
            innocent.update(range(start, end))
        rest = [word for at, word in enumerate(words) if at not in innocent]
        rude = rude or self._has_stem(rest) or self._is_split(words)
        about_you = not _YOU.isdisjoint(words)
        about_me = not _ME.isdisjoint(words) or words[:1] == ["i"]
        masked, about_group = self._mask_groups(plain.lower(), words)
        return Reading(masked, rude, delicate, about_group, about_you, about_me)

    def _is_word(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def _knows(self, word: str) -> bool:
        if word in self._rules or word in self._groups:
            return word.isalpha()
        return self._is_word(word)

    def _has_stem(self, words: list[str]) -> bool:
        line = " ".join(words)
        return any(stem in line for stem in self._stems)

    def _is_split(self, words: list[str]) -> bool:
        """Is a blocked word broken in two? Two real words, as in "pen is", are left alone."""
        return any(
            len(joined := left + right) > 3
            and (joined in self._stems or self._rules.get(joined) == "blocked")
            and (joined in self._stems or not all(map(self._is_word, (left, right))))
            and joined.isalpha()
            for left, right in zip(words, words[1:], strict=False)
        )

    def _mask_groups(self, text: str, words: list[str]) -> tuple[str, bool]:
        found = list(_find(words, self._groups, self._group_starts))
        if not found:
            return text, False
        spans = [match.span() for match in _WORD.finditer(text)]
        pieces, done = [], 0
        for start, end, key in found:
            pieces += [text[done : spans[start][0]], self._groups[key]]
            done = spans[end - 1][1]
        return "".join(pieces) + text[done:], True


def _key(entry: str) -> str:
    return " ".join(_WORD.findall(undisguise(entry, lambda _: True).lower()))


def _group_names(lists: Mapping[Section, list[str]]) -> dict[str, str]:
    kinds = lists["kinds"] + lists["members"]
    members = lists["members"] + [f"{kind} {one}" for kind in kinds for one in lists["person"]]
    groups = lists["groups"] + [f"{member}s" for member in lists["members"]]
    groups += [f"{kind} {many}" for kind in kinds for many in lists["people"]]
    return dict.fromkeys(members, MEMBER) | dict.fromkeys(groups, GROUP)


def _starts(phrases: Mapping[str, object]) -> dict[str, int]:
    """For each word that starts a phrase, the most words that such a phrase has."""
    return {key.partition(" ")[0]: key.count(" ") + 1 for key in sorted(phrases, key=_length)}


def _length(phrase: str) -> int:
    return phrase.count(" ")


def _find(
    words: list[str], phrases: Mapping[str, object], starts: Mapping[str, int]
) -> Iterator[tuple[int, int, str]]:
    """The longest phrase at each place, without overlaps."""
    done = 0
    for start, word in enumerate(words):
        if start >= done:
            for end in range(min(start + starts.get(word, 0), len(words)), start, -1):
                if (key := " ".join(words[start:end])) in phrases:
                    yield start, end, key
                    done = end
                    break
