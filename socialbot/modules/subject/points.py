"""Speak a script's points, hear the answers, and keep the talk from becoming an interview."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, cast

from socialbot import Act, Fact, Say, Turn, Words, acknowledge, ask, done, sentences, tell, words
from socialbot.modules.subject.listening import (
    answers_doubtfully,
    answers_freely,
    brings_news,
    has_answered,
    last_question,
)
from socialbot.modules.subject.phrases import says
from socialbot.modules.subject.script import Point, Reaction
from socialbot.modules.subject.things import plain_answer, sourced

if TYPE_CHECKING:
    from socialbot.modules.subject import Subject

_ENOUGH = 32
"""After this many words a reply has said its piece."""
_ROOM_FOR_A_LEAD = 16
_A_SENTENCE = 7
_A_NOD = 9
_CHATTING = ("persona", "neural", "everyday", "eliza", "manners", "system", "greeting", "empathy")
"""After words from any other module, the user is after something of their own."""
_ON_SUBJECT = 0.22
"""The cosine between a question and a turn that may well answer it."""
_FRAGMENT = 4
_UNDER_WAY = 2
_UNHAPPY = -0.5
_CHATTY = 9
"""An answer with more words than this deserves a reply that has read it."""


def subject_of(turn: Turn) -> Subject:
    return cast("Subject", turn.module)


def go_on(turn: Turn, *said: Words) -> Say | None:
    """Say this, and move the subject on: by its own flow, or with a pause from questions."""
    if turn.replied:  # a fact would come between another module's answer and the next question
        said = tuple(part for part in said if not isinstance(part, Fact))
    if _has_said_enough(turn, said):
        return tell(*said, then=heard_reaction)
    if any(said) and not turn.replied and brings_news(turn):
        return _hear_news(turn, *said)
    is_pause = not turn.may_ask and (any(said) or turn.replied or turn.is_quiet)
    return (_pause(turn, *said) if is_pause else None) or subject_of(turn).flow(turn, *said)


def _hear_news(turn: Turn, *said: Words) -> Say | None:
    """What the user added is taken up if the script knows it. No other question buries it."""
    cue = subject_of(turn).matcher.cue(turn)
    if cue and cue.is_sure and not was_raised(turn, cue.point):
        return take_up(turn, cue.point, *said) or tell(*said, then=heard_reaction)
    return tell(*said, then=heard_reaction)


def _has_said_enough(turn: Turn, said: Sequence[Words]) -> bool:
    """A user who asks about the world is leading, and the script waits."""
    if not turn.replied:
        asks = last_question(turn) or any(each.is_direct_question for each in turn.segments[1:])
        asks = asks and not answers_doubtfully(turn)
        return _length(said) > _ENOUGH or bool(asks and any(said))
    return _is_led(turn) or _length([*turn.replied.parts, *said]) > _ENOUGH


def _is_led(turn: Turn) -> bool:
    return turn.replied is not None and turn.replied.module not in _CHATTING


def _is_lull(turn: Turn) -> bool:
    """Only when the user has offered nothing to reply to is there room for an unrelated remark."""
    is_blank = turn.is_brief and turn.unsure and not turn.question
    return not turn.replied and (is_blank or (only_reacts(turn) and not (turn.yes or turn.no)))


def _pause(turn: Turn, *said: Words) -> Say | None:
    """Instead of a question, the bot's own answer to the last one, or something it has read."""
    was_puzzle = turn.place and says(turn.place.prompt or "", ["do you think"])
    mine = None if was_puzzle else own_answer(turn, *said)
    is_overdue = not any(past.sources for past in turn.history)
    has_room = _length(said) <= _ROOM_FOR_A_LEAD and not any(isinstance(p, Fact) for p in said)
    is_due = turn.is_quiet or is_overdue or not mine
    is_nod = _length(said[:1]) <= _A_NOD
    is_apt = (_is_lull(turn) and is_nod) or not (any(said) or turn.replied)
    if is_apt and is_due and (name := next(remarks(turn), None)):
        return raise_point(turn, name, *said[:1])
    if mine and has_room and not turn.replied:
        return tell(*said, mine, then=heard_reaction)
    is_enough = turn.is_quiet or turn.replied or _length(said) > _A_SENTENCE
    return tell(*said, then=heard_reaction) if is_enough and (any(said) or turn.replied) else None


def remarks(turn: Turn) -> Iterator[str]:
    """The points that ask nothing, and are still to be made."""
    return (name for name in _unraised(turn) if not _point(turn, name).ask)


def own_answer(turn: Turn, *said: Words) -> str | None:
    """The bot's answer to its last question, unless it has given it or is being asked for it."""
    mine = turn.place.mine if turn.place and not turn.question else None
    is_told = mine and (turn.said(mine) or sentences(mine)[-1] in _text(said))
    return None if is_told else mine


def next_point(turn: Turn, *said: Words) -> Say | None:
    """Raise the script's next point. With none left, the subject is finished."""
    names = _unraised(turn)
    was_asked = turn.previous and turn.previous.prompt
    if any(said) and not _is_lull(turn):
        names = [name for name in names if _point(turn, name).ask]
    elif not (was_asked and _is_lull(turn) and 0 < _length(said) <= _A_SENTENCE):
        names.sort(key=lambda name: not _point(turn, name).ask)
    names = [name for name in names if not has_answered(turn, _point(turn, name), lately=True)]
    if names:
        return raise_point(turn, names[0], *said)
    turn.notes["finished"] = True
    return done(*said) if any(said) else None


def raise_point(turn: Turn, name: str, *said: Words) -> Say:
    point = _point(turn, name)
    turn.first(f"point {name}")
    if not point.ask:
        script = subject_of(turn).script
        is_aside = any(said) and script.about and name in script.offers()
        bridge = turn.line("subject.aside", about=script.about) if is_aside else None
        return tell(*said, bridge, point.lead, sourced(turn, point.fact), then=heard_reaction)
    has_room = _is_lull(turn) and _length(said) <= _ROOM_FOR_A_LEAD
    return _put(name, point, *said, point.lead, sourced(turn, point.fact) if has_room else None)


def follow_up(turn: Turn, name: str, *said: Words) -> Say | None:
    """Raise this point, unless that has been done."""
    if not name or was_raised(turn, name) or turn.is_quiet:
        return go_on(turn, *said)
    if any(said) and not turn.is_brief and has_answered(turn, point := _point(turn, name)):
        turn.first(f"point {name}")
        answer = subject_of(turn).matcher.told(turn, point) if turn.is_benign else None
        reply = _one_of(turn, answer.say) if answer else None
        return go_on(turn, *((said[0], acknowledge(reply)) if reply else said))
    return raise_point(turn, name, *said)


def was_raised(turn: Turn, name: str) -> bool:
    return f"point {name}" in turn.notes


def is_under_way(turn: Turn, remark: str) -> bool:
    """Has this remark been made, or have a couple of other points?"""
    raised = sum(was_raised(turn, name) for name in subject_of(turn).script.points)
    return was_raised(turn, remark) or raised >= _UNDER_WAY


def bow_out(turn: Turn, point: str, *said: Words) -> Say | None:
    """Leave the subject if the user has brought up this point, which says that it bores them."""
    if not turn.notes.pop(f"point {point}", None):
        return None
    turn.notes["finished"] = True
    return done(*said)


def take_up(turn: Turn, name: str, *said: Words) -> Say | None:
    """Reply to a user who has brought this point up."""
    point = _point(turn, name)
    is_new = turn.first(f"point {name}")
    may_agree = len(turn.segments) > 1 and not point.ask  # with more than it has understood
    is_risky = not turn.is_benign if may_agree else turn.is_dubious
    if (is_risky and not point.sad) or not (reply := _one_of(turn, point.say)):
        return None
    for settled in point.settles:
        turn.first(f"point {settled}")
    if point.sad:
        turn.be_gentle()
    if point.ask and is_new and not (_is_led(turn) or has_answered(turn, point)):
        return _put(name, point, *said, acknowledge(reply))
    is_averse = not turn.is_active and subject_of(turn).matcher.stance.of(turn.text)[0]
    if said or (is_averse and not (turn.requested == turn.module.name or point.then)):
        return tell(*said, acknowledge(reply), then=heard_reaction)
    return _follow(turn, point, reply)


def heard_point(turn: Turn, point: str) -> Say | None:
    subject = subject_of(turn)
    if not (asked := subject.script.points.get(point)):
        return None
    if not turn.is_dubious and (answer := subject.matcher.answer(turn, asked)):
        return _follow(turn, answer, _one_of(turn, answer.say))
    if turn.unsure and turn.is_brief:
        return pass_over(turn)
    if say := subject.follow_user(turn):
        return say
    is_answer = is_on_subject(turn) and not says(turn.text, subject.matcher.stance.reminders)
    if only_reacts(turn) or not is_answer or not turn.is_benign or deserves_reading(turn):
        return None
    is_complaint = turn.understanding.sentiment < _UNHAPPY and not turn.is_brief
    reply = None if is_complaint else _one_of(turn, asked.other)
    return _follow(turn, Reaction(then=asked.then), reply) if reply else None


def heard_reaction(turn: Turn) -> Say | None:
    """After a remark that asked nothing, a "wow" or an "okay" is the cue to go on."""
    is_comment = turn.is_brief and turn.has(Act.APPRECIATION, Act.COMMENT) and not turn.entity()
    if only_reacts(turn) or is_comment:
        is_keen = turn.has(Act.APPRECIATION) and turn.understanding.sentiment > 0
        is_keen = is_keen and not turn.replied
        return go_on(turn, turn.fresh_line("subject.appreciated") if is_keen else None)
    return None


def pass_over(turn: Turn) -> Say | None:
    """Move on from an answer that holds nothing to react to, giving the bot's own instead."""
    is_blank = turn.is_brief and (turn.unsure or (turn.no and not turn.entity()))
    if not (is_blank or only_reacts(turn)):
        return None
    if turn.replied:
        return go_on(turn) if turn.unsure else None
    nod = turn.line(f"subject.{'unsure' if turn.unsure else 'no' if turn.no else 'nod'}")
    return go_on(turn, acknowledge(nod), own_answer(turn))


def only_reacts(turn: Turn) -> bool:
    is_praise = all(segment.acts[0] is Act.APPRECIATION for segment in turn.segments)
    return turn.is_flat or (is_praise and not turn.entity())


def is_on_subject(turn: Turn) -> bool:
    """Does the turn answer or take up the bot's last line, and not start on something else?"""
    if answers_doubtfully(turn):
        return True
    if not turn.previous or not turn.may_answer:
        return False
    told = [segment for segment in turn.segments if not segment.is_question]
    said = [word for segment in told for word in words(segment.text)]
    is_order = turn.has(Act.COMMAND) and "me" in said[1:]
    is_fragment = subject_of(turn).matcher.stance.myself.isdisjoint(said[:1]) and not is_order
    is_answer = (turn.yes or turn.no or turn.unsure) and len(said) <= _CHATTY
    if is_answer or (is_fragment and len(said) <= _FRAGMENT) or answers_freely(turn):
        return True
    last = turn.embed([turn.previous.prompt or turn.previous.bot])[0]
    return max(float(segment.vector @ last) for segment in told) >= _ON_SUBJECT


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
    return len(_text(said).split())


def _text(said: Sequence[Words]) -> str:
    return " ".join(part if isinstance(part, str) else part.text for part in said if part)
