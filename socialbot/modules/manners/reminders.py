"""Answer "I just told you" with what the user told."""

import re

from socialbot import Say, Turn, ask, remark, sentences, words

_RESTATED = re.compile(
    r"^(?:\w+,? ){0,2}?i(?:.?ve)? (?:(?:just|already|literally) )+(?:said|told (?:you|u))"
    r"|^(?:\w+,? ){0,2}?i told (?:you|u)(?= i\b| my\b| it)",
    re.IGNORECASE,
)
_LEAD = re.compile(r"^(?:[\s,:]|that\b|so\b|already\b|before\b|earlier\b)+", re.IGNORECASE)
_OF_ONESELF = re.compile(r"\b(?:i|im|ive|my|we|our)\b", re.IGNORECASE)
_ASKING = re.compile(
    r"(?:what|who|where|when|why|how|which)\b|(?:is|are|was|do|does|did|can|could|have|would) "
    r"(?:you|u|it|he|she|they|there|that|i)\b",
    re.IGNORECASE,
)
_LENGTHS = range(2, 15)
"""In words."""
_LOOKS_BACK = 6
_ALIKE = 0.2


def restated(turn: Turn) -> str | None:
    """The "it's Mango" of "I just told you it's Mango!"."""
    for sentence in re.split(r"(?<=[.!?]) ", turn.understanding.plain):
        if (found := _RESTATED.match(sentence)) and not sentence.endswith("?"):
            return _quotable(_LEAD.sub("", sentence[found.end() :]))
    return None


def question_in(text: str) -> str | None:
    """The last question of an earlier turn, without its question mark."""
    parts = reversed(re.split(r"(?<=[.!?]) ", text))
    asked = next((it for it in parts if it.endswith("?") or _ASKING.match(it)), None)
    return _quotable(asked.rstrip("?")) if asked else None


def own_up(turn: Turn) -> Say | None:
    """None if it is not clear what was missed."""
    said = restated(turn) or _earlier_answer(turn)
    if not said or not turn.is_safe(said):
        return None
    line = turn.line("manners.reminded", said=said)
    return ask(line, turn.line("manners.go_on")) if turn.may_ask else remark(line)


def _earlier_answer(turn: Turn) -> str | None:
    """What the user has said that comes closest to the question just put to them."""
    asked = turn.previous.prompt if turn.previous else None
    told = [
        said
        for exchange in turn.history[-_LOOKS_BACK:]
        for sentence in sentences(exchange.user)
        if _OF_ONESELF.search(sentence) and not sentence.endswith("?")
        if (said := _quotable(sentence))
    ]
    if not (asked and told):
        return None
    question, *vectors = turn.embed([asked, *told])
    likeness, said = max((float(question @ v), it) for v, it in zip(vectors, told, strict=True))
    return said if likeness >= _ALIKE else None


def _quotable(text: str) -> str | None:
    return text.rstrip(".!, ") if len(words(text)) in _LENGTHS else None
