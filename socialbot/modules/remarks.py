"""Tell what sort of thing a remark is, such as a memory or a grumble, and react to that sort."""

from dataclasses import dataclass

from socialbot import Segment, Turn, words

_SURE = 0.63
_SURER = {"doubt": 0.78, "correction": 0.78, "antics": 0.72, "explaining": 0.7}
"""These draw many turns of no sort at all, or cost more when they are wrong."""
_SURE_IF_PERSONAL = 0.9
_TELLING = 5
"""Words. Fewer tell too little to be of any sort."""
_FELT = 0.6

_ABOUT_THE_BOT = ("doubt", "correction")
_WHOLE = ("explaining", "antics", "scene", "sighting", "ailment", *_ABOUT_THE_BOT)
_UNHAPPY = ("annoyance", "struggle", "ailment", *_ABOUT_THE_BOT)
_HAPPY = ("success", "pastime", "antics")


@dataclass(frozen=True)
class Remark:
    """A label of `knowledge/meanings/remarks.yml`, worded by `templates/remarks.yml`."""

    kind: str
    said: str

    @property
    def is_about_the_bot(self) -> bool:
        return self.kind in _ABOUT_THE_BOT

    @property
    def is_light(self) -> bool:
        """However it sounds, it is no sad news."""
        return self.kind in (*_HAPPY, *_UNHAPPY)

    @property
    def is_instructive(self) -> bool:
        """Told a fact, a small model contradicts it or makes up another."""
        return self.kind == "explaining"

    @property
    def wants_own_words(self) -> bool:
        """Saying a part of it back would miss the point."""
        return self.kind in _WHOLE

    def reaction(self, turn: Turn) -> str | None:
        if not turn.is_benign:
            return self._line(turn, "")
        return self._themed(turn, "_about") or self._line(turn, "_warm") or self._line(turn, "")

    def question(self, turn: Turn) -> str | None:
        themed = self._themed(turn, "_ask_about") if turn.number % 2 and turn.is_benign else None
        return themed or self._line(turn, "_ask")

    def _themed(self, turn: Turn, suffix: str) -> str | None:
        theme = _theme(turn)
        return self._line(turn, suffix, theme=theme) if theme else None

    def _line(self, turn: Turn, suffix: str, **values: str) -> str | None:
        key = f"remarks.{self.kind}{suffix}"
        return turn.fresh_line(key, **values) if turn.has_line(key) else None


def remark_in(turn: Turn) -> Remark | None:
    """The surest reading of the whole turn or of a part that carries it."""
    told = [s for s in turn.segments if not s.is_question and len(words(s.text)) >= _TELLING]
    readings = []
    for part in (None, *_carrying(told)) if told else ():
        kind, confidence = turn.meaning("remarks", part)
        said, feeling = (part or turn).text, (part or turn.understanding).sentiment
        is_at_odds = kind in (_UNHAPPY if feeling > _FELT else _HAPPY if feeling < -_FELT else ())
        if kind and confidence >= _needed(kind, said, turn) and not (part and is_at_odds):
            readings.append((confidence, kind, said))
    return Remark(*max(readings)[1:]) if readings else None


def _carrying(told: list[Segment]) -> tuple[Segment, ...]:
    """The longest part, and the last, which is what a listener picks up."""
    return max(told, key=lambda segment: len(segment.text)), told[-1]


def _needed(kind: str, said: str, turn: Turn) -> float:
    is_personal = kind == "explaining" and turn.knowledge.questions.is_personal(said)
    return _SURE_IF_PERSONAL if is_personal else _SURER.get(kind, _SURE)


def _theme(turn: Turn) -> str | None:
    """A plural that the user keeps coming back to, such as "clocks"."""
    earlier = {word.removesuffix("s") for past in turn.history for word in words(past.user)}
    for entity in turn.understanding.entities:
        said = entity.text.lower()
        is_plural = said.endswith("s") and not said.endswith(("ss", "us", "'s"))
        if is_plural and entity.name.islower() and not (entity.pronoun or entity.value):
            head = words(said)[-1]
            if head.removesuffix("s") in earlier:
                return head
    return None
