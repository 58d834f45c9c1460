"""Make the best reply out of the generator's samples.

A sample is a reaction and a follow-up, and few samples get both right. So each sentence is checked
and scored alone, and the best reaction may be joined to another sample's question.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from socialbot import Fact, Turn, sentences, words
from socialbot.modules.neural.checks import Checks, count_phrases, repeats, shared_run
from socialbot.modules.neural.prompting import Brief

_ADDRESSED = re.compile(r", ([A-Z][a-z]+)[.!?]$")
_SAME_QUESTION = 0.8  # a cosine
_ECHO, _CURT, _SHORT = 3, 5, 10
_NEW_WORDS = 2  # beyond these, the model is making things up

_RELEVANT = 2.0  # the ranker rewards echoes, so its log odds count only up to here

# Points.
_FIT = 0.5
_AGREED = 3.0
_PER_NEW_WORD = 0.4
_NEW_SUBJECT = 0.6
_NOTHING_NEW = 0.6
_PER_EXTRA_CLAUSE = 0.6
_PER_STOCK_PHRASE = 1.2
_PER_INVITATION = 0.7
_PER_EXTRA_WORD = 0.25
_PER_ECHOED_WORD = 0.7
_PER_PLACE = 0.25  # a generator lists its best samples first
_WRITTEN_TOGETHER = 1.0
_DEAD_END = 1.5
_WRONG_SHAPE = 6.0


@dataclass(frozen=True)
class _Line:
    text: str
    sample: int
    score: float

    @property
    def asks(self) -> bool:
        return self.text.endswith("?")


class Judge:
    """Ranks samples for one turn. `opinions` are the persona's, which no reply may contradict."""

    def __init__(self, turn: Turn, checks: Checks, brief: Brief, opinions: Iterable[str]) -> None:
        self._turn, self._checks, self._brief = turn, checks, brief
        self._theirs = [*(past.user for past in turn.history), turn.text]
        spoken = [past.bot for past in turn.history]
        self._own = [*turn.persona.about, *opinions, *spoken]
        self._earlier = [turn.user.name or "", *brief.memories, *spoken, *self._theirs]
        self._asked = turn.embed([past.prompt for past in turn.history if past.prompt])

    def best(self, samples: Sequence[str]) -> list[str | Fact]:
        """One or two sentences, or none if no sample has a reaction that passes the checks."""
        off_mood = self._checks.off_mood(samples, self._turn.understanding.sentiment)
        passed = [
            (place, number, text)
            for number, sample in enumerate(samples)
            for place, text in enumerate(map(_one_question, sentences(sample)[:2]))
            if self._passes(text) and not count_phrases(text, off_mood)
        ]
        reactions, follow_ups = (
            self._lines([(number, text) for at, number, text in passed if at == place])
            for place in (0, 1)
        )
        replies = [[first] for first in reactions if self._can_stand_alone(first)]
        replies += [[a, b] for a in reactions for b in follow_ups if self._can_follow(a, b)]
        best = max(replies, key=self._score, default=[])
        return [self._sourced(line.text) or line.text for line in best]

    def _lines(self, written: Sequence[tuple[int, str]]) -> list[_Line]:
        """A slip is made by one sample alone, so a sentence gains from each that is like it."""
        texts = [text for _, text in written]
        vectors = self._turn.embed(texts)
        support = ((vectors @ vectors.T).sum(axis=1) - 1) / max(len(texts) - 1, 1)
        return [
            _Line(
                text,
                number,
                _FIT * min(fit, _RELEVANT) + _AGREED * agreed + self._merit(text, number),
            )
            for (number, text), fit, agreed in zip(
                written, self._turn.rank(texts), support.tolist(), strict=True
            )
        ]

    def _passes(self, sentence: str) -> bool:
        fact = self._brief.fact
        source = fact.text if fact and self._sourced(sentence) else ""
        return not (
            self._checks.fault(sentence, self._earlier, self._brief.kind, source)
            or self._checks.claims.contradicts(sentence, self._own, self._theirs)
            or count_phrases(sentence, [self._turn.persona.name])  # as if it were the user
            or self._greets_again(sentence)
            or self._misnames(sentence)
            or self._turn.said(sentence)
            or self._was_asked(sentence)
        )

    def _greets_again(self, sentence: str) -> bool:
        """A name that the user has just given is answered by the greeting."""
        name = self._turn.understanding.user_name
        return bool(name and count_phrases(sentence, [name]))

    def _misnames(self, sentence: str) -> bool:
        """The model addresses the user by any name that has come up."""
        called = _ADDRESSED.search(sentence)
        return called is not None and called[1] != self._turn.user.name

    def _was_asked(self, sentence: str) -> bool:
        if not sentence.endswith("?"):
            return False
        return bool((self._asked @ self._turn.embed([sentence])[0]).max(initial=0) > _SAME_QUESTION)

    def _sourced(self, sentence: str) -> Fact | None:
        """The sentence with its source, if it tells the user something from the chosen fact."""
        fact, claims = self._brief.fact, self._checks.claims
        if not fact or sentence.endswith("?") or not claims.is_backed(sentence, fact.text):
            return None
        is_news = claims.content(sentence) - claims.content(self._turn.text)
        return Fact(sentence, fact.source) if is_news else None

    def _merit(self, sentence: str, sample: int) -> float:
        """What the ranker cannot know, having learned only from people's replies."""
        inviting = self._checks.inviting if sentence.endswith("?") else []
        content = self._checks.claims.content
        new = content(sentence) - content(" ".join(self._earlier))
        room = 2 if self._turn.question and not sentence.endswith("?") else 1  # answers need it
        return (
            _PER_INVITATION * sum(count_phrases(sentence, group) > 0 for group in inviting)
            - _PER_STOCK_PHRASE * count_phrases(sentence, self._checks.stock)
            - _PER_EXTRA_WORD * max(len(words(sentence)) - room * _SHORT, 0)
            - _PER_ECHOED_WORD * max(shared_run(sentence, self._turn.text) - 2, 0)
            - _PER_EXTRA_CLAUSE * max(sentence.count(",") - 1, 0)
            - _NOTHING_NEW * (content(sentence) <= content(self._turn.text))
            - _PER_NEW_WORD * max(len(new) - room * _NEW_WORDS, 0)
            - _NEW_SUBJECT * (bool(inviting and new) and new == content(sentence))
            - _PER_PLACE * sample
        )

    def _can_stand_alone(self, line: _Line) -> bool:
        """With no reaction before it, a question must name something in the turn."""
        content = self._checks.claims.content
        is_anchored = not content(self._turn.text).isdisjoint(content(line.text))
        is_anchored = is_anchored and len(words(line.text)) > _ECHO
        return not line.asks or is_anchored or self._turn.is_flat

    def _can_follow(self, first: _Line, second: _Line) -> bool:
        """What follows an answer leans on it, so it cannot come from another sample."""
        return (
            (first.sample == second.sample or not self._turn.question)
            and second.asks
            and not first.asks
            and self._is_anchored(second.text, first.text)
            and not repeats(second.text, [first.text])
        )

    def _is_anchored(self, question: str, reaction: str) -> bool:
        """A question that neither names nor points to what was said changes the subject unasked."""
        claims, turn = self._checks.claims, self._turn
        said = claims.content(" ".join([reaction, *self._theirs[-2:]]))
        points_back = not claims.pointers.isdisjoint(words(question))
        return turn.is_flat or points_back or not said.isdisjoint(claims.content(question))

    def _score(self, reply: Sequence[_Line]) -> float:
        return (
            sum(line.score for line in reply)
            + _WRITTEN_TOGETHER * (len(reply) == 2 and reply[0].sample == reply[1].sample)
            - _DEAD_END * (len(reply) == 1 and len(words(reply[0].text)) <= _CURT)
            - _WRONG_SHAPE * (reply[-1].asks != self._brief.asks)
        )


def _one_question(sentence: str) -> str:
    """People answer only half of "Where was it, and who went?"."""
    first, joined, _ = sentence.partition(", and ")
    return f"{first}?" if joined and sentence.endswith("?") and "," not in first else sentence
