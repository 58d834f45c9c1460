"""The script: ranked keywords, patterns that take a thought apart, and reflection."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from string import Formatter
from typing import Self

from socialbot import Content, ContentError, read_yaml, words

_LONGEST_THOUGHT = 30
_LONGEST_PHRASE = 6


@dataclass(frozen=True)
class Rule:
    match: list[str]
    say: list[str]
    later: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Keyword:
    words: list[str]
    rank: int
    rules: list[Rule]


@dataclass(frozen=True, eq=False)
class Script:
    keywords: list[Keyword]
    classes: dict[str, list[str]] = field(default_factory=dict)
    expansions: dict[str, str] = field(default_factory=dict)
    reflections: dict[str, str] = field(default_factory=dict)
    fillers: frozenset[str] = frozenset()
    lead_ins: frozenset[str] = frozenset()
    trailers: tuple[str, ...] = ()
    breaks: tuple[str, ...] = ()
    muddling: frozenset[str] = frozenset()
    dangling: frozenset[str] = frozenset()

    @classmethod
    def read(cls, content: Content) -> Self:
        path = content.file("knowledge/eliza.yml")
        script = read_yaml(path, cls)
        for rule in (rule for keyword in script.keywords for rule in keyword.rules):
            if problem := _fault(rule, script.classes):
                raise ContentError(path, problem)
        return script

    def thought(self, text: str) -> str:
        """The words in the plain form that patterns are written in, each followed by a space."""
        expanded = " ".join(self.expansions.get(word, word) for word in words(text)).split()
        kept = [word for word in expanded if word not in self.fillers]
        start = next((n for n, word in enumerate(kept) if word not in self.lead_ins), len(kept))
        return "".join(f"{word} " for word in kept[start:][:_LONGEST_THOUGHT])

    def matches(
        self, thoughts: list[str], least_rank: int
    ) -> Iterator[tuple[Rule, dict[str, str]]]:
        """The rules that fit, best first, each with the phrases that its pattern took out."""
        eligible = (keyword for keyword in self.keywords if keyword.rank >= least_rank)
        for keyword in sorted(eligible, key=lambda keyword: -keyword.rank):
            cue = _compile(self, f"* {'|'.join(keyword.words)} *")
            for thought in filter(cue.fullmatch, thoughts):
                for rule in keyword.rules:
                    for pattern in rule.match:
                        if found := _compile(self, pattern).fullmatch(thought):
                            taken = {k: self.reflect(v) for k, v in found.groupdict("").items()}
                            if all(taken.values()):
                                yield rule, taken

    def reflect(self, phrase: str) -> str:
        """ "walking my dog a lot" becomes "walking your dog"; what is not clean becomes ""."""
        phrase = f" {phrase.strip()} "
        for stop in self.breaks:
            phrase = phrase.partition(f" {stop} ")[0].rstrip() + " "
        for trailer in self.trailers:
            phrase = (
                phrase.replace(f" {trailer} ", " ") if phrase.endswith(f" {trailer} ") else phrase
            )
        kept = phrase.split()
        if not 0 < len(kept) <= _LONGEST_PHRASE or not self.muddling.isdisjoint(kept):
            return ""
        if len(kept) > 1 and kept[-1] in self.dangling:
            return ""
        return " ".join(self.reflections.get(word, word) for word in kept)


@cache
def _compile(script: Script, pattern: str) -> re.Pattern[str]:
    def expression(token: str) -> str:
        if token == "*":
            return r"(?:\S+ )*?"
        if token.startswith("<"):
            return f"(?P{token}.+)"
        options = [
            re.escape(word)
            for option in token.strip("()").split("|")
            for word in (script.classes[option[1:]] if option.startswith("@") else [option])
        ]
        name = f"P<{token[1:]}>" if re.fullmatch(r"@\w+", token) else ":"
        return f"(?:(?{name}{'|'.join(options)}) ){'?' if token.startswith('(') else ''}"

    return re.compile("".join(map(expression, pattern.split())))


def _fault(rule: Rule, classes: Mapping[str, object]) -> str | None:
    lines = (*rule.say, *rule.later)
    spoken = {name for line in lines for _, name, _, _ in Formatter().parse(line) if name}
    for pattern in rule.match:
        if unknown := set(re.findall(r"@(\w+)", pattern)) - set(classes):
            return f"the pattern {pattern!r} uses @{min(unknown)}, which is not under `classes`."
        if missing := spoken - set(re.findall(r"[@<](\w+)", pattern)):
            return f"the pattern {pattern!r} does not take out {{{min(missing)}}}."
    return None
