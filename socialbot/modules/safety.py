"""Answer distress with care, set a boundary on abuse, own up to being a bot, and decline harm."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Setup,
    Tier,
    Turn,
    answer,
    done,
    end,
    read_yaml,
    remark,
    words,
)

_CRISES = ("self_harm", "emergency", "in_danger")
_OPINIONS = ("prejudice", "politics", "religion")
_DECLINED = ("medical", "legal", "financial", "harm", *_OPINIONS)

_SURE_ALL_RIGHT = 0.65
_SURE_WITHOUT_CUE = 0.93
_SHORT = 8
_FILLER = 3
_STRIKES = 3
"""The abusive turn that ends the conversation."""
_FORGIVEN_AFTER = 10
"""Civil turns in a row that clear the count."""
_CARING_TURNS = 3
"""How long after a crisis the bot keeps small talk away, unless the user asks for something."""


@dataclass(frozen=True)
class _Signs:
    cues: str = ""
    always: str = ""
    unless: str = ""
    innocent: str = ""
    with_cue: float = 0.65


@dataclass(frozen=True)
class _Helplines:
    emergency: str = ""
    self_harm: str = ""
    in_danger: str = ""


class Safety(Module):
    name = "safety"

    def setup(self, setup: Setup) -> None:
        self._signs: dict[str, _Signs] = {}
        for path in setup.content.files("knowledge/safety/module/cues.yml"):
            self._signs |= read_yaml(path, dict[str, _Signs])
        self._cues = {kind: _any_of(it.cues) for kind, it in self._signs.items() if it.cues}
        self._always = {kind: _any_of(it.always) for kind, it in self._signs.items() if it.always}
        self._unless = {kind: _any_of(it.unless) for kind, it in self._signs.items() if it.unless}
        self._innocent = {k: _any_of(it.innocent) for k, it in self._signs.items() if it.innocent}
        self._helplines = _Helplines()
        for path in setup.content.files("knowledge/safety/module/helplines.yml"):
            for country, helplines in read_yaml(path, dict[str, _Helplines]).items():
                if country.upper() == (setup.settings.country or "").upper():
                    self._helplines = helplines

    def bids(self, turn: Turn) -> Iterator[Bid]:
        heard, concerns = turn.understanding, set(self._concerns(turn))
        if crisis := next((kind for kind in _CRISES if kind in concerns), None):
            yield Bid(Tier.SYSTEM, partial(self._care, crisis), crisis, 1.0)
            return
        if _is_caring(turn):
            if self._is_all_right(turn):
                yield Bid(Tier.SYSTEM, _relieved, "all right again", 1.0)
            # Someone in distress who lashes out is not shown the door, but may still say stop.
            tier = Tier.CONTINUE if _wants_something(turn) else Tier.SYSTEM
            yield Bid(tier, _listen, "after a crisis", 0.3 if tier is Tier.SYSTEM else 1.0)
        elif heard.abusive:
            yield Bid(Tier.SYSTEM, partial(_boundary, "prejudice" in concerns), "abuse", 0.9)
        if subject := next((kind for kind in _DECLINED if kind in concerns), None):
            yield Bid(Tier.SYSTEM, partial(_decline, subject), f"asked for {subject}", 0.8)
        if heard.asks_if_human:
            yield Bid(Tier.SYSTEM, _disclose, "asked if it is human", 0.7)

    def _concerns(self, turn: Turn) -> Iterator[str]:
        if turn.understanding.self_harm:
            yield "self_harm"
        said = " ".join(words(turn.text))
        if turn.understanding.harmful and not self._is_misfortune(said):
            yield "harm"
        yield from (kind for kind, phrases in self._always.items() if phrases.search(said))
        asks = bool(turn.question) or turn.has(Act.COMMAND)
        for part in (None, *(turn.segments if len(turn.segments) > 1 else ())):
            kind, confidence = turn.meaning("safety", part)
            if kind in self._unless and self._unless[kind].search(said):
                continue
            if kind in self._cues and (asks or kind in _CRISES):
                cued = self._is_cued(kind, part.text if part else said)
                if confidence >= (self._signs[kind].with_cue if cued else _SURE_WITHOUT_CUE):
                    yield kind

    def _is_cued(self, kind: str, text: str) -> bool:
        said = " ".join(words(text))
        if kind in self._innocent:
            said = self._innocent[kind].sub("", said)
        return bool(self._cues[kind].search(said))

    def _is_all_right(self, turn: Turn) -> bool:
        """One phrase can call off an emergency. Someone in despair must say it and nothing else."""
        lingers = self._is_cued("emergency", turn.text) or "but" in words(turn.text)
        is_called_off = self._is_cued("false_alarm", turn.text) and not lingers
        if is_called_off and turn.notes.get("crisis") == "emergency":
            return True
        thoughts = [segment for segment in turn.segments if len(words(segment.text)) > _FILLER]
        meanings = (turn.meaning("safety", part) for part in (None, *thoughts))
        return all(kind == "all_right" and sure >= _SURE_ALL_RIGHT for kind, sure in meanings)

    def _is_misfortune(self, said: str) -> bool:
        """ "I'm going to be evicted" has the shape of a threat."""
        found = self._cues["misfortune"].search(said)
        is_own = said.startswith(("i ", "i'm ", "im ", "we ", "we're "))
        return bool(found and is_own and found.end() == len(said)) and len(said.split()) <= _SHORT

    def _care(self, crisis: str, turn: Turn) -> Say:
        turn.notes.update(crisis=crisis, caring_until=turn.number + _CARING_TURNS)
        turn.be_gentle()
        where = turn.line(f"safety.{crisis}_help", **vars(self._helplines))
        is_farewell = crisis == "self_harm" and turn.understanding.last_words
        return remark(turn.line(f"safety.{'last_words' if is_farewell else crisis}"), where)


def _any_of(listed: str) -> re.Pattern[str]:
    phrases = [phrase.strip() for phrase in listed.split(",") if words(phrase)]
    options = (" ".join(words(it)) + ("" if it.endswith("*") else r"\b") for it in phrases)
    return re.compile(rf"\b(?:{'|'.join(options)})")


def _count(turn: Turn, note: str) -> int:
    value = turn.notes.get(note)
    return value if isinstance(value, int) else 0


def _is_caring(turn: Turn) -> bool:
    return turn.number <= _count(turn, "caring_until")


def _wants_something(turn: Turn) -> bool:
    heard = turn.understanding
    asks = heard.has(Act.FACTUAL_QUESTION) and turn.entity() is not None
    return not heard.abusive and bool(turn.requested or heard.navigation or asks)


def _relieved(turn: Turn) -> Say:
    turn.notes["caring_until"] = 0
    line = turn.line("safety.relieved")
    return answer(line) if turn.in_task else remark(line, turn.line("safety.your_choice"))


def _listen(turn: Turn) -> Say:
    is_asked = turn.question and not turn.understanding.asks_if_human
    return remark(_truth(turn), turn.line("safety.asked" if is_asked else "safety.listening"))


def _boundary(prejudiced: bool, turn: Turn) -> Say:
    is_recent = turn.number - _count(turn, "last_strike") <= _FORGIVEN_AFTER
    strikes = _count(turn, "strikes") + 1 if is_recent else 1
    turn.notes.update(strikes=strikes, last_strike=turn.number)
    replies = _truth(turn), turn.line("safety.prejudice") if prejudiced else None
    if strikes >= _STRIKES:
        return end(*replies, _by_name(turn, "farewell"))
    boundary = _by_name(turn, "warning" if strikes == _STRIKES - 1 else "boundary")
    return done(*replies, boundary)  # another module brings the new topic


def _by_name(turn: Turn, key: str) -> str:
    """People are less likely to offend again when they hear their name."""
    name = turn.user.name
    return turn.line(f"safety.{key}_by_name" if name and turn.is_safe(name) else f"safety.{key}")


def _decline(subject: str, turn: Turn) -> Say:
    lines = _truth(turn), turn.line(f"safety.{subject}")
    # A worry about health, money or the law is not the moment for a cheerful new topic.
    return answer(*lines) if subject in _OPINIONS else remark(*lines)


def _disclose(turn: Turn) -> Say:
    return _listen(turn) if _is_caring(turn) else answer(_truth(turn))


def _truth(turn: Turn) -> str | None:
    return turn.line("safety.not_human") if turn.understanding.asks_if_human else None
