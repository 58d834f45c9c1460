"""Replies to questions and requests: the fact and its source."""

from socialbot import (
    Entity,
    Fact,
    Say,
    Turn,
    answer,
    ask,
    done,
    remark,
    sentences,
    tell,
)
from socialbot.modules.wikipedia import hearing

_ENDING = 25
"""Sentences are known by their last characters, since a pronoun may replace their first."""
_REMEMBERED = 40

_LONGEST_REPLY = 60
_SLIGHT = 10
"""A sentence shorter than this is too little to have waited for."""
_ROOM_FOR_A_PROMPT = 35
"""After more words than this, another module's prompt would make the reply too long."""


def look_up(question: str, turn: Turn, documents_only: bool = False) -> Say | None:
    question = hearing.with_subject_named(turn, question)
    about = hearing.about(turn, question)
    if turn.knowledge.questions.refers_back(question) and not about:
        return None
    told = str(turn.notes.get("told", ""))
    documents_only = documents_only or turn.knowledge.questions.lacks_owner(question)
    found = turn.knowledge.answer(question, about, told=told, documents_only=documents_only)
    if not found or (documents_only and not found.sure):
        return None
    hearing.note_question(turn, question)
    if not found.gist and (turn.is_active or not turn.active):  # a definition opens a subject
        return deliver(turn, found.subject, found, _credit(turn, found, found.sure))
    hearing.note_subject(turn, found.subject, question, found.gist)
    reply = _introduced(turn, found, _credit(turn, found, found.sure))
    if turn.in_task or len(found.text.split()) <= _ROOM_FOR_A_PROMPT:
        return answer(reply)
    if turn.active and not turn.is_active:
        return remark(reply)
    return tell(reply, then="told", subject=found.subject)


def describe(name: str, turn: Turn) -> Say | None:
    about = hearing.about(turn, name)
    if not (title := turn.knowledge.find(name, about)):
        found = turn.knowledge.answer(name, about)
        if not found or not found.sure:
            return None
        return deliver(turn, found.subject, found, _credit(turn, found))
    if turn.knowledge.questions.wants_a_fact(turn.text):
        facts = turn.knowledge.interesting(title)
        if fact := next((each for each in facts if not _was_told(turn, each.text)), None):
            return deliver(turn, title, fact, _credit(turn, fact))
    definition = turn.knowledge.define(title, [title])
    if definition and not any(_was_told(turn, line) for line in sentences(definition.text)):
        return deliver(turn, title, definition, _credit(turn, definition))
    return go_on(title, turn) if turn.knowledge.facts(title) else None


def tell_more(turn: Turn) -> Say | None:
    named = (entity.title for entity in hearing.subjects(turn) if not entity.pronoun)
    subject = next(filter(None, named), None) or hearing.subject(turn)
    return go_on(subject, turn) if subject and turn.knowledge.facts(subject) else None


def go_on(subject: str, turn: Turn) -> Say:
    if fact := next_fact(turn, subject):
        more = next_fact(turn, subject, besides=fact.text)
        if len(fact.text.split()) < _SLIGHT and more and more.source == fact.source:
            both = Fact(f"{fact.text} {more.text}", fact.source)
            fact = both if len(both.text.split()) <= _ROOM_FOR_A_PROMPT else fact
        return deliver(turn, subject, fact)
    ending = turn.line("wikipedia.no_more")
    if turn.in_task:
        return answer(ending)
    if other := related(turn, subject):
        offer = turn.line("wikipedia.offer_related", name=other)
        return ask(ending, offer, then="offer", subject=other.title)
    return done(ending)


def deliver(turn: Turn, subject: str, fact: Fact, opening: str | None = None) -> Say:
    """Make something the subject of the talk, and every other time offer more of it."""
    hearing.note_subject(turn, subject)
    reply = _introduced(turn, fact, opening)
    if turn.in_task:
        return answer(reply)
    offer = turn.line("wikipedia.offer_more")
    just_asked = hearing.spoke_last(turn) and turn.previous and turn.previous.prompt
    fits = len(f"{reply} {offer}".split()) <= _LONGEST_REPLY
    if fits and not just_asked and next_fact(turn, subject, besides=fact.text):
        return ask(reply, offer, then="offer", subject=subject)
    return tell(reply, then="told", subject=subject)


def name_source(turn: Turn) -> Say:
    just_told = hearing.just_told(turn)
    if just_told:
        turn.notes["turn"] = turn.number
    if turn.previous and turn.previous.sources:
        source = turn.previous.sources[0]
        key = "wikipedia.source_wikipedia" if source.is_wikipedia else "wikipedia.source_document"
        reply = Fact(turn.line(key, title=source.title), source)
    else:
        reply = Fact(turn.line("wikipedia.source_notes" if just_told else "wikipedia.source_none"))
    return answer(reply) if turn.in_task else remark(reply)


def related(turn: Turn, subject: str) -> Entity | None:
    """Something else that came up lately, and whose article has not been touched."""
    for entity in hearing.recent_names(turn):
        if entity.title and entity.title != subject and len(entity.name) > 3:
            facts = turn.knowledge.facts(entity.title)
            if facts and not any(map(turn.said, facts)):
                return entity
    return None


def _introduced(turn: Turn, fact: Fact, opening: str | None) -> Fact:
    """One part, so that no other module's words come between the opening and the fact."""
    endings = "".join(line[-_ENDING:] for line in sentences(fact.text))
    turn.notes["told"] = f"{turn.notes.get('told', '')}{endings}"[-_REMEMBERED * _ENDING :]
    warning = None
    if turn.knowledge.store.failing and not turn.notes.get("warned"):
        turn.notes["warned"], warning = True, turn.line("wikipedia.partly_unreachable")
    return Fact(" ".join(filter(None, (warning, opening, fact.text))), fact.source)


def _credit(turn: Turn, fact: Fact, sure: bool = True) -> str | None:
    """Said once at the start of a run of answers. The reply's sources always carry it."""
    if not sure:
        return turn.line("wikipedia.unsure")
    from_wikipedia = fact.source and fact.source.is_wikipedia
    credited = hearing.spoke_last(turn) and turn.previous and turn.previous.sources
    return turn.line("wikipedia.credit") if from_wikipedia and not credited else None


def next_fact(turn: Turn, subject: str, besides: str = "") -> Fact | None:
    for fact in turn.knowledge.facts(subject):
        short = len(fact.text.split()) < _LONGEST_REPLY - 5
        if short and not _was_told(turn, fact.text) and fact.text[-_ENDING:] not in besides:
            return fact
    return None


def _was_told(turn: Turn, sentence: str) -> bool:
    """Perhaps by a topic, and as the end of a sentence of its own."""
    heard = [str(turn.notes.get("told", "")), *(past.bot for past in turn.history)]
    return turn.said(sentence) or any(sentence[-_ENDING:] in text for text in heard)
