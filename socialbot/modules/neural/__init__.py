"""Everyday chat that no topic claims: a generator offers words, and code picks what is said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from socialbot import (
    Act,
    Bid,
    Fact,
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
    tell,
    words,
)
from socialbot.modules.neural.bank import Bank, Retrieved
from socialbot.modules.neural.checks import Checks, subject_of
from socialbot.modules.neural.prompting import Brief, Options, Script, choose_fact, kind_of
from socialbot.modules.neural.ranking import Judge

_TERSE = 3
_RECENT = 4  # replies over which the rate of questions is kept, this one included
_TELLING = ("remark", "news")
_BARE = (Act.POSITIVE_ANSWER, Act.NEGATIVE_ANSWER, Act.OTHER_ANSWER, Act.BACK_CHANNEL)


@dataclass(frozen=True)
class _Persona:
    opinions: dict[str, str] = field(default_factory=dict)


class Neural(Module):
    name = "neural"

    def setup(self, setup: Setup) -> None:
        content = setup.content
        self._script = read_yaml(content.file("knowledge/generation/prompt.yml"), Script)
        self._checks = read_yaml(content.file("knowledge/generation/checks.yml"), Checks)
        path = content.own("knowledge/generation/options.yml")
        self._options = read_yaml(path, Options) if path else Options()
        self._opinions: dict[str, str] = {}
        for path in content.files("knowledge/persona.yml"):
            self._opinions |= read_yaml(path, _Persona).opinions
        self._generates = self._options.method != "retrieve"
        refines = self._options.method == "refine" and setup.settings.generator.lower() != "off"
        has_bank = refines or not self._generates
        self._bank = Bank(setup, self._checks.claims.denials) if has_bank else None

    def bids(self, turn: Turn) -> Iterator[Bid]:
        makes_sense = any(segment.acts[0] is not Act.NONSENSE for segment in turn.segments)
        can_speak = turn.can_generate or not self._generates
        if can_speak and turn.understanding.english and makes_sense and words(turn.text):
            yield Bid(Tier.FALLBACK, self._reply, "an everyday remark or question")

    def _reply(self, turn: Turn) -> Say | None:
        before = f"{turn.previous.user} {turn.previous.bot}" if turn.previous else ""
        if subject := self._checks.delicate_subject(turn.text, turn.question is not None, before):
            return answer(turn.line(f"neural.{subject}"))
        if turn.is_dubious:
            return None
        found = self._bank.retrieve(turn) if self._bank else None
        if found and found.is_sure:
            if found.is_sad:
                turn.be_gentle()
            reply = sentences(found.reply)
            return _spoken(turn, reply) if reply[-1].endswith("?") else done(*reply)
        return self._generate(turn, found) if self._generates else None

    def _generate(self, turn: Turn, draft: Retrieved | None) -> Say | None:
        kind = kind_of(turn)
        lately = " ".join([*(past.user for past in turn.history[-2:]), turn.text])
        if kind == "advice" and (subject := subject_of(lately, self._checks.serious)):
            return ask(turn.line(f"neural.{subject}"))
        if kind == "news" and turn.understanding.sentiment < 0:
            turn.be_gentle()
        asks = self._should_ask(turn)
        if _has_run_dry(turn) or (not asks and (_is_empty(turn) or kind == "dislike")):
            return done(turn.line("neural.heard"))  # another module brings a new subject
        brief = Brief(kind, asks, self._script.recall(turn), choose_fact(turn), draft)
        prompt = self._script.prompt(turn, brief, self._options)
        samples = turn.generate(prompt, self._options.samples)
        reply = Judge(turn, self._checks, brief, self._opinions.values()).best(samples)
        if (
            reply
            and asks
            and kind in _TELLING
            and not _is_empty(turn)
            and not str(reply[-1]).endswith("?")
        ):
            reply += filter(None, [turn.fresh_line("neural.more")])
        return _spoken(turn, reply) if reply else None

    def _should_ask(self, turn: Turn) -> bool:
        """Too many questions feel like an interview, but a new subject deserves one."""
        asked = sum(bool(past.prompt) for past in turn.history[1 - _RECENT :])
        allowed = round(self._options.question_rate * _RECENT)
        return asked < allowed or (allowed > 0 and not turn.is_active)


def _spoken(turn: Turn, reply: Sequence[str | Fact]) -> Say:
    if turn.question and turn.active and not turn.is_active:
        return answer(reply[0])
    if str(reply[-1]).endswith("?"):
        return ask(*reply)
    is_dead_end = _is_empty(turn) or (turn.question and len(words(str(reply[-1]))) <= _TERSE)
    return done(*reply) if is_dead_end else tell(*reply)


def _is_empty(turn: Turn) -> bool:
    """Such as "yeah" or "not really", which give the generator nothing to react to."""
    is_bare = all(segment.acts[0] in _BARE for segment in turn.segments)
    is_terse = len(words(turn.text)) <= _TERSE and "?" not in turn.text
    return is_bare and is_terse and turn.entity() is None


def _has_run_dry(turn: Turn) -> bool:
    """After an "okay" that answers nothing, or the second empty answer in a row."""
    if not _is_empty(turn):
        return False
    last, turn.notes["empty"] = turn.notes.get("empty"), turn.number
    was_asked = turn.previous is not None and turn.previous.prompt is not None
    return last == turn.number - 1 or (turn.has(Act.BACK_CHANNEL) and not was_asked)
