"""The last resort, after Weizenbaum's ELIZA: keywords, decomposition, reflection and memory."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from string import Formatter

from socialbot import (
    Act,
    Bid,
    ContentError,
    Module,
    Say,
    Setup,
    Tier,
    Turn,
    answer,
    ask,
    done,
    read_yaml,
    sentences,
    words,
)

_LONGEST_THOUGHT = 30
_LONGEST_PHRASE = 5
_QUESTIONS_IN_A_ROW = 2
_TURNS_TO_RIPEN = 4
"""How long a remembered line waits, so that "earlier" is true."""
_STRONG = 0.5

_BRIEF_REACTIONS = {
    Act.COMPLAINT: "complaint",
    Act.OTHER_ANSWER: "unsure",
    Act.NEGATIVE_ANSWER: "no",
    Act.POSITIVE_ANSWER: "yes",
    Act.APPRECIATION: "appreciation",
    Act.COMMAND: "command",
    Act.OPENING: "hello",
}
_TELLING = frozenset({Act.STATEMENT, Act.OPINION})


@dataclass(frozen=True)
class _Rule:
    match: list[str]
    say: list[str]
    later: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Keyword:
    words: list[str]
    rank: int
    rules: list[_Rule]


@dataclass(frozen=True, eq=False)
class _Script:
    expansions: dict[str, str]
    reflections: dict[str, str]
    fillers: set[str]
    lead_ins: set[str]
    trailers: list[str]
    breaks: list[str]
    muddling: set[str]
    dangling: set[str]
    classes: dict[str, list[str]]
    keywords: list[_Keyword]

    def thought(self, text: str) -> str:
        """The words in the plain form that patterns are written in, each followed by a space."""
        expanded = " ".join(self.expansions.get(word, word) for word in words(text)).split()
        kept = [word for word in expanded if word not in self.fillers]
        start = next((n for n, word in enumerate(kept) if word not in self.lead_ins), len(kept))
        return "".join(f"{word} " for word in kept[start:][:_LONGEST_THOUGHT])

    def matches(self, thoughts: list[str]) -> Iterator[tuple[_Rule, dict[str, str]]]:
        """The rules that fit, best first, each with the phrases that its pattern took out."""
        for keyword in sorted(self.keywords, key=lambda keyword: -keyword.rank):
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
def _compile(script: _Script, pattern: str) -> re.Pattern[str]:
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


class Eliza(Module):
    name = "eliza"

    def setup(self, setup: Setup) -> None:
        path = setup.content.file("knowledge/eliza.yml")
        self._script = read_yaml(path, _Script)
        for rule in (rule for keyword in self._script.keywords for rule in keyword.rules):
            if problem := _fault(rule, self._script.classes):
                raise ContentError(path, problem)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield Bid(Tier.FALLBACK, self._reply, "the last resort", 0.01)
        yield Bid(Tier.FALLBACK, _move_on, "has words that quote nobody", 0.0)

    def _reply(self, turn: Turn) -> Say:
        if turn.question:
            return answer(turn.line("eliza.unknown"))
        return self._by_keyword(turn) or self._by_kind(turn)

    def _by_keyword(self, turn: Turn) -> Say | None:
        thoughts = [self._script.thought(segment.text) for segment in reversed(turn.segments)]
        for rule, taken in self._script.matches(thoughts):
            phrases = {name: _with_capitals(phrase, turn) for name, phrase in taken.items()}
            if reply := _unsaid(turn, (line.format_map(phrases) for line in rule.say)):
                for line in rule.later:
                    turn.notes.setdefault(line.format_map(phrases), turn.number)
                return _speak(turn, reply)
        return None

    def _by_kind(self, turn: Turn) -> Say:
        """With no keyword, go by what kind of turn it is, what it names and how it feels."""
        feeling = turn.understanding.sentiment
        told = [segment for segment in turn.segments if segment.acts[0] in _TELLING]
        if not told:
            acts = (segment.acts[0] for segment in reversed(turn.segments))
            key = next(filter(None, map(_BRIEF_REACTIONS.get, acts)), "go_on")
            return _recall(turn, turn.line(f"eliza.{key}"))
        news = turn.means("neural")
        if news == "sad_news" and feeling < 0:
            return ask(turn.line("eliza.sad"))
        if news == "happy_news" and feeling > 0:
            return _speak(turn, turn.line("eliza.happy"))
        if feeling > -_STRONG and (say := _offer_fact(turn) or self._echo(turn)):
            return say
        mood = "positive" if feeling > _STRONG else "negative" if feeling < -_STRONG else "neutral"
        return _speak(turn, turn.line(f"eliza.{mood}"), may_ask=not _streak(turn))

    def _echo(self, turn: Turn) -> Say | None:
        """Repeat a bare noun phrase that was given in answer to a question."""
        entity, asked = turn.entity(), turn.previous and turn.previous.prompt
        if not entity or not asked or len(words(turn.text)) > len(words(entity.text)) + 1:
            return None
        phrase = _with_capitals(self._script.reflect(self._script.thought(turn.text)), turn)
        key = "eliza.echo_again" if _streak(turn) else "eliza.echo"
        return _speak(turn, turn.line(key, thing=phrase)) if phrase else None


def _offer_fact(turn: Turn) -> Say | None:
    entity = turn.entity()
    record = entity and turn.knowledge.culture.find(entity.label, entity.name)
    if not record or not (fact := record.details.get("fact")) or turn.said(fact):
        return None
    return _speak(turn, turn.line("eliza.fact", name=record.name, fact=fact))


def _recall(turn: Turn, reaction: str) -> Say:
    """The user gave nothing to go on, so return to something from before, or move on."""
    ripe = (
        line
        for line, when in turn.notes.items()
        if isinstance(when, int) and turn.number - when >= _TURNS_TO_RIPEN
    )
    if _is_interrupting(turn):
        return answer(reaction)
    memory = _unsaid(turn, ripe)
    return ask(reaction, memory) if memory else done(reaction)


def _speak(turn: Turn, reply: str, may_ask: bool = True) -> Say:
    """Ask the reply's question, unless ELIZA has asked enough and another module should."""
    statements = [line for line in sentences(reply) if not line.endswith("?")]
    if reply.endswith("?") and may_ask and _streak(turn) < _QUESTIONS_IN_A_ROW:
        return ask(reply)
    return answer(*statements) if _is_interrupting(turn) else done(*statements)


def _move_on(turn: Turn) -> Say:
    return done(turn.line("eliza.go_on"))


def _is_interrupting(turn: Turn) -> bool:
    return turn.active is not None and turn.active.step is not None


def _streak(turn: Turn) -> int:
    """For how many turns ELIZA has held the floor."""
    modules = [exchange.module for exchange in reversed(turn.history)] if turn.is_active else []
    return next((n for n, module in enumerate(modules) if module != Eliza.name), len(modules))


def _unsaid(turn: Turn, replies: Iterable[str]) -> str | None:
    return next((r for r in replies if not any(map(turn.said, sentences(r)))), None)


def _with_capitals(phrase: str, turn: Turn) -> str:
    for entity in turn.understanding.entities:
        if (plain := " ".join(words(entity.name))) and not entity.pronoun:
            phrase = f" {phrase} ".replace(f" {plain} ", f" {entity.name} ").strip()
    return phrase


def _fault(rule: _Rule, classes: Mapping[str, object]) -> str | None:
    lines = (*rule.say, *rule.later)
    spoken = {name for line in lines for _, name, _, _ in Formatter().parse(line) if name}
    for pattern in rule.match:
        if unknown := set(re.findall(r"@(\w+)", pattern)) - set(classes):
            return f"the pattern {pattern!r} uses @{min(unknown)}, which is not under `classes`."
        if missing := spoken - set(re.findall(r"[@<](\w+)", pattern)):
            return f"the pattern {pattern!r} does not take out {{{min(missing)}}}."
    return None
