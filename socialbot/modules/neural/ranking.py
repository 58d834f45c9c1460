"""Make the best reply out of the generator's samples.

A sample is a reaction and a follow-up, and few samples get both right. So each sentence is checked
and scored alone, and the best reaction may be joined to another sample's question.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from socialbot import Turn, sentences, words
from socialbot.modules.neural.checks import Checks, count_phrases, repeats, shared_run

# Cosines between sentence vectors.
_RELATED = 0.4  # any closer to the user's words is an echo, and earns no more
_SAME_QUESTION = 0.8

# Points, on the same scale.
_PER_STOCK_PHRASE = 0.1
_PER_INVITATION = 0.06
_PER_EXTRA_WORD = 0.02
_PER_ECHOED_WORD = 0.06
_PER_PLACE = 0.03  # a local model lists its likeliest samples first
_WRITTEN_TOGETHER = 0.08
_SECOND_STATEMENT = 0.15  # often filler, so it has to earn its place
_WRONG_SHAPE = 0.5

_SHORT = 12


@dataclass(frozen=True)
class _Line:
    text: str
    sample: int
    score: float

    @property
    def asks(self) -> bool:
        return self.text.endswith("?")


class Judge:
    """Ranks samples for one turn. `kind` is the kind of turn, and `asks` the shape we want."""

    def __init__(self, turn: Turn, checks: Checks, kind: str, asks: bool) -> None:
        self._turn = turn
        self._checks = checks
        self._kind = kind
        self._asks = asks
        self._earlier = [text for past in turn.history for text in (past.user, past.bot)]
        self._earlier += [turn.text, turn.persona.name, turn.user.name or ""]
        self._asked = turn.embed([past.prompt for past in turn.history if past.prompt])
        # "yes i did" is about whatever the bot had asked.
        before = turn.previous.bot if turn.previous else ""
        self._subject = turn.embed([turn.text, f"{before} {turn.text}"]).mean(axis=0)

    def best(self, samples: Sequence[str]) -> list[str]:
        """One or two sentences, or none if no sample has a reaction that passes the checks."""
        off_mood = self._checks.off_mood(samples, self._turn.understanding.sentiment)
        reactions: list[_Line] = []
        follow_ups: list[_Line] = []
        for number, sample in enumerate(samples):
            for lines, sentence in zip((reactions, follow_ups), sentences(sample), strict=False):
                line = self._line(_one_question(sentence), number)
                if line and not count_phrases(sentence, off_mood):
                    lines.append(line)
        replies = [[first] for first in reactions]
        replies += [[a, b] for a in reactions for b in follow_ups if self._can_follow(a, b)]
        return [line.text for line in max(replies, key=self._score, default=[])]

    def _line(self, sentence: str, sample: int) -> _Line | None:
        if self._checks.fault(sentence, self._earlier, self._kind) or self._turn.said(sentence):
            return None
        vector = self._turn.embed([sentence])[0]
        score = (
            min(float(self._subject @ vector), _RELATED)
            - _PER_STOCK_PHRASE * count_phrases(sentence, self._checks.stock)
            - _PER_EXTRA_WORD * max(len(words(sentence)) - _SHORT, 0)
            - _PER_ECHOED_WORD * max(shared_run(sentence, self._turn.text) - 2, 0)
            - _PER_PLACE * sample
        )
        if sentence.endswith("?"):
            if (self._asked @ vector).max(initial=0) > _SAME_QUESTION:
                return None
            invitations = (count_phrases(sentence, group) > 0 for group in self._checks.inviting)
            score += _PER_INVITATION * sum(invitations)
        return _Line(sentence, sample, score)

    def _can_follow(self, first: _Line, second: _Line) -> bool:
        """A statement leans on the sentence before it, and so does whatever follows an answer."""
        stands_alone = second.asks and not self._turn.question
        return (
            (first.sample == second.sample or stands_alone)
            and not first.asks
            and not repeats(second.text, [first.text])
        )

    def _score(self, reply: Sequence[_Line]) -> float:
        return (
            sum(line.score for line in reply)
            + _WRITTEN_TOGETHER * (len(reply) == 2 and reply[0].sample == reply[1].sample)
            - _SECOND_STATEMENT * (len(reply) == 2 and not reply[1].asks)
            - _WRONG_SHAPE * (reply[-1].asks != self._asks)
        )


def _one_question(sentence: str) -> str:
    """People answer only half of "Where was it, and who went?"."""
    first, joined, _ = sentence.partition(", and ")
    return f"{first}?" if joined and sentence.endswith("?") and "," not in first else sentence
