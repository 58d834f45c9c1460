"""Replies that the bot's author wrote, and the one that fits a turn."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from socialbot import Setup, Turn, read_yaml, words

_GROUP = "neural.replies"

# The classifier's confidence.
_LIKELY, _SURE = 0.7, 0.9
# The cosine with the nearest example. A turn that names something has to be closer.
_NEAR, _SAME_SENSE, _SAME_SUBJECT = 0.5, 0.55, 0.72


@dataclass(frozen=True)
class _Entry:
    heard: Annotated[list[str], Field(min_length=1)]
    say: list[str]
    sad: bool = False


@dataclass(frozen=True)
class Retrieved:
    heard: str
    reply: str
    is_sad: bool
    is_sure: bool
    """If not, the reply suits a turn like this one, and needs rewording."""


class Bank:
    def __init__(self, setup: Setup, denials: frozenset[str]) -> None:
        self._denials = denials
        self._entries: dict[str, _Entry] = {}
        for path in setup.content.files("knowledge/generation/replies.yml"):
            self._entries |= read_yaml(path, dict[str, _Entry])
        setup.meanings[_GROUP] = {name: entry.heard for name, entry in self._entries.items()}

    def retrieve(self, turn: Turn) -> Retrieved | None:
        name, confidence = turn.meaning(_GROUP)
        if name is None or confidence < _LIKELY:
            return None
        entry = self._entries[name]
        cosines = turn.embed(entry.heard) @ turn.understanding.vector
        reply = turn.fresh(turn.random.sample(entry.say, len(entry.say)))
        is_opposite = self._denies(turn.text) and not any(map(self._denies, entry.heard))
        if reply is None or cosines.max() < _NEAR or is_opposite:
            return None
        is_sure = (
            confidence >= _SURE
            and cosines.max() >= (_SAME_SUBJECT if turn.entity() else _SAME_SENSE)
            and not (turn.question and len(turn.segments) > 1)  # it would answer only half
        )
        return Retrieved(entry.heard[int(cosines.argmax())], reply, entry.sad, bool(is_sure))

    def _denies(self, text: str) -> bool:
        return not self._denials.isdisjoint(words(text))
