"""Hello, the user's name, and how the day is going."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from socialbot import (
    Act,
    Bid,
    Say,
    Segment,
    Setup,
    Tier,
    Topic,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    read_yaml,
    words,
)

_BRIEF, _WORDY = 6, 8
"""A longer answer about the day says something, and deserves more than a stock reaction."""

_REACH = 4
"""How many words from a name "my" or "I'm" may stand and still claim it."""

_LAST = 0.005
"""A score below every other module's, so that the rest of the turn is taken up first."""


@dataclass(frozen=True)
class _Naming:
    """`knowledge/greeting.yml`."""

    of_oneself: frozenset[str]
    of_others: frozenset[str]
    pointing: frozenset[str]


class _Greeting(Topic):
    def setup(self, setup: Setup) -> None:
        self.naming = read_yaml(setup.content.file("knowledge/greeting.yml"), _Naming)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        meanings = _meanings(turn)
        # Beside anything else, a hello or a name gets only a few words, from `aside`.
        only_pleasantries = all(
            meaning in ("hello", "how_are_you", "introduction") or len(words(segment.text)) == 1
            for meaning, segment in zip(meanings, turn.segments, strict=True)
        )
        if "my_name" in meanings or "both_names" in meanings:
            yield Bid(Tier.REQUEST, _recall_name, "asked for the user's name", 0.9)
        if _new_name(turn):
            is_ours = only_pleasantries or "how_are_you" in meanings
            score = 0.4 if is_ours or _says_little(turn) else _LAST
            yield Bid(Tier.REQUEST if is_ours else Tier.FALLBACK, _meet, "a name", score)
        elif "how_are_you" in meanings and (only_pleasantries or not turn.is_active):
            yield Bid(Tier.REQUEST, _how_are_you, "asked how it is", 0.85)
        elif "hello" in meanings and only_pleasantries:
            yield Bid(Tier.REQUEST, _hello, "greeted", 0.3)
        elif turn.number == 1 and turn.has(Act.OPENING):
            yield Bid(
                Tier.FALLBACK,
                _hello,
                "opened the conversation",
                0.9 if _says_little(turn) else _LAST,
            )

    def aside(self, turn: Turn) -> Say | None:
        if name := _new_name(turn):
            return answer(acknowledge(_learn(turn, name)))
        if turn.number == 1 and turn.has(Act.OPENING):
            return answer(acknowledge(turn.line("greeting.brief")))
        return None

    def eagerness(self, turn: Turn) -> float:
        return 0.0 if turn.visited or turn.user.name else 0.65 if turn.number == 1 else 0.35

    def resume(self, turn: Turn) -> Say | None:
        """Pleasantries are not worth asking twice."""
        return None


greeting = _Greeting("greeting")


@greeting.opener
def ask_name(turn: Turn) -> Say:
    turn.notes["asked_name"] = True
    return ask(turn.line("greeting.ask_name"), then=heard_name, expecting="name")


@greeting.step
def heard_name(turn: Turn) -> Say | None:
    if _new_name(turn):
        return _meet(turn) if _says_little(turn) else None
    if (turn.no and len(words(turn.text)) < 4) or "private" in _meanings(turn):
        return _go_on(turn, turn.line("greeting.no_name"))
    return None


@greeting.step
def heard_day(turn: Turn) -> Say | None:
    moods = (turn.meaning("mood", segment) for segment in turn.segments if not segment.is_question)
    mood = next((mood for mood, confidence in moods if confidence >= 0.6), None)
    said = sum(len(words(segment.text)) for segment in turn.segments if not segment.is_question)
    if not mood or said > (_BRIEF if turn.can_generate else _WORDY):
        return None
    asked = words(turn.question.text) if turn.question else []
    is_returned = "how_are_you" in _meanings(turn) or 0 < len(asked) <= _BRIEF - 2
    if asked and not is_returned and said < 2:
        return None  # a nod on the way to another question
    mine = turn.line("greeting.i_am_well") if is_returned else None
    if mood == "bad":
        turn.be_gentle()
        return ask(turn.line("greeting.day_bad"))
    return done(acknowledge(turn.line(f"greeting.day_{mood}")), mine)


def _hello(turn: Turn, *more: str) -> Say:
    if turn.number > 1:
        return _go_on(turn, turn.line("greeting.again"), *more)
    if turn.conversation == 1:
        return _go_on(turn, turn.line("greeting.hello"), *more)
    welcome = turn.line("greeting.welcome_back" if turn.user.name else "greeting.welcome_stranger")
    # What is remembered makes a better opening than a pleasantry.
    return done(welcome, *more) if any(turn.user.memory.values()) else _go_on(turn, welcome, *more)


def _how_are_you(turn: Turn) -> Say:
    well = turn.line("greeting.i_am_well")
    return _hello(turn, well) if turn.number == 1 else _go_on(turn, well)


def _meet(turn: Turn) -> Say | None:
    name = _new_name(turn)
    if not name:
        return None
    heard = _learn(turn, name)
    asked = "how_are_you" in _meanings(turn)
    return _go_on(
        turn,
        heard,
        turn.line("greeting.my_name") if turn.number == 1 and turn.conversation == 1 else None,
        turn.line("greeting.i_am_well") if asked else None,
    )


def _recall_name(turn: Turn) -> Say:
    mine = turn.line("greeting.my_name") if "both_names" in _meanings(turn) else None
    if turn.user.name:
        return answer(mine, turn.line("greeting.your_name"))
    return ask_name(turn).after(mine, turn.line("greeting.name_unknown"))


def _go_on(turn: Turn, *said: str | None) -> Say:
    """Ask whichever pleasantry is still open, unless the talk has already moved past them."""
    busy = turn.active is not None and turn.active.step is not None and not turn.is_active
    if not _says_little(turn):
        return answer(*map(acknowledge, filter(None, said)))
    if busy or turn.number > 4:
        return answer(*said)
    if not turn.user.name and not turn.notes.get("asked_name"):
        return ask_name(turn).after(*said)
    if turn.first("asked_day"):
        return ask(*said, turn.line("greeting.ask_day"), then=heard_day)
    return done(*said)


def _says_little(turn: Turn) -> bool:
    """Whether the turn holds nothing worth taking up beyond its pleasantries."""
    rest = [s for meaning, s in zip(_meanings(turn), turn.segments, strict=True) if not meaning]
    said = sum(len(words(segment.plain)) for segment in rest)
    return said <= (_BRIEF // 2 if any(segment.is_question for segment in rest) else _BRIEF)


def _meanings(turn: Turn) -> list[str | None]:
    """What each segment is. At the start, a short opening is a hello, whatever its words."""

    def meaning(segment: Segment) -> str | None:
        if sure := turn.surely_means("greeting", segment):
            return sure
        is_nod = turn.number == 1 and turn.is_flat and segment.acts[0] is Act.BACK_CHANNEL
        is_opening = segment.acts[0] is Act.OPENING and len(words(segment.text)) <= 3
        if is_nod or (is_opening and turn.number <= 2):
            return "hello"
        is_brief = len(words(segment.plain)) <= _WORDY
        introduces = is_brief and turn.means("greeting", segment) == "introduction"
        return "introduction" if introduces else None

    return [meaning(segment) for segment in turn.segments]


def _new_name(turn: Turn) -> str | None:
    name = turn.understanding.user_name
    return (
        name
        if name and _is_own(name, turn) and turn.is_safe(f"Nice to meet you, {name}.")
        else None
    )


def _is_own(name: str, turn: Turn) -> bool:
    """Not the name in "hi Mary" or "your name is Athena", nor the one on a booking."""
    if turn.in_task:
        return turn.means("greeting", at_least=0.6) == "introduction"
    naming = cast(_Greeting, turn.module).naming
    for segment in turn.segments:
        if set(words(name)) <= set(said := words(segment.text)):
            before = said[: said.index(words(name)[0])]
            lead = [word for word in before[-3:] if word not in ("name", "name's", "is")][-1:]
            if not naming.of_others.isdisjoint(lead):
                return False
            after = said[len(before) + len(words(name)) :]
            if not naming.of_oneself.isdisjoint([*before[-_REACH:], *after[:_REACH]]):
                return True
            was_asked = turn.active is not None and "name" in turn.active.expecting
            if not naming.pointing.isdisjoint(said):
                return was_asked or _is_opening(turn) or _corrects(turn)
            is_bare = segment.acts[0] is not Act.OPENING or said == words(name)
            return was_asked and is_bare and "your" not in said
    return False


def _is_opening(turn: Turn) -> bool:
    return turn.number == 1 or (turn.user.name is None and turn.has(Act.OPENING))


def _corrects(turn: Turn) -> bool:
    """ "No, it's Sam", straight after the bot has called the user something else."""
    if not (turn.previous and turn.user.name and turn.user.name in turn.previous.bot):
        return False
    return turn.no or turn.notes.get("learned") == turn.number - 1


def _learn(turn: Turn, name: str) -> str:
    before, turn.user.name = turn.user.name, name
    turn.notes["learned"] = turn.number
    key = "met" if before is None else "same_name" if before == name else "corrected"
    return turn.line(f"greeting.{key}", user=name)
