"""Tell whether the user is saying goodbye. Ending by mistake is costly, so it takes plain signs."""

import re
from dataclasses import dataclass
from typing import Self

from socialbot.content import Content, read_yaml
from socialbot.dm.turn import Turn
from socialbot.nlu import Act, Segment


@dataclass(frozen=True)
class Goodbyes:
    """`knowledge/leaving.yml`."""

    farewell: str
    leaving: list[str]
    delaying: str
    titles: list[str]

    @classmethod
    def read(cls, content: Content) -> Self:
        return read_yaml(content.file("knowledge/leaving.yml"), cls)

    def is_leaving(self, turn: Turn) -> bool:
        untitled, titles = self._any(self.titles, turn).subn("", turn.text)
        if titles:
            return self._any([rf"{self.farewell}\W*$"], turn).search(untitled) is not None
        if not turn.in_task and (turn.understanding.parting or self._is_in_mid_turn(turn)):
            return True
        is_put_off = self._any([rf"\bbut {self.delaying}(?!.*<bye>)"], turn).search(turn.text)
        if turn.understanding.navigation or is_put_off:
            return False
        return _ends_in_farewell(turn) or self._is_signing_off(turn)

    def _is_signing_off(self, turn: Turn) -> bool:
        """As in "I'm done for tonight". In a task, it takes a plainer goodbye.

        A word for goodbye is left to the other checks, which know when it is only spoken of.
        """
        if not turn.understanding.signing_off or turn.in_task or turn.question or turn.requested:
            return False
        return not self._any(["<bye>", self.delaying], turn).search(turn.text)

    def _is_in_mid_turn(self, turn: Turn) -> bool:
        """As in "so goodbye, and be good", with nothing more asked for after it."""
        found = list(self._any(self.leaving, turn).finditer(turn.text))
        if not found or self._any([self.delaying], turn).search(turn.text, found[-1].end()):
            return False
        return not any(s.is_direct_question and s.start >= found[-1].end() for s in turn.segments)

    def _any(self, patterns: list[str], turn: Turn) -> re.Pattern[str]:
        either = "|".join(patterns).replace("<bye>", rf"\b{self.farewell}\b")
        return re.compile(either.replace("<bot>", re.escape(turn.persona.name)), re.IGNORECASE)


def _ends_in_farewell(turn: Turn) -> bool:
    for segment in reversed(turn.segments):
        if is_farewell(turn, segment):
            return True
        before = turn.text[: segment.start].rstrip()
        runs_on = segment.acts[0] is Act.OPINION and not before.endswith((".", "!", ","))
        wants_more = segment.is_question or segment.acts[0] is Act.COMMAND
        if (wants_more or runs_on) and turn.means("system", segment, 0.6) != "stop":
            break  # "good night, but first tell me a joke", "good night moon is a lovely book"
    return False


def is_farewell(turn: Turn, segment: Segment) -> bool:
    """It takes an example's own words, or the act as well."""
    label, confidence = turn.meaning("system", segment)
    needed = 0.6 if Act.CLOSING in segment.acts else 0.75 if turn.has(Act.CLOSING) else 0.95
    if label != "stop" or confidence >= needed:
        return label == "stop"
    _, comma, tail = segment.plain.rpartition(",")
    label, confidence = turn.meaning("system", tail) if comma else (None, 0)
    return label == "stop" and confidence >= 0.95 and not segment.is_question
