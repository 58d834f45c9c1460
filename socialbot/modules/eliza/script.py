"""The script: ranked keywords, patterns that take a thought apart, and reflection."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from string import Formatter
from typing import Self

from socialbot import Content, ContentError, read_yaml, words

_LONGEST_THOUGHT = 30
_LONGEST_PHRASE = 10
NOUN = "noun"
"""Any line may speak `{noun}`, and is passed over when the thought has none."""


@dataclass(frozen=True)
class Rule:
    match: list[str]
    say: list[str]
    ask: list[str] = field(default_factory=list)
    next: list[str] = field(default_factory=list)
    later: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Keyword:
    words: list[str]
    rank: int
    rules: list[Rule]


@dataclass(frozen=True)
class Script:
    keywords: list[Keyword]
    questions: list[Rule] = field(default_factory=list)
    shapes: list[Rule] = field(default_factory=list)
    soliciting: tuple[str, ...] = ()
    classes: dict[str, list[str]] = field(default_factory=dict)
    expansions: dict[str, str] = field(default_factory=dict)
    reflections: dict[str, str] = field(default_factory=dict)
    fillers: frozenset[str] = frozenset()
    lead_ins: frozenset[str] = frozenset()
    asides: tuple[str, ...] = ()
    trailers: tuple[str, ...] = ()
    breaks: tuple[str, ...] = ()
    muddling: frozenset[str] = frozenset()
    dangling: frozenset[str] = frozenset()
    joins: frozenset[str] = frozenset()
    subjects: frozenset[str] = frozenset()
    determiners: dict[str, str] = field(default_factory=dict)
    vague: frozenset[str] = frozenset()
    settings: frozenset[str] = frozenset()

    @classmethod
    def read(cls, content: Content) -> Self:
        path = content.file("knowledge/eliza.yml")
        script = read_yaml(path, cls)
        keyed = (rule for keyword in script.keywords for rule in keyword.rules)
        for rule in (*keyed, *script.questions, *script.shapes):
            if problem := _fault(rule, script.classes):
                raise ContentError(path, problem)
        return script

    def thought(self, text: str, longest: int | None = _LONGEST_THOUGHT) -> str:
        """The words in the plain form that patterns are written in, each followed by a space."""
        expanded = " ".join(self.expansions.get(word, word) for word in words(text)).split()
        fluent = "".join(f"{word} " for word in expanded if word not in self.fillers)
        for aside in self.asides:
            fluent = fluent.removeprefix(f"{aside} ")
        kept = fluent.split()
        start = next((n for n, word in enumerate(kept) if word not in self.lead_ins), len(kept))
        return "".join(f"{word} " for word in kept[start:][:longest])

    def thoughts(self, text: str) -> Iterator[str]:
        """One for each clause: "it rained, and then it hailed so i stayed in" has three."""
        for part in text.split(","):
            said = self.thought(part, longest=None).split()
            pairs = enumerate(pairwise(said))
            cuts = [n for n, (a, b) in pairs if a in self.joins and b in self.subjects]
            for start, end in pairwise([-1, *cuts, len(said)]):
                yield self.thought(" ".join(said[start + 1 : end]))

    def matches(
        self, thoughts: list[str], least_rank: int
    ) -> Iterator[tuple[Rule, dict[str, str]]]:
        """The rules that fit, best first, each with the phrases that its pattern took out."""
        eligible = (keyword for keyword in self.keywords if keyword.rank >= least_rank)
        for keyword in sorted(eligible, key=lambda keyword: -keyword.rank):
            cue = self._pattern(f"* {'|'.join(keyword.words)} *")
            for thought in filter(cue.fullmatch, thoughts):
                yield from self.fitting(keyword.rules, thought)

    def fitting(self, rules: list[Rule], thought: str) -> Iterator[tuple[Rule, dict[str, str]]]:
        for rule in rules:
            for pattern in rule.match:
                if found := self._pattern(pattern).fullmatch(thought):
                    taken = {
                        name: self.reflect(text) if f"<{name}>" in pattern else text.strip()
                        for name, text in found.groupdict("").items()
                    }
                    if all(taken.values()) and self._is_whole(found, pattern):
                        yield rule, taken

    def solicits(self, thought: str) -> bool:
        """Does it ask for help or agreement?"""
        return any(self._pattern(pattern).fullmatch(thought) for pattern in self.soliciting)

    def _pattern(self, written: str) -> re.Pattern[str]:
        if written not in self._compiled:
            self._compiled[written] = _compile(written, self.classes)
        return self._compiled[written]

    @cached_property
    def _compiled(self) -> dict[str, re.Pattern[str]]:
        return {}

    def _is_whole(self, found: re.Match[str], pattern: str) -> bool:
        """Only the last phrase may be cut short at a break, or the middle would go missing."""
        inner = re.findall(r"<(\w+)> ", pattern)
        return not any(f" {stop} " in f" {found[name]}" for name in inner for stop in self.breaks)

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


def _compile(pattern: str, classes: Mapping[str, list[str]]) -> re.Pattern[str]:
    def expression(token: str) -> str:
        if token == "*":
            return r"(?:\S+ )*?"
        if token.startswith("<"):
            return rf"(?P{token}(?:\S+ )+?)"
        options = [
            rf"\w\w+{re.escape(word[1:])}" if word.startswith("-") else re.escape(word)
            for option in token.strip("()").split("|")
            for word in (classes[option[1:]] if option.startswith("@") else [option])
        ]
        name = f"P<{token[1:]}>" if re.fullmatch(r"@\w+", token) else ":"
        return f"(?:(?{name}{'|'.join(options)}) ){'?' if token.startswith('(') else ''}"

    return re.compile("".join(map(expression, pattern.split())))


def _fault(rule: Rule, classes: Mapping[str, object]) -> str | None:
    lines = (*rule.say, *rule.ask, *rule.next, *rule.later)
    spoken = {name for line in lines for _, name, _, _ in Formatter().parse(line) if name}
    for pattern in rule.match:
        if unknown := set(re.findall(r"@(\w+)", pattern)) - set(classes):
            return f"the pattern {pattern!r} uses @{min(unknown)}, which is not under `classes`."
        if missing := spoken - {NOUN} - set(re.findall(r"[@<](\w+)", pattern)):
            return f"the pattern {pattern!r} does not take out {{{min(missing)}}}."
    return None
