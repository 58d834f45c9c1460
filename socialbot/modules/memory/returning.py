"""What to bring up with someone who has been here before."""

from collections.abc import Callable
from functools import partial

from socialbot import Say, Turn, ask, done

from .shelves import Note, joined, keep, names_in, put
from .telling import day_of, spoken_day, subjects

_EARLY = 4
"""After this turn, "last time" is no longer a natural thing to say."""
_STALE_DAYS = 45
_IMMINENT_DAYS = 3
_MOST_SUBJECTS = 3
_TITLES = frozenset({"film", "show", "book", "game", "artist", "team"})
_FELT = 0.3


def note_subject(turn: Turn, topics: dict[str, str]) -> bool:
    """Keep the latest subjects of this conversation and of the one before. True if they changed."""
    topic = turn.understanding.topic
    if turn.active and turn.active.module in topics.values() and not topic:
        is_followed = turn.previous and turn.previous.module == turn.active.module
        topic = turn.active.module if is_followed and turn.may_answer else None
    elif not (turn.active and turn.active.module == topic) and not turn.entity(*_TITLES):
        return False  # a passing word, which nobody took up
    if not topic or turn.is_gentle:
        return False
    title = turn.entity(*_TITLES)
    # A name from the bot's own tables needs no check by the gate.
    is_listed = title and turn.knowledge.culture.find(title.label, title.name)
    subject = title.name if title and is_listed and topics.get(title.label) == topic else topic
    now = subjects(turn, earlier=False)
    if subject in now or (subject == topic and topic in now.values()):
        return False
    kept = [entry for entry in now.items() if entry[0] != topic]
    others = [e for e in turn.user.recall("talked").items() if e[0] != str(turn.conversation)]
    turn.user.remember("talked", **dict(others[-1:]))
    put(
        turn.user,
        "talked",
        str(turn.conversation),
        dict([*kept, (subject, topic)][-_MOST_SUBJECTS:]),
    )
    return True


def reminder(turn: Turn) -> Callable[[Turn], Say] | None:
    today = turn.now.date()
    ahead = {plan: (day_of(at) - today).days for plan, at in turn.user.recall("plans").items()}
    for plan, days in ahead.items():
        if -_STALE_DAYS <= days < 0:
            return partial(_ask_outcome, plan)
    if turn.conversation == 1 or turn.number > _EARLY or turn.visited or "told" in turn.notes:
        return None
    for plan, days in ahead.items():
        at = turn.user.recall("plans")[plan]
        is_fresh = isinstance(at, dict) and at.get("exact") and not at.get("raised")
        if 0 <= days <= _IMMINENT_DAYS and is_fresh and plan not in turn.notes:
            return partial(_ask_feelings, plan)
    has_pet = any(turn.user.recall("pets").values()) and "pets" not in turn.notes
    is_recent = str(turn.conversation - 1) in turn.user.recall("talked")
    if is_recent:
        return _recall_subject
    if has_pet:
        return _ask_after_pet
    return _recall_like if turn.user.recall("likes") and "likes" not in turn.notes else None


def heard_outcome(turn: Turn) -> Say | None:
    moods = (turn.means("mood", s, 0.6) for s in turn.segments if not s.is_question)
    mood, feeling = next(filter(None, moods), None), turn.understanding.sentiment
    if mood == "bad" or (not mood and feeling < -_FELT):
        return ask(turn.line("memory.went_badly"))
    if mood == "good" or (not mood and feeling > _FELT):
        return ask(turn.line("memory.went_well"))
    if not mood and (turn.no or turn.unsure) and turn.is_flat:
        return done(turn.line("memory.went_unknown"))
    return done(turn.line("memory.went_by")) if mood or turn.is_brief else None


def heard_since(turn: Turn) -> Say | None:
    if turn.just_yes and not turn.entity():
        return ask(turn.line("memory.tell_me"))
    return done(turn.line("memory.nothing_new")) if turn.no and turn.is_brief else None


def heard_of_pet(turn: Turn) -> Say | None:
    is_well = turn.means("mood") in ("good", "okay") or turn.understanding.sentiment > _FELT
    return done(turn.line("memory.pet_is_well")) if is_well and turn.is_brief else None


def heard_names(turn: Turn) -> Say | None:
    names = [e.name for e in turn.understanding.entities if e.label in ("name", "person")]
    if not (names and turn.active and turn.is_brief and all(map(turn.is_safe, names))):
        return None
    shelf, kind = str(turn.active.args["shelf"]), str(turn.active.args["kind"])
    keep(turn.user, Note(shelf, kind, joined(names)))
    return ask(turn.line(f"memory.heard_{shelf}", names=names))


def _ask_outcome(plan: str, turn: Turn) -> Say:
    keep(turn.user, Note("plans", plan, erases=True))
    return ask(turn.line("memory.ask_outcome", plan=plan), then=heard_outcome)


def _ask_feelings(plan: str, turn: Turn) -> Say:
    day = day_of(turn.user.recall("plans")[plan])
    put(turn.user, "plans", plan, {"day": day.isoformat(), "exact": True, "raised": True})
    return ask(turn.line("memory.ask_feelings", plan=plan, when=spoken_day(day, turn)))


def _recall_subject(turn: Turn) -> Say:
    before = subjects(turn, earlier=True)
    subject, topic = list(before.items())[-1]
    key = f"memory.since_{topic}" if turn.has_line(f"memory.since_{topic}") else "memory.since"
    return ask(turn.line("memory.last_time", subjects=[subject]), turn.line(key), then=heard_since)


def _ask_after_pet(turn: Turn) -> Say:
    named = [names_in(names) for names in turn.user.recall("pets").values() if names]
    return ask(turn.line("memory.ask_pet", names=turn.random.choice(named)), then=heard_of_pet)


def _recall_like(turn: Turn) -> Say:
    thing = turn.random.choice(list(turn.user.recall("likes")))
    return ask(turn.line("memory.ask_like", thing=thing), then=heard_since)
