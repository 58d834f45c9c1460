"""Tell what kind of thing the user has said, in the course of a sad story."""

import re
from dataclasses import dataclass
from typing import Self

from socialbot import Act, Content, Turn, read_yaml, sentences

from .echo import Echo
from .news import News, find, plain

FELT = 0.4
TAG = 3
"""Words. So short a question is a tag, such as "you know?"."""
UNFINISHED = ("untold", "about_to", "facing", "telling", "judged")
_LIKELY = 0.6
_APT = 0.75
_SURE = 0.8
_COUNSEL = ("telling", "deciding", "why", "judged", "hope", "advice")
_PARTINGS = ("death", "old_loss", "missing", "breakup")


@dataclass(frozen=True)
class Ear:
    """`knowledge/listening.yml`."""

    questions: dict[str, str]
    remarks: dict[str, str]
    asked: dict[str, str]
    advice: dict[str, str]
    all_right: str
    insisting: str
    good_news: str
    returned: str
    not_memory: str
    moving_on: str
    choice: str
    feelings: str
    harsh_feelings: str
    misgiving: str
    uneasy: str
    echo: Echo

    @classmethod
    def read(cls, content: Content) -> Self:
        return read_yaml(content.file("knowledge/listening.yml"), cls)

    def counsel(self, turn: Turn, at_least: float = _SURE) -> str | None:
        """Which kind of guidance or reassurance the turn asks for, if any."""
        asked = [s for s in turn.segments if s.is_question] or list(turn.segments[-1:])
        for segment in reversed(asked):
            label = first(self.questions, plain(segment.plain))
            if label and (segment.is_question or label == "what_if"):
                return label
            if (label := turn.means("empathy_reply", segment, at_least)) in _COUNSEL:
                return label
        return None

    def question(self, turn: Turn) -> str | None:
        """The kind of the turn's question, or None if it has none."""
        if not (turn.question and len(turn.question.text.split()) > TAG):
            return self.counsel(turn)
        doubts = turn.means("empathy_reply", turn.question, _LIKELY) == "doubt"
        other = "dismissed" if Act.COMPLAINT in turn.question.acts else "question"
        return self.counsel(turn, _LIKELY) or ("doubt" if doubts else other)

    def remark(self, turn: Turn, story: News) -> str | None:
        """The kind of remark, if it is plain. Thanks count only when they are all of it."""
        said = plain(turn.understanding.plain)
        meanings = [turn.meaning("empathy_reply", s) for s in turn.segments]
        fitting = [
            (label not in ("thanks", "unsure"), confidence, label)
            for label, confidence in meanings
            if label and confidence >= _APT
            if label not in ("leave", "distract", *_COUNSEL)
            if label not in ("fond", "longing") or story.kind in _PARTINGS
            if label != "cushioned" or self.last_asked(turn) != "fear"
        ]
        is_weighty, _, meant = max(fitting, default=(False, 0, None))
        if meant != "about_to" and (label := first(self.remarks, said)):
            return label
        if self.is_all_right(turn) and (turn.is_brief or self.last_asked(turn) != "memory"):
            return "better"
        if is_weighty or (meant and turn.is_brief):
            return meant
        if turn.unsure and turn.is_brief and not turn.entity():
            return "unsure"
        if turn.has(Act.THANKS) and turn.is_brief:
            return "thanks"
        return "yes" if turn.is_flat and self.last_asked(turn) != "company" else None

    def is_distressed(self, said: str) -> bool:
        return first(self.remarks, said) not in (
            None,
            "trying",
            "bored",
            "brighter",
            "heard",
            "dismissed",
        )

    def last_asked(self, turn: Turn) -> str | None:
        prompt = turn.previous.prompt if turn.previous else None
        return first(self.asked, plain(sentences(prompt)[-1])) if prompt else None

    def is_all_right(self, turn: Turn) -> bool:
        """Not in "I'm fine, I just can't stop crying"."""
        said = _own_words(turn)
        return bool(find(self.all_right, said)) and turn.understanding.sentiment > -FELT

    def insists(self, turn: Turn) -> bool:
        said = _own_words(turn)
        return bool(find(self.insisting, said)) and not first(self.remarks, said)


def _own_words(turn: Turn) -> str:
    return plain(re.sub(r'"[^"]*"', "", turn.understanding.plain))


def first(patterns: dict[str, str], said: str) -> str | None:
    return next((label for label, pattern in patterns.items() if find(pattern, said)), None)
