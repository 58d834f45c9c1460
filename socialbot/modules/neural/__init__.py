"""Everyday chat that no topic claims: a generator offers words, and code picks what is said."""

from collections.abc import Iterator

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Setup,
    Tier,
    Turn,
    answer,
    ask,
    done,
    read_yaml,
    tell,
    words,
)
from socialbot.modules.neural.checks import Checks
from socialbot.modules.neural.prompting import Script, kind_of
from socialbot.modules.neural.ranking import Judge

SAMPLES = 6
_TERSE = 3
_BARE = (Act.POSITIVE_ANSWER, Act.NEGATIVE_ANSWER, Act.OTHER_ANSWER, Act.BACK_CHANNEL)


class Neural(Module):
    name = "neural"

    def setup(self, setup: Setup) -> None:
        self._script = read_yaml(setup.content.file("knowledge/generation/prompt.yml"), Script)
        self._checks = read_yaml(setup.content.file("knowledge/generation/checks.yml"), Checks)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        makes_sense = any(segment.acts[0] is not Act.NONSENSE for segment in turn.segments)
        if turn.can_generate and turn.understanding.english and makes_sense and words(turn.text):
            yield Bid(Tier.FALLBACK, self._reply, "an everyday remark or question")

    def _reply(self, turn: Turn) -> Say | None:
        if subject := self._checks.delicate_subject(turn.text, turn.question is not None):
            return answer(turn.line(f"neural.{subject}"))
        kind = kind_of(turn)
        asks = _should_ask(turn, kind)
        if _is_empty(turn) and (not asks or turn.has(Act.BACK_CHANNEL) or self._was_terse(turn)):
            return done(turn.line("neural.heard"))  # another module brings a new subject
        samples = turn.generate(self._script.prompt(turn, kind, asks), SAMPLES)
        if not (reply := Judge(turn, self._checks, kind, asks).best(samples)):
            return None
        if turn.question and turn.active and not turn.is_active:
            return answer(reply[0])
        if reply[-1].endswith("?"):
            return ask(*reply)
        return done(*reply) if _is_empty(turn) else tell(*reply)

    def _was_terse(self, turn: Turn) -> bool:
        past = turn.previous
        return past is not None and past.module == self.name and len(words(past.user)) <= _TERSE


def _is_empty(turn: Turn) -> bool:
    """Such as "yeah" or "not really", which give the generator nothing to react to."""
    is_bare = all(segment.acts[0] in _BARE for segment in turn.segments)
    return is_bare and len(words(turn.text)) <= _TERSE and turn.entity() is None


def _should_ask(turn: Turn, kind: str) -> bool:
    """Three questions running feel like an interview, but news always deserves one."""
    asked = sum(bool(past.prompt) for past in turn.history[-2:])
    is_news = kind == "news" and not turn.is_active
    return asked < 2 or is_news
