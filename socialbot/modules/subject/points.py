"""Speak a script's points, hear the answers, and keep the talk from becoming an interview."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from socialbot import Act, Fact, Say, Turn, Words, acknowledge, ask, done, tell, words
from socialbot.modules.subject.script import Point, Reaction
from socialbot.modules.subject.things import plain_answer, sourced

if TYPE_CHECKING:
    from socialbot.modules.subject import Subject

_ENOUGH = 32
"""After this many words a reply has said its piece."""
_ROOM_FOR_A_LEAD = 16
_ON_SUBJECT = 0.22
"""The cosine between a question and a turn that may well answer it."""
_FRAGMENT = 4
_UNHAPPY = -0.5
_CHATTY = 9
"""An answer with more words than this deserves a reply that has read it."""


def subject_of(turn: Turn) -> Subject:
    return cast("Subject", turn.module)


def go_on(turn: Turn, *said: Words) -> Say | None:
    """Say this, and move the subject on: by its own flow, or with a pause from questions."""
    if _length(said) > _ENOUGH:
        return tell(*said, then=heard_reaction)
    if turn.may_ask:
        return subject_of(turn).flow(turn, *said)
    unasked = (name for name in _unraised(turn) if not _point(turn, name).ask)
    has_room = _length(said) <= _ROOM_FOR_A_LEAD and not any(isinstance(w, Fact) for w in said)
    if has_room and (name := next(unasked, None)):
        return raise_point(turn, name, *said)
    if _length(said) > _FRAGMENT * 2 or (turn.is_quiet and any(said)):
        return tell(*said, then=heard_reaction)
    return subject_of(turn).flow(turn, *said)


def next_point(turn: Turn, *said: Words) -> Say | None:
    """Raise the script's next point. With none left, the subject is finished."""
    names = _unraised(turn)
    must_ask = turn.handed_over or not any(said) or not (turn.previous and turn.previous.prompt)
    if must_ask or _length(said) > _ROOM_FOR_A_LEAD:
        names.sort(key=lambda name: not _point(turn, name).ask)
    if names:
        return raise_point(turn, names[0], *said)
    turn.notes["finished"] = True
    return done(*said) if any(said) else None


def raise_point(turn: Turn, name: str, *said: Words) -> Say:
    point = _point(turn, name)
    turn.first(f"point {name}")
    if not point.ask:
        return tell(*said, point.lead, sourced(turn, point.fact), then=heard_reaction)
    has_room = _length(said) <= _ROOM_FOR_A_LEAD
    return _put(name, point, *said, point.lead, sourced(turn, point.fact) if has_room else None)


def follow_up(turn: Turn, name: str, *said: Words) -> Say | None:
    """Raise this point, unless that has been done."""
    if not name or was_raised(turn, name) or turn.is_quiet:
        return go_on(turn, *said)
    return raise_point(turn, name, *said)


def was_raised(turn: Turn, name: str) -> bool:
    return f"point {name}" in turn.notes


def take_up(turn: Turn, name: str) -> Say | None:
    """Reply to a user who has brought this point up."""
    point = _point(turn, name)
    is_new = turn.first(f"point {name}")
    if (turn.is_dubious and not point.sad) or not (reply := _one_of(turn, point.say)):
        return None
    for settled in point.settles:
        turn.first(f"point {settled}")
    if point.sad:
        turn.be_gentle()
    if point.ask and is_new:
        return _put(name, point, acknowledge(reply))
    return _follow(turn, point, reply)


def heard_point(turn: Turn, point: str) -> Say | None:
    subject = subject_of(turn)
    if not (asked := subject.script.points.get(point)):
        return None
    if not turn.is_dubious and (answer := subject.matcher.answer(turn, asked)):
        return _follow(turn, answer, _one_of(turn, answer.say))
    if turn.unsure and turn.is_brief:
        mine = None if turn.question else asked.mine
        return go_on(turn, acknowledge(turn.line("subject.unsure")), mine)
    if say := subject.follow_user(turn):
        return say
    if only_reacts(turn) or not is_on_subject(turn) or not turn.is_benign or deserves_reading(turn):
        return None
    is_complaint = turn.understanding.sentiment < _UNHAPPY and not turn.is_brief
    reply = None if is_complaint else _one_of(turn, asked.other)
    return _follow(turn, Reaction(then=asked.then), reply) if reply else None


def heard_reaction(turn: Turn) -> Say | None:
    """After a remark that asked nothing, a "wow" or an "okay" is the cue to go on."""
    if only_reacts(turn) or (turn.is_brief and turn.has(Act.APPRECIATION, Act.COMMENT)):
        is_keen = turn.has(Act.APPRECIATION) and turn.understanding.sentiment >= 0
        return go_on(turn, turn.fresh_line("subject.appreciated") if is_keen else None)
    return None


def only_reacts(turn: Turn) -> bool:
    is_praise = all(segment.acts[0] is Act.APPRECIATION for segment in turn.segments)
    return turn.is_flat or (is_praise and not turn.entity())


def is_on_subject(turn: Turn) -> bool:
    """Does the turn answer or take up the bot's last line, and not start on something else?"""
    if not turn.previous or not turn.may_answer:
        return False
    remarks = [segment for segment in turn.segments if not segment.is_question]
    said = [word for segment in remarks for word in words(segment.text)]
    is_fragment = subject_of(turn).matcher.stance.myself.isdisjoint(said[:1])
    is_answer = (turn.yes or turn.no or turn.unsure) and len(said) <= _CHATTY
    if is_answer or (is_fragment and len(said) <= _FRAGMENT):
        return True
    last = turn.embed([turn.previous.prompt or turn.previous.bot])[0]
    return max(float(segment.vector @ last) for segment in remarks) >= _ON_SUBJECT


def deserves_reading(turn: Turn) -> bool:
    return turn.can_generate and len(words(turn.text)) > _CHATTY


def _follow(turn: Turn, reaction: Reaction, reply: str | None) -> Say | None:
    heard = acknowledge(reply) if reply else None
    return follow_up(turn, reaction.then, heard, sourced(turn, reaction.fact))


def _put(name: str, point: Point, *said: Words) -> Say:
    mine = point.mine or None
    return ask(*said, point.ask, then=heard_point, expecting=point.expecting, mine=mine, point=name)


def _one_of(turn: Turn, lines: Sequence[str]) -> str | None:
    """An unsaid line; if it can be, one that says the user's answer back."""
    it = plain_answer(turn) if any("{" in line for line in lines) else None
    shuffled = sorted(turn.random.sample(lines, len(lines)), key=lambda line: "{" not in line)
    if not it:
        return turn.fresh(line for line in shuffled if "{" not in line)
    capital = it[0].upper() + it[1:]
    return turn.fresh(line.replace("{it}", it).replace("{It}", capital) for line in shuffled)


def _unraised(turn: Turn) -> list[str]:
    """In the script's order, but shuffled on a later visit, or where the order means nothing."""
    script = subject_of(turn).script
    names = [name for name in script.offers() if not was_raised(turn, name)]
    if turn.conversation > 1 or not script.about:
        turn.random.shuffle(names)
    return names


def _point(turn: Turn, name: str) -> Point:
    return subject_of(turn).script.points[name]


def _length(said: Sequence[Words]) -> int:
    return sum(len(getattr(part, "text", str(part)).split()) for part in said if part)
