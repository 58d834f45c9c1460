"""Something that the user named, and what the bot knows of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, cast

from socialbot import Fact, Record, Segment, Turn, words
from socialbot.modules.subject.phrases import says

if TYPE_CHECKING:
    from socialbot.modules.subject import Subject

_FOND, _AVERSE = 0.3, -0.3
_PLAIN_ANSWER = 6
_LONGEST_FACT = 24
_FAVOURITE = re.compile("favou?rite", re.IGNORECASE)


@dataclass(frozen=True)
class Thing:
    label: str
    name: str
    details: Mapping[str, str] = field(default_factory=dict)
    """Its row in the culture tables."""
    title: str | None = None
    """Its article."""

    def __str__(self) -> str:
        return self.name

    @property
    def is_known(self) -> bool:
        return bool(self.details or self.title)


def look_up(turn: Turn, label: str, name: str, title: str | None = None) -> Thing:
    row = turn.knowledge.culture.find(label, name)
    return Thing(label, row.name, row.details, title) if row else Thing(label, name, {}, title)


def named(turn: Turn, *labels: str) -> Thing | None:
    """Unlike `turn.entity`, this also finds the film in "i haven't seen Jaws"."""
    found = [e for e in turn.understanding.entities if e.label in labels and not e.pronoun]
    entity = min(found, key=lambda entity: entity.negated, default=None)
    return look_up(turn, entity.label, entity.name, entity.title) if entity else None


def plain_answer(turn: Turn) -> str | None:
    """The one thing in a short answer, as it can be said back: "pasta" in "probably pasta"."""
    entities = [e for e in turn.understanding.entities if not (e.pronoun or e.value)]
    said = sum(len(words(segment.text)) for segment in turn.segments if not segment.is_question)
    if len(entities) != 1 or entities[0].negated or said > _PLAIN_ANSWER or turn.is_dubious:
        return None
    entity = entities[0]
    before = words(turn.text[: entity.start])[-1:]
    lead = {"my": "your ", "our": "your ", "the": "the ", "a": "a ", "an": "an "}.get(
        *before or [""]
    )
    is_name = not entity.name.islower() and words(entity.name)[-1:] == words(entity.text)[-1:]
    return entity.name if is_name and not lead else f"{lead or ''}{entity.text.lower()}"


def is_disliked(turn: Turn, thing: Thing) -> bool:
    if any(e.negated and e.name == thing.name for e in turn.understanding.entities):
        return True
    remark, stance = about(turn, thing), cast("Subject", turn.module).matcher.stance
    is_curt = len(words(turn.text)) <= _PLAIN_ANSWER and not says(turn.text, stance.reminders)
    is_aimed = is_curt or not stance.aversions.isdisjoint(words(remark.text))
    return remark.sentiment <= _AVERSE and is_aimed


def about(turn: Turn, thing: Thing) -> Segment:
    """The part of the turn that names the thing."""
    names = (thing.name.casefold(), (thing.title or "").casefold())
    entities = (e for e in turn.understanding.entities if not e.pronoun)
    start = next((e.start for e in entities if e.name.casefold() in names), len(turn.text))
    return next((s for s in turn.segments if start < s.end), turn.segments[-1])


def is_liked(turn: Turn, thing: Thing) -> bool:
    return about(turn, thing).sentiment >= _FOND and not is_disliked(turn, thing)


def is_view_told(turn: Turn, thing: Thing) -> bool:
    """The persona, too, says what the bot likes about a thing."""
    highlight = thing.details.get("highlight")
    return bool(highlight and any(highlight in past.bot for past in turn.history))


def fact_about(turn: Turn, thing: Thing) -> Fact | None:
    """Something new and worth hearing: from the bot's tables, or else from its article."""
    if (own := thing.details.get("fact")) and not turn.said(own):
        return Fact(own)
    if not thing.title:
        return None
    striking = turn.knowledge.interesting(
        thing.title, turn.text, fitting_only=True, or_striking=True
    )
    facts = (*striking, *turn.knowledge.facts(thing.title)[:1])
    return turn.fresh(fact for fact in facts if len(fact.text.split()) <= _LONGEST_FACT)


def sourced(turn: Turn, wanted: str) -> Fact | None:
    """The sentence that a script's `fact` names, if the store has it and it is still unsaid."""
    title, _, telling = (part.strip() for part in wanted.partition("|"))
    facts = turn.knowledge.facts(title) if title else []
    fact = next((fact for fact in facts if set(words(telling)) <= set(words(fact.text))), None)
    return fact if fact and not turn.said(fact) else None


def pick(turn: Turn, label: str, **details: str) -> Thing | None:
    """A row of a table, with these details, that has not come up yet."""
    rows: list[Record] = turn.knowledge.culture.table(label)
    rows = [row for row in rows if details.items() <= row.details.items()]
    turn.random.shuffle(rows)
    row = next((row for row in rows if turn.first(f"{label} {row.name}")), None)
    return Thing(label, row.name, row.details) if row else None


def keep_favourite(turn: Turn, kind: str, name: str) -> None:
    if turn.is_safe(name):
        turn.user.remember("favourites", **{**turn.user.recall("favourites"), kind: name})


def keep(turn: Turn, thing: Thing) -> None:
    """Remember what the user enjoyed. It is their favourite only if that word was used."""
    if not turn.is_safe(thing.name):
        return
    turn.user.remember("enjoyed", **{**turn.user.recall("enjoyed"), thing.label: thing.name})
    if _FAVOURITE.search(turn.text) or (was_asked_for(turn, thing) and asked_favourite(turn)):
        keep_favourite(turn, thing.label, thing.name)


def was_asked_for(turn: Turn, thing: Thing) -> bool:
    place = turn.active if turn.is_active else None
    return place is not None and (thing.label in place.expecting or place.step == "heard_taste")


def asked_favourite(turn: Turn) -> bool:
    return bool(turn.previous and _FAVOURITE.search(turn.previous.prompt or ""))
