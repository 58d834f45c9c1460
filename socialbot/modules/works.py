"""What films, books, music and games share: has the user tried it, a verdict, and tips by taste."""

import re
from collections.abc import Callable, Iterator, Sequence
from string import capwords
from typing import Concatenate, TypeAlias, TypeVar, cast

from socialbot import Bid, Say, Tier, Turn, Words, acknowledge, ask, done, words
from socialbot.modules.subject import (
    Subject,
    Thing,
    fact_about,
    go_on,
    is_on_subject,
    keep_favourite,
    look_up,
    named,
    pick,
    plain_answer,
)

OnTried: TypeAlias = Callable[Concatenate[Turn, Thing, ...], Say | None]
T = TypeVar("T", bound=OnTried)

_SURE = 0.7
_GOOD, _POOR, _FULL = 7, 4, 10
"""Marks out of ten."""
_CLAUSES = re.compile(", | and | but ")
_MOST_CLAUSES = 3
_STRONG = 0.6
_VAGUE = ("thing", "person", "place", "organisation")
"""The labels that the NLU gives to a name that it does not know."""
_REQUESTS = ("recommend", "another")
_VERDICTS = ("loved", "mixed", "disliked")


class Works(Subject):
    """A subject whose things can be tried and recommended. Tips come from the first entity's table.

    Its script has a point `taste`, whose answers are named after that table's genres. A point
    `medium`, with answers named after labels, lets a request choose another table. Its lines
    are those of `templates/works.yml`, unless the subject's own templates have the same key.
    """

    def __init__(self, name: str, *, entities: Sequence[str]) -> None:
        super().__init__(name, entities=entities)
        self.tried: OnTried = lambda turn, thing, *said: go_on(turn, *said)
        for step in (heard_tried, heard_taste, heard_tip):
            self.step(step)

    def on_tried(self, function: T) -> T:
        """Mark `function(turn, thing, *said)`, for something that the user knows at first hand."""
        self.tried = function
        return function

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        if turn.in_task:
            return
        if self._wants_tip(turn):
            yield Bid(Tier.REQUEST, self.open, "asked for a recommendation", 0.95)
        elif not (turn.rejected or turn.entity(*self.entities)) and named(turn, *self.entities):
            yield Bid(Tier.START, self.open, "something not tried or not liked", 0.7)

    def open(self, turn: Turn) -> Say | None:
        """After someone else has answered a question about a work, ask about that same work."""
        if not turn.handed_over and self._wants_tip(turn):
            return _give_tip(turn)
        thing = named(turn, *self.entities) if turn.handed_over else None
        is_work = thing and "genre" in thing.details and not turn.is_quiet
        if thing and is_work and turn.first(f"{thing.label} {thing.name}"):
            return ask_tried(turn, thing)
        return super().open(turn)

    def follow_user(self, turn: Turn) -> Say | None:
        if say := super().follow_user(turn):
            return say
        if turn.question or named(turn, *self.entities):
            return None
        is_fond = turn.understanding.sentiment > 0 or turn.understanding.navigation
        is_apt = (is_fond and self._is_related(turn)) or (turn.is_active and turn.is_brief)
        if (thing := _in_lower_case(turn)) and turn.first(f"{thing.label} {thing.name}"):
            return take_up(turn, thing)
        is_own_taste = is_apt and (is_fond or is_on_subject(turn)) and not is_about_others(turn)
        if is_own_taste and (say := _take_taste(turn)):
            return say
        thing = _unlisted(turn)
        return self._on_named(turn, thing) if thing and self._on_named else None

    def _wants_tip(self, turn: Turn) -> bool:
        subjects = {turn.requested, turn.understanding.topic} - {None}
        is_mine = subjects == {self.name} or (turn.is_active and not subjects)
        news = told(turn) if is_mine and not turn.is_flat else None
        was_tip = turn.notes.get("tip") in range(turn.number - 2, turn.number)
        return news == "recommend" or (news == "another" and was_tip)


def line(turn: Turn, key: str, thing: Thing, /, **values: object) -> str:
    """A template, with `it` and the thing's details. The most particular key that exists wins."""
    keys = (f"{turn.module.name}.{thing.label}_{key}", f"{turn.module.name}.{key}", f"works.{key}")
    return turn.line(next(filter(turn.has_line, keys)), it=thing.name, **thing.details, **values)


def told(turn: Turn) -> str | None:
    """A label of `knowledge/meanings/works.yml`. A title is heard as "it", whatever its words."""
    labels, find = _works(turn).entities, turn.knowledge.culture.find
    entities = (entity for entity in turn.understanding.entities if not entity.pronoun)
    titles = [e for e in entities if e.label in labels or find(labels[0], e.name)]
    for segment in reversed(turn.segments[-_MOST_CLAUSES:]):
        text = segment.text
        for title in titles:
            text = text.replace(title.text, "it")
        for clause in dict.fromkeys([text, *reversed(_CLAUSES.split(text)[:_MOST_CLAUSES])]):
            label, confidence = turn.meaning("works", clause)
            if label and confidence >= _SURE and (label in _REQUESTS or not segment.is_question):
                return label
    return None


def verdict(turn: Turn) -> str | None:
    """One of loved, mixed and disliked, from a mark or from words."""
    if (mark := _mark(turn)) is not None:
        return "loved" if mark >= _GOOD else "disliked" if mark <= _POOR else "mixed"
    if label := told(turn):
        return label if label in _VERDICTS else None
    feeling = turn.understanding.sentiment
    is_answer = turn.active and "number" in turn.active.expecting and not turn.entity()
    if is_answer and abs(feeling) >= _STRONG and is_on_subject(turn):
        return "loved" if feeling > 0 else "disliked"
    return None


def is_about_others(turn: Turn) -> bool:
    """As in "my son loves it", which says nothing of the user."""
    stance, said = _works(turn).matcher.stance, words(turn.text)
    return said[:1] in (["my"], ["our"]) and not stance.others.isdisjoint(said[:3])


def was_asked_for(turn: Turn, thing: Thing) -> bool:
    return turn.is_active and turn.active is not None and thing.label in turn.active.expecting


def take_up(turn: Turn, thing: Thing) -> Say | None:
    """Reply to the first mention of a work, without asking what the user has just said."""
    news, is_answer = told(turn), was_asked_for(turn, thing)
    is_meant = news or is_answer or turn.understanding.navigation
    if not (is_meant or (thing.is_known and turn.is_brief)) or turn.is_dubious:
        return None
    turn.notes["named"] = True
    if is_about_others(turn):
        return ask_tried(turn, thing, view(turn, thing))
    if news == "untried":
        return go_on(turn, describe(turn, thing))
    if news in ("mixed", "disliked"):
        return _works(turn).tried(turn, thing)
    if news == "loved" and thing.is_known:
        keep_favourite(turn, thing.label, thing.name)
    if news or is_answer:
        return _works(turn).tried(turn, thing, view(turn, thing))
    return ask_tried(turn, thing, view(turn, thing))


def bow_out(turn: Turn, point: str, *said: Words) -> Say | None:
    """Leave the subject if the user has brought up this point, which says that it bores them."""
    if not turn.notes.pop(f"point {point}", None):
        return None
    turn.notes["finished"] = True
    return done(*said)


def view(turn: Turn, thing: Thing) -> Words:
    if "highlight" in thing.details:
        return acknowledge(line(turn, "view", thing))
    return acknowledge(line(turn, "heard_of" if thing.is_known else "unknown", thing))


def describe(turn: Turn, thing: Thing) -> Words:
    details = thing.details
    key = "describe" if "description" in details else "tip_new" if details else "both_new"
    return acknowledge(line(turn, key, thing))


def ask_tried(turn: Turn, thing: Thing, *said: Words) -> Say:
    question, mine = line(turn, "ask_tried", thing), line(turn, "mine_tried", thing)
    return ask(*said, question, then=heard_tried, mine=mine, label=thing.label, name=thing.name)


def heard_tried(turn: Turn, label: str, name: str) -> Say | None:
    thing, news = look_up(turn, label, name), told(turn)
    if names_another(turn, name):
        return None
    if news == "untried" or (turn.no and not verdict(turn)):
        return go_on(turn, describe(turn, thing))
    return _works(turn).tried(turn, thing) if turn.yes or news or verdict(turn) else None


def ask_taste(turn: Turn, *said: Words) -> Say:
    point = _works(turn).script.points["taste"]
    return ask(*said, point.ask, then=heard_taste, mine=point.mine)


def heard_taste(turn: Turn) -> Say | None:
    thing = named(turn, *_works(turn).entities)
    return None if thing and thing.details else _take_taste(turn)


def ask_about_tip(turn: Turn, thing: Thing, *said: Words) -> Say:
    """The words before the question have named the thing."""
    turn.notes["tip"] = turn.number
    return ask(
        *said,
        line(turn, "ask_tip", thing),
        then=heard_tip,
        again=line(turn, "ask_tried", thing),
        mine=line(turn, "mine_tried", thing),
        label=thing.label,
        name=thing.name,
    )


def heard_tip(turn: Turn, label: str, name: str) -> Say | None:
    thing, news = look_up(turn, label, name), verdict(turn) or told(turn)
    if names_another(turn, name):
        return None
    if news in ("disliked", "mixed"):
        return go_on(turn, acknowledge(line(turn, "tip_missed", thing)))
    if news in ("untried", "will_try") or (turn.no and not news):
        key = "tip_taken" if news == "will_try" else "tip_new"
        return go_on(turn, acknowledge(line(turn, key, thing)))
    if news or turn.just_yes:
        return go_on(turn, acknowledge(line(turn, "tip_known", thing)), fact_about(turn, thing))
    return None


def _in_lower_case(turn: Turn) -> Thing | None:
    """The NLU looks for titles, and so can miss a row that is a common noun, such as chess."""
    label = _works(turn).entities[0]
    rows = (look_up(turn, label, e.name) for e in turn.understanding.entities if not e.pronoun)
    return next((row for row in rows if row.details and row.name.islower()), None)


def _unlisted(turn: Turn) -> Thing | None:
    """Asked for a name, the user gives one that is in no table: alone, or after "called"."""
    expected = turn.active.expecting if turn.is_active and turn.active else ()
    label = next((each for each in expected if each in _works(turn).entities), None)
    if not label or turn.no or turn.unsure or not turn.is_benign:
        return None
    for entity in turn.understanding.entities:
        is_alone = plain_answer(turn) and len(words(turn.text)) - len(words(entity.text)) <= 1
        is_called = words(turn.text[: entity.start])[-1:] == ["called"]
        if entity.label in _VAGUE and not entity.pronoun and (is_alone or is_called):
            return Thing(label, capwords(entity.text))
    return None


def _take_taste(turn: Turn) -> Say | None:
    """A genre that the user likes gets the script's reply, and then a tip if the table has one."""
    subject = _works(turn)
    point = subject.script.points["taste"]
    answer = None if turn.is_dubious else subject.matcher.answer(turn, point)
    if not answer or not (reply := turn.fresh(answer.say)):
        return None
    genre = next(name for name, each in point.answers.items() if each is answer)
    turn.notes.update(taste=True, genre=genre)
    if thing := pick(turn, str(turn.notes.get("medium", subject.entities[0])), genre=genre):
        return ask_about_tip(turn, thing, acknowledge(reply), line(turn, "tip", thing))
    return go_on(turn, acknowledge(reply))


def _give_tip(turn: Turn) -> Say | None:
    """By the genre asked for, else by a work that the user names, else by their known taste."""
    label = _asked_for(turn, "medium") or str(turn.notes.get("medium", _works(turn).entities[0]))
    example = named(turn, label)
    favourite = look_up(turn, label, str(turn.user.recall("favourites").get(label, "")))
    turn.notes.update({f"{label} {example or favourite}": True, "named": True, "medium": label})
    genre = (
        _asked_for(turn, "taste")
        or (example and example.details.get("genre"))
        or turn.notes.get("genre")
        or favourite.details.get("genre")
    )
    if not genre and turn.first("taste"):
        return ask_taste(turn, turn.line("works.need_taste"))
    if genre and (thing := pick(turn, label, genre=str(genre))):
        turn.notes.update(taste=True, genre=genre)
        return ask_about_tip(turn, thing, line(turn, "tip", thing))
    thing = pick(turn, label)
    return ask_about_tip(turn, thing, line(turn, "any_tip", thing)) if thing else None


def _asked_for(turn: Turn, name: str) -> str | None:
    """The answer to one of the script's points that a request holds, as "scary" does a taste."""
    point, said = _works(turn).script.points.get(name), f" {' '.join(words(turn.text))} "
    answers = point.answers.items() if point else ()
    return next((key for key, each in answers if any(f" {w} " in said for w in each.words)), None)


def names_another(turn: Turn, name: str) -> bool:
    thing = named(turn, *_works(turn).entities)
    return thing is not None and bool(thing.details) and thing.name != name


def _mark(turn: Turn) -> float | None:
    """The number in "maybe a nine", but not the one in "i have two children"."""
    numbers = [e for e in turn.understanding.entities if e.label == "number" and e.value]
    was_asked = turn.active is not None and "number" in turn.active.expecting
    has_scale = " out of " in turn.text.lower()
    if not numbers or not (was_asked or has_scale):
        return None
    if any(e.start == numbers[0].end + 1 for e in turn.understanding.entities if not e.value):
        return None
    mark, *rest = (float(number.value or 0) for number in numbers)
    return mark * _FULL / (rest[0] if has_scale and rest and rest[0] else _FULL)


def _works(turn: Turn) -> Works:
    return cast("Works", turn.module)
