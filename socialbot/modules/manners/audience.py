"""Be the audience for the user's own jokes and riddles."""

import re
from dataclasses import dataclass
from typing import Self

from socialbot import Content, Say, Turn, ask, read_yaml, words

from . import jokes

_QUESTION = re.compile(r"\b(?:what|whats|why|how|where|who|which|when)\b[^.!?]*\??", re.IGNORECASE)
_QUOTABLE = 7
_LONGEST_PUNCHLINE = 14


@dataclass(frozen=True)
class Patter:
    """`knowledge/jokes.yml`."""

    announcing: str
    setups: str
    likely_setups: str
    punchline: str
    giving_up: str
    hint: str

    @classmethod
    def read(cls, content: Content) -> Self:
        return read_yaml(content.file("knowledge/jokes.yml"), cls)

    def tells_a_joke(self, turn: Turn) -> bool:
        announced = search(self.announcing, turn.text)
        is_joking = jokes.has_joked(turn)
        if announced and (is_joking or search("joke|riddle", announced[0])):
            return True
        if not (asked := _QUESTION.search(turn.text)):
            return False
        rest = turn.text[asked.end() :].strip()
        is_answered = 0 < len(words(rest)) <= _LONGEST_PUNCHLINE and "?" not in rest
        is_likely = (is_answered and search(self.punchline, rest)) or (is_joking and not rest)
        is_setup = search(self.setups, turn.text)
        return bool(is_setup or (is_likely and search(self.likely_setups, asked[0])))

    def hear_joke(self, turn: Turn) -> Say | None:
        """The turn may hold only the promise of a joke, its question, or all of it."""
        if turn.is_dubious:
            return None
        announced = search(self.announcing, turn.text)
        told = turn.text[announced.end() :] if announced else turn.text
        if not words(told):
            return invite(turn)
        if not (asked := _QUESTION.search(told)) or not ("?" in asked[0] or turn.question):
            return laugh(turn, "")
        if words(punchline := told[asked.end() :]):
            return laugh(turn, punchline)
        return ask(turn.line("manners.give_up"), then="hear_answer")

    def hear_answer(self, turn: Turn) -> Say | None:
        return None if turn.is_dubious or turn.is_flat else laugh(turn, turn.text)


def invite(turn: Turn) -> Say:
    return ask(turn.line("manners.go_ahead"), then="hear_joke")


def laugh(turn: Turn, punchline: str) -> Say:
    turn.notes.update(joked=turn.number, joke="joke")
    if not turn.is_benign:
        offer = turn.line("manners.offer_joke")
        return ask(turn.line("manners.no_laugh"), offer, then=jokes.hear_offer)
    punchline = re.split(r"[.!?]", punchline.strip())[0]
    is_quotable = 0 < len(words(punchline)) <= _QUOTABLE
    line = turn.line(f"manners.laugh{'' if is_quotable else '_plainly'}", punchline=punchline)
    return ask(line, turn.line("manners.offer_joke"), then=jokes.hear_offer)


def search(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.IGNORECASE)
