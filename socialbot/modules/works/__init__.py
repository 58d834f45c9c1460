"""What films, books, music and games share: has the user tried it, a verdict, and tips by taste."""

from collections.abc import Callable, Iterator, Sequence
from typing import Concatenate, TypeAlias, TypeVar, cast

from socialbot import Bid, Say, Tier, Turn, Words, acknowledge, ask, words
from socialbot.modules.subject import (
    Subject,
    Thing,
    asked_favourite,
    fact_about,
    go_on,
    is_disliked,
    is_liked,
    is_on_subject,
    is_view_told,
    keep,
    look_up,
    named,
    named_lately,
    pick,
    was_asked_for,
)
from socialbot.modules.works.hearing import (
    asked_for,
    in_lower_case,
    is_about_others,
    is_habit,
    names_another,
    stands_out,
    told,
    unlisted,
    verdict,
)

OnTried: TypeAlias = Callable[Concatenate[Turn, Thing, ...], Say | None]
T = TypeVar("T", bound=OnTried)

_A_TASTE = 16
"""In a longer turn, a genre is named in passing."""


class Works(Subject):
    """A subject whose things can be tried and recommended. Tips come from the first entity's table.

    Its script has a point `taste`, whose answers are named after that table's genres. A point
    `medium`, with answers named after labels, lets a request choose another table. Its lines
    are those of `templates/works.yml`, unless the subject's own templates have the same key.
    """

    def __init__(self, name: str, *, entities: Sequence[str]) -> None:
        super().__init__(name, entities=entities)
        self.tried: OnTried = lambda turn, thing, *said: go_on(turn, *said)
        self.on_named(take_up)
        for step in (heard_tried, heard_taste, heard_tip):
            self.step(step)

    def on_tried(self, function: T) -> T:
        """Mark `function(turn, thing, *said)`, for something that the user knows at first hand."""
        self.tried = function
        return function

    def has_asked_for_one(self, turn: Turn) -> bool:
        """False only once, when it is time to ask for a title because the user has given none."""
        return not turn.first("named") or named_lately(turn, self.entities[0]) is not None

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        if turn.in_task:
            return
        if self._wants_tip(turn):
            yield Bid(Tier.REQUEST, self.open, "asked for a recommendation", 0.95)
        elif not turn.rejected and (thing := named(turn, *self.entities)):
            is_sure = thing.details and not turn.question
            yield Bid(Tier.START, self.open, f"names {thing}", 0.9 if is_sure else 0.7)

    def open(self, turn: Turn) -> Say | None:
        """After someone else has answered a question about a work, ask about that same work."""
        if not turn.handed_over and self._wants_tip(turn):
            return _give_tip(turn)
        thing = named(turn, *self.entities) if turn.handed_over else None
        is_work = thing and "genre" in thing.details and not turn.is_quiet
        if thing and is_work and turn.first(f"{thing.label} {thing.name}"):
            if told(turn) in ("tried", "loved"):
                turn.notes["named"] = True
                return self.tried(turn, thing)
            return ask_tried(turn, thing)
        return super().open(turn)

    def follow_user(self, turn: Turn) -> Say | None:
        if say := super().follow_user(turn):
            return say
        if (turn.question and not turn.understanding.navigation) or named(turn, *self.entities):
            return None
        is_fond = (
            turn.understanding.sentiment > 0 or turn.understanding.navigation or is_habit(turn)
        )
        is_elsewhere = is_habit(turn) and turn.requested not in (None, self.name)
        is_at_hand = turn.is_active and turn.is_brief and not is_elsewhere
        is_main = turn.understanding.navigation or len(words(turn.text)) <= _A_TASTE
        is_apt = (is_fond and is_main and self._is_related(turn)) or is_at_hand
        if (thing := in_lower_case(turn)) and turn.first(f"{thing.label} {thing.name}"):
            return take_up(turn, thing)
        is_own_taste = is_apt and (is_fond or is_on_subject(turn)) and not is_about_others(turn)
        if is_own_taste and (say := _take_taste(turn)):
            return say
        thing = unlisted(turn)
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


def take_up(turn: Turn, thing: Thing) -> Say | None:
    """Reply to the first mention of a work, without asking what the user has just said."""
    news, is_answer = told(turn), was_asked_for(turn, thing)
    is_meant = news or is_answer or turn.understanding.navigation
    if not (is_meant or stands_out(turn, thing)) or turn.is_dubious:
        return None
    turn.notes["named"] = True
    if is_about_others(turn):
        return ask_tried(turn, thing, view(turn, thing))
    if news == "untried":
        return go_on(turn, describe(turn, thing))
    if news in ("mixed", "disliked"):
        return _works(turn).tried(turn, thing)
    if (news == "loved" and thing.is_known) or (is_answer and asked_favourite(turn)):
        keep(turn, thing)
    if news or is_answer:
        return _works(turn).tried(turn, thing, view(turn, thing))
    return ask_tried(turn, thing, view(turn, thing))


def take_up_person(
    turn: Turn, person: Thing, discuss: Callable[[Turn, Thing], Say | None]
) -> Say | None:
    """Reply to the first mention of an actor or an author: by `discuss`, unless it is a dislike."""
    is_meant = was_asked_for(turn, person) or turn.understanding.navigation
    if not (is_meant or person.details or turn.is_brief) or turn.is_dubious:
        return None
    turn.notes[f"point {person.label}"] = turn.notes["named"] = True
    if is_disliked(turn, person):
        return go_on(turn, acknowledge(line(turn, "disliked", person)))
    if is_liked(turn, person):
        keep(turn, person)
    return discuss(turn, person)


def view(turn: Turn, thing: Thing) -> Words:
    if is_view_told(turn, thing):
        return acknowledge(line(turn, "again", thing))
    if "highlight" in thing.details:
        return acknowledge(line(turn, "view", thing))
    return acknowledge(line(turn, "heard_of" if thing.is_known else "unknown", thing))


def describe(turn: Turn, thing: Thing) -> Words:
    details = thing.details
    key = "describe" if "description" in details else "tip_new" if details else "both_new"
    return acknowledge(line(turn, key, thing))


def ask_tried(turn: Turn, thing: Thing, *said: Words) -> Say:
    turn.notes["named"] = True
    question, mine = line(turn, "ask_tried", thing), line(turn, "mine_tried", thing)
    return ask(*said, question, then=heard_tried, mine=mine, label=thing.label, name=thing.name)


def heard_tried(turn: Turn, label: str, name: str) -> Say | None:
    thing, news = look_up(turn, label, name), told(turn)
    if names_another(turn, name):
        return None
    if news == "untried" or (turn.no and news != "disliked"):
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
    if news in ("untried", "will_try") or turn.no:
        key = "tip_taken" if news == "will_try" else "tip_new"
        return go_on(turn, acknowledge(line(turn, key, thing)))
    if news or turn.just_yes:
        return go_on(turn, acknowledge(line(turn, "tip_known", thing)), fact_about(turn, thing))
    return None


def _take_taste(turn: Turn) -> Say | None:
    """A genre that the user likes gets the script's reply, and then a tip if the table has one."""
    subject = _works(turn)
    point = subject.script.points["taste"]
    genre = (
        asked_for(turn, "taste")
        if turn.understanding.navigation
        else subject.matcher.which(turn, point)
    )
    if not genre or turn.is_dubious or not (reply := turn.fresh(point.answers[genre].say)):
        return None
    turn.notes.update(taste=True, genre=genre)
    for label in (str(turn.notes.get("medium", "")), *subject.entities):
        if thing := pick(turn, label, genre=genre):
            return ask_about_tip(turn, thing, acknowledge(reply), line(turn, "tip", thing))
    return go_on(turn, acknowledge(reply))


def _give_tip(turn: Turn) -> Say | None:
    """By the genre asked for, else by a work that the user names, else by their known taste."""
    label = asked_for(turn, "medium") or str(turn.notes.get("medium", _works(turn).entities[0]))
    example = named(turn, label)
    favourite = look_up(turn, label, str(turn.user.recall("enjoyed").get(label, "")))
    turn.notes.update({f"{label} {example or favourite}": True, "named": True, "medium": label})
    genre = (
        asked_for(turn, "taste")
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


def _works(turn: Turn) -> Works:
    return cast("Works", turn.module)
