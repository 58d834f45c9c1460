"""Ask what should have been said after a poor reply, and speak the answers that were approved.

An answer leaves as an event of the reply, so it is stored with the transcript and nowhere else.
"""

import re
from collections.abc import Iterator
from functools import partial

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Setup,
    Tier,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    words,
)
from socialbot.modules.feedback.answers import understand
from socialbot.modules.feedback.language import Language
from socialbot.modules.feedback.taught import REASON, Repertoire, Taught

EVENT = "taught"

_STEP = "suggestion"
_DISSATISFIED = 0.5
_SURE = 0.75
_LONGEST_OBJECTION = 16
_ASIDE = 2
"""So few words beside an objection add nothing to it: "no", "wait what"."""
_RELATED = 0.3
"""The cosine between a turn and a bare sentence that may well be meant as the reply to it."""
_REACTIONS = (Act.APPRECIATION, Act.COMMENT, Act.APOLOGY)


class Feedback(Module):
    name = "feedback"

    def setup(self, setup: Setup) -> None:
        self._language = Language.read(setup.content)
        self._repertoire = Repertoire(setup, self._language)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.in_task:
            return
        if turns_ago := _awaited(turn):
            yield from self._bids_on_answer(turn, turns_ago)
        elif self._may_be_corrected(turn):
            if self._language.search(r"\b<hindsight> (?:<adverb> )*(?:<say>|<ask>)\b", turn.text):
                reply = understand(turn.text, self._language).reply
                yield Bid(Tier.REQUEST, partial(self._learn, reply, 1), "a correction", 1.0)
            elif "asked" not in turn.notes and not turn.is_quiet and _objects(turn):
                yield Bid(Tier.REQUEST, _ask, "the user objects to the reply", 1.0)
        if near := self._repertoire.near(turn):
            yield Bid(Tier.CONTINUE, partial(self._say_taught, near), REASON, 0.7)

    def _may_be_corrected(self, turn: Turn) -> bool:
        if not turn.previous or turn.is_gentle:
            return False
        was_taught = turn.notes.get("spoke") == turn.number - 1
        return (was_taught or turn.previous.module in self._language.corrected) and not any(
            past.module in self._language.grave for past in turn.history
        )

    def _bids_on_answer(self, turn: Turn, turns_ago: int) -> Iterator[Bid]:
        """With no bid, the turn is taken as if nothing had been asked."""
        found = understand(turn.text, self._language)
        learn = partial(self._learn, found.reply, turns_ago)
        is_steering = turn.understanding.navigation or turn.has(Act.COMMAND)
        if found.is_framed and (found.reply or not is_steering):
            yield Bid(Tier.REQUEST, learn, "a suggested reply", 1.0)
        elif turn.understanding.navigation:
            return
        elif turn.means("feedback", at_least=_SURE) == "decline":
            if not turn.question or len(turn.segments) == 1:
                yield Bid(Tier.REQUEST, _let_go, "declined to suggest a reply", 0.9)
        elif found.reply and self._is_bare_reply(turn, turn.history[-turns_ago].user):
            yield Bid(Tier.CONTINUE, learn, "a bare reply", 0.8)
        elif turn.is_flat or (turn.is_brief and (turn.no or turn.unsure)):
            yield Bid(Tier.CONTINUE, _let_go, "declined to suggest a reply", 0.8)

    def _is_bare_reply(self, turn: Turn, said: str) -> bool:
        """Is the turn meant as a reply to what the user `said`, and not as more talk of theirs?"""
        search = self._language.search
        is_empty = turn.is_flat and not turn.has(*_REACTIONS)
        if is_empty or turn.has(Act.COMPLAINT, Act.NONSENSE) or turn.is_dubious:
            return False
        was_question = said.endswith("?") or self._language.written(said).endswith("?")
        if turn.question:  # "what's your dog's name", after "i have a dog"
            yours = set(re.findall(r"\byour (\w+)", turn.text.lower()))
            return not was_question and not yours.isdisjoint(words(said))
        is_related = float(turn.embed([said])[0] @ turn.understanding.vector) >= _RELATED
        is_addressed = bool(search("<to_listener>", turn.text))
        if was_question:
            return is_related or turn.yes or turn.no
        if search("<of_speaker>", turn.text):
            return is_addressed and (is_related or turn.is_brief)
        return is_related or (turn.is_brief and (is_addressed or turn.has(*_REACTIONS)))

    def _learn(self, suggested: str | None, turns_ago: int, turn: Turn) -> Say:
        turn.first("asked")  # a user who has corrected the bot unasked is not asked later
        if not suggested:
            return done(acknowledge(turn.line("feedback.advised")))
        names = filter(None, (turn.user.name, turn.understanding.user_name))
        reply = self._language.sayable(suggested, list(names))
        if not reply or not turn.is_safe(reply):
            return done(acknowledge(turn.line("feedback.unfit")))
        thanks = acknowledge(turn.line("feedback.thanks"))
        may_try = reply.endswith("?") and turn.is_benign and not turn.is_quiet
        say = ask(thanks, turn.line("feedback.try_again"), reply) if may_try else done(thanks)
        return say.with_event(EVENT, reply=reply, turns_ago=turns_ago)

    def _say_taught(self, near: list[Taught], turn: Turn) -> Say | None:
        if not (replies := list(self._repertoire.fitting(turn, near))):
            return None
        scores = turn.rank(replies) if len(replies) > 1 else [0.0]
        reply = replies[scores.index(max(scores))]
        turn.notes["spoke"] = turn.number
        return ask(reply) if reply.endswith("?") else answer(reply)


def _objects(turn: Turn) -> bool:
    """Is the turn an objection to the last reply, with nothing else in it that wants an answer?"""
    heard, said = turn.understanding, words(turn.text)
    if heard.satisfaction >= _DISSATISFIED or heard.navigation or len(said) > _LONGEST_OBJECTION:
        return False
    rest = [it for it in turn.segments if turn.means("feedback", it, _SURE) != "objection"]
    tells_more = turn.has(Act.STATEMENT) and turn.entity() is not None
    return (
        len(rest) < len(turn.segments)
        and not tells_more
        and all(Act.COMPLAINT in it.acts or len(words(it.text)) <= _ASIDE for it in rest)
    )


def _ask(turn: Turn) -> Say:
    turn.first("asked")
    sorry = acknowledge(turn.line("feedback.sorry"))
    return ask(sorry, turn.line("feedback.ask"), then=_STEP, about=turn.number - 1)


def _awaited(turn: Turn) -> int | None:
    """If the question is still open, how many turns ago the poor reply was."""
    place, previous = turn.active, turn.previous
    if not (place and previous and turn.is_active and place.step == _STEP):
        return None
    about = place.args["about"]
    is_open = previous.prompt == place.prompt or previous.module == "system"  # "hold on"
    turns_ago = turn.number - about if isinstance(about, int) and is_open else 0
    return turns_ago if 0 < turns_ago <= len(turn.history) else None


def _let_go(turn: Turn) -> Say:
    return done(acknowledge(turn.line("feedback.declined")))
