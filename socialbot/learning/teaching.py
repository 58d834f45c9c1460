"""Hand a bot's examples to the ranker and the generator."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from zlib import crc32

from threadpoolctl import threadpool_limits

from socialbot.bot import Bot
from socialbot.encoder import load_encoder
from socialbot.errors import SocialbotError
from socialbot.learning.examples import Example, Kind, Status
from socialbot.learning.review import Review
from socialbot.loading import read_persona
from socialbot.nlg.ranking import load_ranker
from socialbot.nlg.ranking.adapting import Examiner, Lesson, hits
from socialbot.nlg.ranking.fitting import fit, save
from socialbot.nlg.ranking.ranker import WEIGHTS
from socialbot.nlg.tuning import Dialogue

_LEAST_TO_LEARN, _LEAST_HELD_OUT = 40, 10
_MOST = 3000
"""This keeps training under a minute."""
_MOST_OF_A_USER = 300
"""Of examples that nobody has reviewed, so that one user cannot crowd out the rest."""


@dataclass(frozen=True)
class Result:
    learned: int
    held_out: int
    before: float
    after: float

    @property
    def is_kept(self) -> bool:
        return self.after >= self.before


def ranker_file(bot: Bot) -> Path:
    return bot.settings.home / WEIGHTS.name


def train_ranker(bot: Bot, *, only_approved: bool = False) -> Result:
    """It always starts from the ranker that ships, so erased examples leave no trace in it."""
    persona = read_persona(bot.content).about
    learned: list[Lesson] = []
    held_out: list[Lesson] = []
    for example in islice(_usable(bot, only_approved), _MOST):
        lesson = Lesson(
            example.context,
            example.reply,
            persona=() if example.kind is Kind.OWN else persona,
            is_good=example.kind is not Kind.DISLIKED,
            rivals=[example.instead_of] if example.instead_of else [],
        )
        if crc32(_conversation(example).encode()) % 5:
            learned.append(lesson)
        elif lesson.is_good:
            held_out.append(lesson)
    counts = [len({lesson.reply for lesson in lessons}) for lessons in (learned, held_out)]
    if counts[0] < _LEAST_TO_LEARN or counts[1] < _LEAST_HELD_OUT:
        raise SocialbotError(
            f"There are too few examples: {counts[0]} different replies to learn from and "
            f"{counts[1]} in the conversations that are held out. It takes {_LEAST_TO_LEARN} and "
            f"{_LEAST_HELD_OUT}. Try again when the bot has had more conversations."
        )

    with threadpool_limits(1):
        examiner = Examiner(load_encoder().embed)
        test = examiner.choices(held_out, others=learned)
        weights = fit(examiner.choices(learned), start=load_ranker().weights)
        before = hits(load_ranker(bot.settings.home).weights, test)
        result = Result(len(learned), len(held_out), before, hits(weights, test))
    if result.is_kept:
        save(weights, ranker_file(bot))
    return result


def approved_dialogues(bot: Bot) -> list[Dialogue]:
    persona = read_persona(bot.content).about
    dialogues = [
        Dialogue.of_reply(
            example.context,
            example.reply,
            persona=() if example.kind is Kind.OWN else persona,
            id=_conversation(example),
        )
        for example in _usable(bot, only_approved=True)
        if example.kind is not Kind.DISLIKED
    ]
    if not dialogues:
        raise SocialbotError("No reply has been approved yet. Run `socialbot feedback review`.")
    return dialogues


def _usable(bot: Bot, only_approved: bool) -> Iterator[Example]:
    """The approved first, and users' own replies last."""
    examples = Review(bot).everything()
    examples.sort(key=lambda it: (it.status is not Status.APPROVED, it.kind is Kind.OWN))
    given = Counter[str]()
    for example in examples:
        if example.status is Status.PENDING and not only_approved:
            given[example.user] += 1
            is_wanted = given[example.user] <= _MOST_OF_A_USER
        else:
            is_wanted = example.status is Status.APPROVED
        if is_wanted and bot.is_safe(example.reply):
            yield example


def _conversation(example: Example) -> str:
    """Examples are held out by conversation, since one's reply is in the next one's context."""
    return f"{example.user} {example.conversation}"
