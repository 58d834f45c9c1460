"""What else a turn holds, besides what the script wants: a question, news, the next answer."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from socialbot import Act, Say, Segment, Turn, acknowledge, tell, words
from socialbot.modules.subject.matching import Matcher
from socialbot.modules.subject.phrases import says
from socialbot.modules.subject.script import Point
from socialbot.modules.subject.things import Thing, look_up

if TYPE_CHECKING:
    from socialbot.modules.subject import Subject

_LATELY = 4
_A_PIECE_OF_NEWS = 8
_ELABORATES = 0.25
"""The cosine with the question or its answer at which a further sentence is more of the same."""
_OPENING = 3
_FRAGMENT = 4


def last_question(turn: Turn) -> Segment | None:
    """A question after a remark, and neither a tag nor an answer in a doubtful tone."""
    if len(turn.segments) < 2 or not (last := turn.segments[-1]).is_question:
        return None
    stance, said = _matcher(turn).stance, words(last.plain)
    if answers_doubtfully(turn):
        return None
    is_short_one = len(said) > 1 and said[0] in stance.asking and not says(last.plain, stance.tags)
    return last if last.is_direct_question or is_short_one else None


def answers_doubtfully(turn: Turn) -> bool:
    """Is the turn's only question an answer to the subject's own, such as "pasta, i guess?"."""
    matcher, place = _matcher(turn), turn.active if turn.is_active else None
    asked = [segment for segment in turn.segments if segment.is_question]
    if not (place and place.prompt and len(asked) == 1 and matcher.stance.is_doubtful(asked[0])):
        return False
    if says(asked[0].plain, matcher.stance.hedges) or says(place.prompt, ["do you think"]):
        return True
    if len(turn.segments) > 1:
        return False
    point = cast("Subject", turn.module).script.points.get(str(place.args.get("point")))
    is_expected = place.expecting and turn.entity(*place.expecting)
    return bool(is_expected or (point and matcher.gives_away(turn.text, point)))


def without_script(turn: Turn, say: Say) -> Say | None:
    """For a user who has asked something: their remark is heard, and nothing is asked back."""
    question = last_question(turn)
    if not question or turn.replied:
        return say
    if any(part.text.endswith("?") for part in say.parts):
        heard = [part for part in say.parts if part.role is acknowledge(part.text).role]
        if not heard:
            return None
        say = replace(tell(*heard, then="heard_reaction"), events=say.events)
    if question.is_direct_question:
        return say  # the manager finds it an answer
    return replace(say, parts=(*say.parts, *tell(turn.line("subject.unanswered")).parts))


def brings_news(turn: Turn) -> bool:
    """Has the user answered, and then gone on to something else about themselves?"""
    stance = _matcher(turn).stance
    news = [
        segment
        for segment in turn.segments[1:]
        if len(said := words(segment.plain)) >= _A_PIECE_OF_NEWS
        and not stance.myself.isdisjoint(said[:_OPENING])
        and not segment.is_question
    ]
    if not (news and turn.is_active and turn.previous and turn.previous.prompt):
        return False
    near = (turn.embed([turn.previous.prompt])[0], turn.segments[0].vector)
    return all(float(news[-1].vector @ vector) < _ELABORATES for vector in near)


def has_answered(turn: Turn, point: Point, *, lately: bool = False) -> bool:
    """Would the point ask what the user has said in this turn, or perhaps in a recent one?"""
    past = turn.history[-_LATELY:] if lately else ()
    entities = [*turn.understanding.entities, *(e for each in past for e in each.entities)]
    if any(e.label in point.expecting and not (e.pronoun or e.value) for e in entities):
        return True
    texts = (turn.text, *(each.user for each in past))
    return any(_matcher(turn).gives_away(text, point) for text in texts)


def named_lately(turn: Turn, *labels: str) -> Thing | None:
    """The last row of one of these tables that the user has spoken of."""
    heard = (turn.understanding.entities, *(past.entities for past in reversed(turn.history)))
    found = (e for entities in heard for e in entities if e.label in labels and not e.negated)
    return next((row for e in found if (row := look_up(turn, e.label, e.name)).details), None)


def answers_freely(turn: Turn) -> bool:
    """A question may be answered in words unlike its own, so the turn's form has to tell."""
    stance, prompt = _matcher(turn).stance, turn.previous.prompt if turn.previous else None
    if not prompt:
        return False
    if turn.question or turn.has(Act.COMPLAINT, Act.COMMAND, Act.CLOSING, Act.APOLOGY):
        return False
    said = words(turn.understanding.plain)
    if any(" ".join(said[:n]) in stance.shifts for n in (1, 2, 3)):
        return False
    if stance.open_questions.isdisjoint(words(prompt)[:2]):
        return "or" in words(prompt) and _opens_with_fragment(turn)
    opening = said[:_OPENING]
    is_personal = not (stance.myself | stance.listener).isdisjoint(opening)
    return not is_personal or not stance.answering.isdisjoint(opening)


def _opens_with_fragment(turn: Turn) -> bool:
    """As in "Mostly the farming, I ignore the villagers"."""
    first = turn.segments[0].text.partition(",")[0]
    stance, said = _matcher(turn).stance, words(first)
    has_noun = any(e.end <= len(first) and not e.pronoun for e in turn.understanding.entities)
    return has_noun and len(said) <= _FRAGMENT and stance.myself.isdisjoint(said[:1])


def _matcher(turn: Turn) -> Matcher:
    return cast("Subject", turn.module).matcher
