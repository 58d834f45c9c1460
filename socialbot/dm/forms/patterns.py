"""Slots for text of a known shape, such as a phone number, which is picked out of the turn."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import JsonValue

from socialbot.dm.forms.kinds import Found, Text, Wording
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.turn import Turn


@dataclass(frozen=True)
class Shaped(Text):
    pattern: re.Pattern[str]
    hint_key: str = "hint_shape"

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        """Unasked, it can only correct a value: an author's pattern may fit other words too."""
        for match in self.pattern.finditer(said.turn.text) if asked or current else ():
            if span := said.covering(*match.span()):
                yield Found(span, match[0])

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        return f"{label} {value}"

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        return line(self.hint_key)


def shaped(pattern: str, hint_key: str = "hint_shape") -> Shaped:
    return Shaped(re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.I), hint_key)


def by_name(name: str) -> Shaped | None:
    """What a `str` slot is if its name says so."""
    match name.removesuffix("_number").removesuffix("_address").rpartition("_")[2]:
        case "phone" | "telephone" | "mobile":
            return shaped(r"(?!\d{4}-\d\d-\d\d\b)\+?\(?\d(?:[ ().-]{0,2}\d){6,14}", "hint_phone")
        case "email":
            return shaped(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+", "hint_email")
    return None
