"""Questions about the world, "tell me about X", and a fitting fact when the user names something."""

from collections.abc import Iterator
from functools import partial

from socialbot import (
    Act,
    Bid,
    Entity,
    Fact,
    Module,
    Say,
    Tier,
    Turn,
    answer,
    ask,
    done,
    remark,
    tell,
)

_LONG_ANSWER = 30
"""After more words than this, another module's prompt would make the reply too long to listen to."""
_LONGEST_REPLY = 60
_NOT_SUBJECTS = frozenset({"number", "date", "time", "name"})
_FACTS_IN_A_ROW = 3


class Wikipedia(Module):
    name = "wikipedia"

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if not turn.segments or not turn.understanding.english:
            return
        meaning = turn.means("wikipedia", turn.question or turn.segments[-1])
        follows_fact = bool(turn.previous and turn.previous.sources) or _spoke_last(turn)
        if name := _requested_name(turn):
            yield Bid(Tier.REQUEST, partial(_describe, name), f"asked about {name}", 0.85)
            yield Bid(Tier.START, _never_heard_of_it, "asked about something unknown", 0.2)
        elif meaning == "source" and turn.previous:
            tier = Tier.REQUEST if follows_fact else Tier.FALLBACK
            yield Bid(tier, _name_source, "asked for the source", 0.9 if follows_fact else 0.3)
        elif meaning == "more" and (subject := _subject(turn)):
            tier = Tier.REQUEST if follows_fact else Tier.START
            yield Bid(tier, partial(_go_on, subject), f"asked for more on {subject}", 0.8)
        elif meaning == "trivia" and not turn.entity("animal", "film"):
            yield Bid(Tier.REQUEST, _trivia, "asked for a fact", 0.6)
        elif question := _question(turn):
            yield from _question_bids(turn, question, meaning)
        elif turn.is_active:
            yield Bid(Tier.CONTINUE, _carry_on, "reacted to a fact")
        if not turn.question and (entity := _worth_a_fact(turn, meaning)):
            tier = Tier.CONTINUE if turn.is_active else Tier.START
            score = 0.6 if turn.is_active else 0.25
            yield Bid(tier, partial(_bring_up, entity), f"mentioned {entity}", score)


def _requested_name(turn: Turn) -> str | None:
    questions = turn.knowledge.questions
    for segment in turn.segments:
        name = questions.requested_name(turn.text[segment.start :])
        if name and not questions.is_personal(name) and questions.name_forms(name):
            return name
    wishes = [wish.subject for wish in turn.understanding.navigation if wish.direction == "to"]
    return wishes[0] if wishes and turn.requested in (None, Wikipedia.name) else None


def _question(turn: Turn) -> str | None:
    """From the first segment that asks to the last, since a long question may have been split."""
    questions = turn.knowledge.questions
    asking = [s for s in turn.segments if s.is_question or questions.looks_like_one(s.text)]
    if not asking:
        return None
    last = asking[-1]
    start, end = last.start, last.end
    for segment in reversed([s for s in turn.segments if s.end <= last.start]):
        ended = turn.text[:start].rstrip().endswith((".", "?", "!"))
        if (
            ended
            or questions.is_personal(segment.text)
            or not (segment in asking or "?" in turn.text)
        ):
            break
        start = segment.start
    if not turn.text[: end + 1].rstrip().endswith("?"):
        rest = turn.text[end:]
        end = end if questions.is_personal(rest) else len(turn.text)
    return turn.text[start:end]


def _question_bids(turn: Turn, question: str, meaning: str | None) -> Iterator[Bid]:
    questions = turn.knowledge.questions
    keywords = turn.knowledge.store.query(questions.bare(question)).words
    factual = meaning == "fact"
    if questions.is_personal(question) and not factual:
        look = partial(_answer, question, documents_only=True)
        yield Bid(Tier.START, look, "the bot's own documents may say", 0.3)
    elif factual or (len(keywords) > 1 and not questions.is_personal(question)):
        yield Bid(
            Tier.REQUEST,
            partial(_answer, question),
            "asked about the world",
            0.8 if factual else 0.6,
        )
        if factual or turn.has(Act.FACTUAL_QUESTION):
            tier = Tier.REQUEST if factual else Tier.FALLBACK
            yield Bid(tier, _admit, "found no answer", 0.3 if factual else 0.6)
    elif keywords and questions.defined_name(question) and turn.entity():
        yield Bid(Tier.START, partial(_answer, question), "may have asked what something is", 0.3)
    elif _spoke_last(turn) and not questions.is_personal(question):
        yield Bid(Tier.FALLBACK, _admit, "asked about the last fact", 0.6)


def _answer(question: str, turn: Turn, documents_only: bool = False) -> Say | None:
    about = _about(turn, question)
    if turn.knowledge.questions.refers_back(question) and not about:
        return None
    found = turn.knowledge.answer(question, about, documents_only=documents_only)
    if not found or (documents_only and not found.sure):
        return None
    opening = None if found.sure else turn.line("wikipedia.unsure")
    return _deliver(turn, found.subject, found, opening, referent=about[0] if about else None)


def _about(turn: Turn, question: str) -> list[str]:
    """What the question names, after what its pronoun stands for."""
    entities = [e for e in turn.understanding.entities if e.label not in _NOT_SUBJECTS]
    named = [e.title or e.name for e in entities if not e.pronoun and (e.title or _is_name(e))]
    if not turn.knowledge.questions.refers_back(question):
        return named
    referent = next((e.title or e.name for e in entities if e.pronoun), None)
    earlier = [e.title or e.name for e in entities if e.text not in question]
    referent = referent or next(iter(earlier), None) or _subject(turn)
    return [referent, *named] if referent else []


def _describe(name: str, turn: Turn) -> Say | None:
    about = _about(turn, name)
    if not (title := turn.knowledge.find(name, about)):
        found = turn.knowledge.answer(name, about)
        return _deliver(turn, found.subject, found) if found and found.sure else None
    definition = turn.knowledge.define(title, [title])
    if definition and not turn.said(definition):
        return _deliver(turn, title, definition)
    return _go_on(title, turn)


def _go_on(subject: str, turn: Turn) -> Say:
    if fact := _next_fact(turn, subject):
        return _deliver(turn, subject, fact, credit=False)
    ending = turn.line("wikipedia.no_more", name=_spoken(subject))
    if not turn.in_task and (related := _related(turn, subject)):
        offer = turn.line("wikipedia.offer_related", name=related)
        return ask(ending, offer, then="offer", subject=related.title)
    return answer(ending) if turn.in_task else done(ending)


def _deliver(
    turn: Turn,
    subject: str,
    fact: Fact,
    opening: str | None = None,
    referent: str | None = None,
    credit: bool = True,
) -> Say:
    """Speak a fact, with as much around it as still makes a reply that is easy to listen to."""
    if turn.knowledge.store.failing and not turn.notes.get("warned"):
        turn.notes["warned"], opening = True, turn.line("wikipedia.partly_unreachable")
    elif not opening and credit and fact.source and fact.source.is_wikipedia:
        opening = None if _spoke_last(turn) else turn.line("wikipedia.credit")
    _note(turn, subject)
    length = len(f"{opening or ''} {fact}".split())
    if turn.in_task or (turn.active and not turn.is_active and length <= _LONG_ANSWER and referent):
        return answer(opening, fact)
    offer = turn.line("wikipedia.offer_more")
    asked_last = bool(turn.previous and turn.previous.prompt and _spoke_last(turn))
    if not asked_last and length + len(offer.split()) <= _LONGEST_REPLY:
        if _next_fact(turn, subject, besides=fact):
            return ask(opening, fact, offer, then="offer", subject=subject)
    return tell(opening, fact, then="told", subject=subject)


def _admit(turn: Turn) -> Say:
    if turn.knowledge.store.failing:
        return answer(turn.line("wikipedia.unreachable"))
    admission = turn.line("wikipedia.unknown")
    known = (e for e in turn.understanding.entities if e.title and _is_name(e))
    entity = next((e for e in known if e.title and _next_fact(turn, e.title)), None)
    if entity and not turn.in_task and not _spoke_last(turn):
        offer = turn.line("wikipedia.offer_subject", name=entity)
        return ask(admission, offer, then="offer", subject=entity.title)
    return answer(admission)


def _never_heard_of_it(turn: Turn) -> Say | None:
    if turn.understanding.navigation and not turn.knowledge.questions.requested_name(turn.text):
        return None
    failing = turn.knowledge.store.failing
    return answer(turn.line("wikipedia.unreachable" if failing else "wikipedia.unknown_subject"))


def _name_source(turn: Turn) -> Say | None:
    if turn.previous and turn.previous.sources:
        source = turn.previous.sources[0]
        key = "wikipedia.source_wikipedia" if source.is_wikipedia else "wikipedia.source_document"
        _note(turn, source.title)
        words = Fact(turn.line(key, title=source.title), source)
        return answer(words) if turn.in_task else remark(words)
    from_notes = turn.notes.get("turn") == turn.number - 1
    return answer(turn.line("wikipedia.source_notes" if from_notes else "wikipedia.source_none"))


def _trivia(turn: Turn) -> Say | None:
    for _ in range(5):
        subject = turn.line("wikipedia.trivia_subjects")
        if fact := turn.fresh(turn.knowledge.interesting(subject)[:1]):
            return _deliver(turn, subject, fact, turn.line("wikipedia.trivia"))
    return None


def _worth_a_fact(turn: Turn, meaning: str | None) -> Entity | None:
    """A name, or an everyday thing that the user shows an interest in, and nothing painful."""
    if turn.in_task or turn.understanding.sentiment < -0.3 or turn.understanding.navigation:
        return None
    entities = [e for e in turn.understanding.entities if not e.pronoun and not e.negated]
    apt = [e for e in entities if e.title and (meaning == "interest" or _is_name(e))]
    return max(apt, key=lambda e: (_is_name(e), len(e.text)), default=None)


def _bring_up(entity: Entity, turn: Turn) -> Say | None:
    subject = entity.title or entity.name
    if not (fact := turn.fresh(turn.knowledge.interesting(subject, turn.text))):
        return None
    _note(turn, subject)
    invite = f"wikipedia.invite_{entity.label}"
    question = turn.line(invite if turn.has_line(invite) else "wikipedia.invite", name=entity)
    opening = turn.line("wikipedia.noticed", name=entity)
    return ask(opening, fact, question, then="chat", subject=subject, told=1)


def _carry_on(turn: Turn) -> Say | None:
    """Hear the reply to an offer, or keep a chat going with a fact that bears on what was said."""
    if not turn.place or not turn.may_answer:
        return None
    subject, step = str(turn.place.args.get("subject")), turn.place.step
    if step == "offer" and turn.yes:
        return _go_on(subject, turn)
    if step == "offer" and turn.no:
        return done(turn.line("wikipedia.declined"))
    told = int(str(turn.place.args.get("told", _FACTS_IN_A_ROW)))
    if told >= _FACTS_IN_A_ROW or turn.understanding.sentiment < -0.3:
        return None
    earlier = [line for exchange in turn.history[-2:] for line in (exchange.user, exchange.bot)]
    if subject not in (p.title for p in turn.knowledge.store.topics(turn.text, earlier)):
        return None
    if not (fact := turn.fresh(turn.knowledge.interesting(subject, turn.text))):
        return None
    _note(turn, subject)
    opening = turn.line("wikipedia.continuing")
    if told + 1 == _FACTS_IN_A_ROW and (related := _related(turn, subject)):
        offer = turn.line("wikipedia.offer_related", name=related)
        return ask(opening, fact, offer, then="offer", subject=related.title)
    return ask(
        opening, fact, turn.line("wikipedia.react"), then="chat", subject=subject, told=told + 1
    )


def _next_fact(turn: Turn, subject: str, besides: Fact | None = None) -> Fact | None:
    spoken = besides.text if besides else ""
    facts = turn.knowledge.facts(subject)
    fitting = (f for f in facts if len(f.text.split()) < _LONGEST_REPLY - 5)
    return turn.fresh(fact for fact in fitting if fact.text[-40:] not in spoken)


def _related(turn: Turn, subject: str) -> Entity | None:
    """Something else that came up lately, and whose article has not been touched."""
    for entity in turn.mentioned:
        if entity.title and entity.title != subject and _is_name(entity):
            facts = turn.knowledge.facts(entity.title)
            if facts and not any(map(turn.said, facts)):
                return entity
    return None


def _subject(turn: Turn) -> str | None:
    """What "tell me more" and a stray pronoun are about."""
    if turn.previous and turn.previous.sources:
        return turn.previous.sources[0].title
    if turn.is_active and turn.place:
        return str(turn.place.args.get("subject"))
    if int(str(turn.notes.get("turn", -9))) >= turn.number - 2:
        return str(turn.notes["subject"])
    return next((entity.title for entity in turn.mentioned[:1]), None)


def _note(turn: Turn, subject: str) -> None:
    turn.notes.update(subject=subject, turn=turn.number)


def _spoke_last(turn: Turn) -> bool:
    return turn.previous is not None and turn.previous.module == Wikipedia.name


def _is_name(entity: Entity) -> bool:
    return entity.label not in _NOT_SUBJECTS and not entity.name.islower()


def _spoken(title: str) -> str:
    return title.partition(" (")[0]
