"""Turn a bot's own examples into choices for the ranker, and score weights on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from socialbot.encoder import Vectors
from socialbot.nlg.ranking.fitting import RIVALS, Choice, Weights
from socialbot.nlg.ranking.ranker import TURNS, Reading, context, judge, matches, read
from socialbot.nlg.ranking.vocabulary import load_vocabulary


@dataclass(frozen=True)
class Lesson:
    turns: Sequence[str]
    """They alternate, and `reply` answers the last."""
    reply: str
    persona: Sequence[str] = ()
    is_good: bool = True
    rivals: Sequence[str] = ()
    """Replies that are known to be worse."""


class Examiner:
    """Reads each text once, however many lessons it is in."""

    def __init__(self, embed: Callable[[Sequence[str]], Vectors]) -> None:
        self._known = load_vocabulary()
        self._read: Callable[[str], Reading] = cache(
            lambda text: read(text, embed([text])[0], self._known)
        )

    def choices(self, lessons: Sequence[Lesson], others: Sequence[Lesson] = ()) -> list[Choice]:
        """The rivals are made up to 19 with an echo, and replies of these lessons or `others`."""
        random = Random(0)
        pool = list(dict.fromkeys(lesson.reply for lesson in (*lessons, *others)))
        choices = []
        for lesson in lessons:
            drawn = [random.choice(lesson.turns), *random.sample(pool, RIVALS + 1)]
            replies = list(dict.fromkeys([lesson.reply, *lesson.rivals, *drawn]))[: RIVALS + 1]
            turns, persona, offered = (
                [self._read(text) for text in texts]
                for texts in (lesson.turns[-TURNS:], lesson.persona, replies)
            )
            features = matches(turns, persona, offered, self._known)
            choices.append(Choice(context(turns), offered, features, lesson.is_good))
        return choices


def hits(weights: Weights, choices: Sequence[Choice]) -> float:
    """The share of the good replies that come first among their rivals."""
    scores = [judge(weights, it.context, it.replies, it.features) for it in choices if it.is_good]
    return float(np.mean([row[0] > row[1:].max() for row in scores]))
