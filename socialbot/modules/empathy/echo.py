"""Say one of the user's own clauses back: "they kept my deposit" as "they kept your deposit"."""

import re
from dataclasses import dataclass

from socialbot import Segment, Turn, words

_LENGTHS = range(4, 13)
"""In words."""


@dataclass(frozen=True)
class Echo:
    joints: str
    openers: str
    subjects: str
    owners: str
    verbs: str
    unsayable: str
    loose_ends: str
    spelt: dict[str, str]
    turned: dict[str, str]
    agreeing: dict[str, str]

    def of(self, turn: Turn) -> str | None:
        """The longest plain statement in the turn, if there is one."""
        whole = (s for s in turn.segments if not _is_cut_short(s, turn))
        return max(filter(None, map(self._of_segment, whole)), key=len, default=None)

    def _of_segment(self, segment: Segment) -> str | None:
        if segment.is_question or '"' in segment.text:
            return None
        said = " ".join(self.spelt.get(word.lower(), word) for word in segment.plain.split())
        starts = f"{self.subjects}|{self.owners}|it|it's|its|now|then"
        joint = rf"[,;:.!()]+(?: |$)| (?:{self.joints}) (?=(?:{starts})\b)"
        clauses = (self._bare(it) for it in re.split(joint, said, flags=re.IGNORECASE))
        clause = max(filter(self._is_statement, clauses), key=len, default=None)
        return self.turn_round(clause[0].lower() + clause[1:]) if clause else None

    def turn_round(self, clause: str) -> str:
        said, turned = clause.split(), []
        for at, word in enumerate(said):
            is_mine = "i" in (it.lower() for it in said[max(0, at - 2) : at])
            turned.append(
                (self.turned | (self.agreeing if is_mine else {})).get(word.lower(), word)
            )
        return " ".join(turned)

    def _bare(self, clause: str) -> str:
        return re.sub(rf"^(?:(?:{self.openers}) )+", "", clause.strip(), flags=re.IGNORECASE)

    def _is_statement(self, clause: str) -> bool:
        said = clause.lower()
        is_whole = re.match(
            rf"(?:{self.subjects}) |(?:{self.owners}) (?:\w+ ){{0,2}}(?:{self.verbs}) ", said
        )
        is_unfit = re.search(rf"\b(?:{self.unsayable})\b| (?:{self.loose_ends})$|[^\w' -]", said)
        return len(said.split()) in _LENGTHS and bool(is_whole) and not is_unfit


def _is_cut_short(segment: Segment, turn: Turn) -> bool:
    """With no punctuation between them, a word or two that follow may belong to the segment."""
    after = next((s for s in turn.segments if s.start >= segment.end), None)
    return after is not None and segment.text[-1].isalnum() and len(words(after.text)) <= 2
