"""Hello, the user's name, and how the day is going."""

from collections.abc import Iterator

from socialbot import (
    Act,
    Bid,
    Say,
    Segment,
    Tier,
    Topic,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    words,
)

_BRIEF = 6
"""A longer answer about the day says something, and deserves more than a stock reaction."""

_OF_ONESELF = frozenset({"my", "me", "i'm", "im", "am", "it's", "its", "this", "name's", "here"})


class _Greeting(Topic):
    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        meanings = _meanings(turn)
        # Beside anything else, a hello or a name gets only a few words, from `aside`.
        only_pleasantries = all(
            meaning in ("hello", "how_are_you", "introduction") or len(words(segment.text)) == 1
            for meaning, segment in zip(meanings, turn.segments, strict=True)
        )
        if "my_name" in meanings:
            yield Bid(Tier.REQUEST, _recall_name, "asked for the user's name", 0.9)
        if _new_name(turn):
            yield Bid(Tier.REQUEST if only_pleasantries else Tier.FALLBACK, _meet, "a name", 0.4)
        elif "how_are_you" in meanings and (only_pleasantries or not turn.is_active):
            yield Bid(Tier.REQUEST, _how_are_you, "asked how it is", 0.85)
        elif "hello" in meanings and only_pleasantries:
            yield Bid(Tier.REQUEST, _hello, "greeted", 0.3)
        elif turn.number == 1 and turn.has(Act.OPENING):
            yield Bid(Tier.FALLBACK, _hello, "opened the conversation", 0.9)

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
        return _meet(turn)
    if (turn.no and len(words(turn.text)) < 4) or "private" in _meanings(turn):
        return _go_on(turn, turn.line("greeting.no_name"))
    return None


@greeting.step
def heard_day(turn: Turn) -> Say | None:
    moods = (turn.meaning("mood", segment) for segment in turn.segments if not segment.is_question)
    mood = next((mood for mood, confidence in moods if confidence >= 0.6), None)
    said = sum(len(words(segment.text)) for segment in turn.segments if not segment.is_question)
    if not mood or (said > _BRIEF and turn.can_generate):
        return None
    mine = turn.line("greeting.i_am_well") if turn.question else None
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
    if turn.user.name:
        return answer(turn.line("greeting.your_name"))
    return ask_name(turn).after(turn.line("greeting.name_unknown"))


def _go_on(turn: Turn, *said: str | None) -> Say:
    """Ask whichever pleasantry is still open, unless the talk has already moved past them."""
    busy = turn.active is not None and turn.active.step is not None and not turn.is_active
    if busy or turn.number > 4:
        return answer(*said)
    if not turn.user.name and not turn.notes.get("asked_name"):
        return ask_name(turn).after(*said)
    if turn.first("asked_day"):
        return ask(*said, turn.line("greeting.ask_day"), then=heard_day)
    return done(*said)


def _meanings(turn: Turn) -> list[str | None]:
    """What each segment is. A short opening is a hello, whatever its words."""

    def meaning(segment: Segment) -> str | None:
        if sure := turn.surely_means("greeting", segment):
            return sure
        if segment.acts[0] is Act.OPENING and len(words(segment.text)) <= 3:
            return "hello"
        return "introduction" if turn.means("greeting", segment) == "introduction" else None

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
    for segment in turn.segments:
        if set(words(name)) <= set(said := words(segment.text)):
            was_asked = turn.active is not None and "name" in turn.active.expecting
            is_bare = segment.acts[0] is not Act.OPENING or said == words(name)
            return not _OF_ONESELF.isdisjoint(said) or (
                was_asked and is_bare and "your" not in said
            )
    return False


def _learn(turn: Turn, name: str) -> str:
    before, turn.user.name = turn.user.name, name
    key = "met" if before is None else "same_name" if before == name else "corrected"
    return turn.line(f"greeting.{key}", user=name)
