"""Ask what should have been said after a poor reply, and speak the answers that were approved.

An answer leaves as an event of the reply, so it is stored with the transcript and nowhere else.
"""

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
_FRAMED = 0.1
"""The lowest bid of the top tier, in which no module adds an aside. Otherwise the "I like pizza"
that a user dictates would be remembered as their own."""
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
                yield from self._bids_to_learn(reply, 1, Tier.SYSTEM, _FRAMED)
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
        learning = partial(self._bids_to_learn, found.reply, turns_ago)
        if found.is_framed and found.reply:
            yield from learning(Tier.SYSTEM, _FRAMED)
        elif found.is_framed:  # "ask me a question" may be a request that another module can meet
            may_ask_for = turn.understanding.navigation or turn.has(Act.COMMAND)
            yield from learning(Tier.CONTINUE if may_ask_for else Tier.REQUEST, 0.92)
        elif turn.understanding.navigation:
            return
        elif turn.means("feedback", at_least=_SURE) == "decline":
            if not turn.question or len(turn.segments) == 1:
                yield Bid(Tier.REQUEST, _let_go, "declined to suggest a reply", 0.9)
        elif found.reply and self._is_bare_reply(turn, turn.history[-turns_ago].user):
            yield from learning(Tier.REQUEST if turn.question else Tier.CONTINUE, 0.92)
        elif turn.is_flat or (turn.is_brief and (turn.no or turn.unsure)):
            yield Bid(Tier.CONTINUE, _let_go, "declined to suggest a reply", 0.8)

    def _bids_to_learn(
        self, suggested: str | None, turns_ago: int, tier: Tier, score: float
    ) -> Iterator[Bid]:
        """After a turn that the gate suspects, it takes even thanks for agreement."""
        learn = partial(self._learn, suggested, turns_ago)
        yield Bid(tier, learn, "a suggested reply", score)
        yield Bid(tier, partial(learn, guarded=True), "the same, without thanks", score - 0.001)

    def _is_bare_reply(self, turn: Turn, said: str) -> bool:
        """Is the turn meant as a reply to what the user `said`, and not as more talk of theirs?"""
        search = self._language.search
        is_empty = turn.is_flat and not turn.has(*_REACTIONS)
        if is_empty or turn.has(Act.COMPLAINT, Act.NONSENSE) or turn.is_dubious:
            return False
        was_question = said.endswith("?") or self._language.written(said).endswith("?")
        if turn.question:
            return not was_question and self._follows_up(turn, said)
        is_related = float(turn.embed([said])[0] @ turn.understanding.vector) >= _RELATED
        is_addressed = bool(search("<to_listener>", turn.text))
        if was_question:
            return is_related or turn.yes or turn.no
        if search("<of_speaker>", turn.text):
            return is_addressed and (is_related or turn.is_brief)
        return is_related or (turn.is_brief and (is_addressed or turn.has(*_REACTIONS)))

    def _follows_up(self, turn: Turn, said: str) -> bool:
        """After "i have a dog", "how old is your dog" does, and "do you have a dog" does not."""
        theirs, asked = self._repertoire.keys(said), self._repertoire.keys(turn.text)
        if theirs.isdisjoint(asked):
            return turn.is_brief and bool(self._language.search("<referring>", turn.text))
        return not asked <= theirs and bool(self._language.search("<to_listener>", turn.text))

    def _learn(
        self, suggested: str | None, turns_ago: int, turn: Turn, guarded: bool = False
    ) -> Say:
        turn.first("asked")  # a user who has corrected the bot unasked is not asked later
        if not suggested:
            return done(acknowledge(turn.line("feedback.sorry" if guarded else "feedback.advised")))
        names = filter(None, (turn.user.name, turn.understanding.user_name))
        reply = self._language.sayable(suggested, list(names))
        if not reply or not turn.is_safe(reply):
            return done(acknowledge(turn.line("feedback.unfit")))
        thanks = acknowledge(turn.line("feedback.guarded" if guarded else "feedback.thanks"))
        may_try = reply.endswith("?") and turn.is_benign and not (guarded or turn.is_quiet)
        if self._language.search("<sympathy>", reply):  # the bot has passed over sad news
            turn.be_gentle()
            say = done(thanks, turn.line("feedback.listening"))
        elif may_try:
            say = ask(thanks, turn.line("feedback.try_again"), reply)
        else:
            say = done(thanks)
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
