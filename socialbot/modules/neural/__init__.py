"""Everyday chat that no topic claims: a generator offers words, and code picks what is said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from socialbot import (
    Act,
    Bid,
    Fact,
    Say,
    Setup,
    Tier,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    read_yaml,
    tell,
    words,
)
from socialbot.modules.everyday import Everyday
from socialbot.modules.neural.checks import Checks, subject_of
from socialbot.modules.neural.prompting import (
    Brief,
    Draft,
    Options,
    Script,
    choose_fact,
    is_long,
    kind_of,
)
from socialbot.modules.neural.ranking import Judge
from socialbot.modules.remarks import Remark, remark_in
from socialbot.modules.subject import Subject, is_on_subject

_TERSE = 3
_RECENT = 4  # replies over which the rate of questions is kept, this one included
_TELLING = ("remark", "tale", "news")
_ANSWERABLE = ("advice", "life_question", "reason", "clarification", "trivia")
_SOMEWHAT_ALIKE = 0.55


@dataclass(frozen=True)
class _Persona:
    style: str = ""
    opinions: dict[str, str] = field(default_factory=dict)


class Neural(Everyday):
    """With a generator it stands in for `everyday`, and generates where that script runs out."""

    name = "neural"

    def setup(self, setup: Setup) -> None:
        content = setup.content
        if isinstance(everyday := setup.modules.get(Everyday.name), Everyday):
            self.script, self.matcher = everyday.script, everyday.matcher
        else:
            self._read(setup, Everyday.name)
        subjects = (m for m in setup.modules.values() if isinstance(m, Subject))
        self._topics = {m.name for m in subjects if not isinstance(m, Everyday)}
        self._prompts = read_yaml(content.file("knowledge/generation/prompt.yml"), Script)
        self._checks = read_yaml(content.file("knowledge/generation/checks.yml"), Checks)
        path = content.own("knowledge/generation/options.yml")
        self._options = read_yaml(path, Options) if path else Options()
        self._style, self._opinions = "warm", dict[str, str]()
        for path in content.files("knowledge/persona.yml"):
            persona = read_yaml(path, _Persona)
            self._style = persona.style or self._style
            self._opinions |= persona.opinions

    def is_in_charge(self, turn: Turn) -> bool:
        return turn.can_generate and self._options.method != "generate"

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        makes_sense = any(segment.acts[0] is not Act.NONSENSE for segment in turn.segments)
        can_speak = turn.can_generate and self._options.method != "retrieve" and not turn.in_task
        if can_speak and turn.understanding.english and makes_sense and words(turn.text):
            yield Bid(Tier.FALLBACK, self._reply, "an everyday remark or question")

    def _reply(self, turn: Turn) -> Say | None:
        before = f"{turn.previous.user} {turn.previous.bot}" if turn.previous else ""
        if subject := self._checks.delicate_subject(turn.text, turn.question is not None, before):
            return answer(turn.line(f"neural.{subject}"))
        if turn.is_dubious:
            return None
        kind = kind_of(turn)
        lately = " ".join([*(past.user for past in turn.history[-2:]), turn.text])
        if kind == "advice" and (subject := subject_of(lately, self._checks.serious)):
            return ask(turn.line(f"neural.{subject}"))
        if not _is_within_reach(turn, kind):
            return None
        if kind == "news" and turn.understanding.sentiment < 0:
            turn.be_gentle()
        told = None if turn.question else remark_in(turn)
        if told and told.is_about_the_bot:
            return None  # the model would argue, or take it for news
        if self._is_in_passing(turn, kind):
            reply = self._compose(turn, kind, told, asks=False)[:1]
            is_reaction = reply and isinstance(reply[0], str) and not turn.question
            return answer(acknowledge(str(reply[0]))) if is_reaction else _answer(reply)
        asks = self._should_ask(turn)
        if _has_run_dry(turn) or (not asks and (turn.is_flat or kind == "dislike")):
            return done(turn.line("neural.heard"))  # another module brings a new subject
        reply = self._compose(turn, kind, told, asks)
        lacks_question = reply and asks and not str(reply[-1]).endswith("?")
        if lacks_question and kind in _TELLING and not turn.is_flat:
            reply += filter(None, [told.question(turn) if told else turn.fresh_line("neural.more")])
        return _spoken(turn, reply) if reply else None

    def _compose(self, turn: Turn, kind: str, told: Remark | None, asks: bool) -> list[str | Fact]:
        """The model loses its way in a long turn, so there a script asks if one fits."""
        if not told or not (is_long(turn) or told.is_instructive):
            return self._generate(turn, kind, asks)
        written = [] if told.is_instructive else self._generate(turn, kind, asks=False)
        reaction = written[0] if written and not str(written[0]).endswith("?") else None
        if not (reaction := reaction or told.reaction(turn)):
            return []
        return [reaction, *filter(None, [told.question(turn) if asks else None])]

    def _generate(self, turn: Turn, kind: str, asks: bool) -> list[str | Fact]:
        brief = Brief(kind, asks, self._prompts.recall(turn), choose_fact(turn), self._draft(turn))
        prompt = self._prompts.prompt(turn, brief, self._options, self._style)
        samples = turn.generate(prompt, self._options.samples)
        return Judge(turn, self._checks, brief, self._opinions.values()).best(samples)

    def _draft(self, turn: Turn) -> Draft | None:
        cue = self.matcher.cue(turn) if self._options.method == "refine" else None
        if not cue or cue.score < _SOMEWHAT_ALIKE:
            return None
        point = self.script.points[cue.point]
        return Draft(cue.example, " ".join([*point.say[:1], point.ask]).strip())

    def _should_ask(self, turn: Turn) -> bool:
        """Too many questions feel like an interview, but a new subject deserves one."""
        asked = sum(bool(past.prompt) for past in turn.history[1 - _RECENT :])
        allowed = 0 if turn.is_quiet else round(self._options.question_rate * _RECENT)
        return asked < allowed or (allowed > 0 and not turn.is_active)

    def _is_in_passing(self, turn: Turn, kind: str) -> bool:
        """Will a waiting module supply the next question? Then one sentence is all it takes."""
        if not turn.active or turn.is_active:
            return False
        is_answer = turn.active.module in self._topics and kind != "news" and is_on_subject(turn)
        return bool(turn.question or is_answer)


def _is_within_reach(turn: Turn, kind: str) -> bool:
    """Asked for a fact or a deed, a small model invents. A view is all that it can give."""
    if not turn.question:
        return kind == "request" or turn.segments[-1].acts[0] is not Act.COMMAND
    wants_view = turn.question.acts[0] is Act.OPINION_QUESTION and "know" not in words(turn.text)
    return kind in _ANSWERABLE or (kind == "question" and wants_view and not is_long(turn))


def _answer(reply: Sequence[str | Fact]) -> Say | None:
    return answer(*reply) if reply else None


def _spoken(turn: Turn, reply: Sequence[str | Fact]) -> Say:
    if str(reply[-1]).endswith("?"):
        return ask(*reply)
    is_dead_end = turn.is_flat or (turn.question and len(words(str(reply[-1]))) <= _TERSE)
    return done(*reply) if is_dead_end else tell(*reply)


def _has_run_dry(turn: Turn) -> bool:
    """After an "okay" or a "dunno", or the second bare yes or no in a row."""
    if not turn.is_flat:
        return False
    last, turn.notes["empty"] = turn.notes.get("empty"), turn.number
    was_asked = turn.previous is not None and turn.previous.prompt is not None
    return last == turn.number - 1 or not was_asked or not (turn.yes or turn.no)
