"""Straight answers to talk about the conversation itself: help, thanks, complaints, the time."""

from collections.abc import Iterator
from functools import partial

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Segment,
    Tier,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    remark,
)

_REACTIONS = frozenset({"thanks", "sorry", "praise", "laughter"})
"""These may also be answers to a question, so the module that asked it goes first."""

_QUERIES = frozenset({"memory", "time", "date", "live", "suggest", "cannot"})
_SPEAKABLE = 120

_ACTS = {
    "cannot": [Act.COMMAND],
    "joke": [Act.COMMAND],
    "live": [Act.FACTUAL_QUESTION],
    "bored": [Act.COMPLAINT],
    "repeating": [Act.COMPLAINT],
    "misheard": [Act.COMPLAINT],
    "unclear": [Act.COMPLAINT],
}


class Manners(Module):
    """A label of `knowledge/meanings/manners.yml` is answered by the template of the same name."""

    name = "manners"

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.understanding.user_name:
            return  # "call me Ishmael" asks for no phone call
        if turn.notes.get("joked") == turn.number - 1 and turn.surely_means("manners") == "again":
            yield Bid(Tier.REQUEST, partial(_reply, "joke"), "joke", 1.0)
        for segment in reversed(turn.segments):
            meaning, confidence = turn.meaning("manners", segment)
            if not meaning or meaning == "again" or confidence < _needed(meaning, segment):
                continue
            if meaning not in _REACTIONS:
                yield Bid(Tier.REQUEST, partial(_reply, meaning), meaning, confidence)
            elif turn.surely_means("manners") == meaning:
                yield Bid(Tier.FALLBACK, partial(_reply, meaning), meaning, 0.9)


def _needed(meaning: str, segment: Segment) -> float:
    """The confidence to ask for. Less will do where the dialogue act points the same way."""
    if meaning in _QUERIES and not (segment.is_question or Act.COMMAND in segment.acts):
        return 0.98
    return 0.7 if not set(segment.acts).isdisjoint(_ACTS.get(meaning, ())) else 0.88


def _reply(meaning: str, turn: Turn) -> Say | None:
    key = f"manners.{meaning}"
    match meaning:
        case "time":
            clock = (
                f"{turn.now.hour % 12 or 12}:{turn.now:%M} {'am' if turn.now.hour < 12 else 'pm'}"
            )
            return answer(turn.line(key, time=clock))
        case "date":
            return answer(turn.line(key, date=f"{turn.now:%A, %B} {turn.now.day}, {turn.now.year}"))
        case "joke":
            turn.notes["joked"] = turn.number
            return remark(turn.fresh_line(key) or turn.line("manners.no_more_jokes"))
        case "help" | "misheard" | "too_many_questions":
            return remark(turn.line(key)) if turn.in_task else ask(turn.line(key))
        case "bored" | "suggest" | "repeating":
            return done(turn.line(key))
        case "memory":
            return answer(*_remembered(turn) or [turn.line("manners.memory")])
        case "unclear":
            return _explain(turn)
    return answer(acknowledge(turn.line(key)) if meaning in _REACTIONS else turn.line(key))


def _explain(turn: Turn) -> Say | None:
    if turn.previous and turn.previous.prompt and turn.active and turn.active.step:
        return remark(turn.line("manners.i_asked"), turn.previous.prompt)
    return done(turn.line("manners.unclear")) if turn.previous else None


def _remembered(turn: Turn) -> list[str]:
    """A memory is worded by the template `memory.<key>`, or else read out if it is short."""
    lines = [turn.line("memory.name")] if turn.user.name else []
    for key, details in turn.user.memory.items():
        if details and turn.has_line(f"memory.{key}"):
            lines.append(turn.line(f"memory.{key}", details=details))
        elif details and len(str(details)) <= _SPEAKABLE:
            lines.append(turn.line("memory.other", about=key, details=details))
    return lines
