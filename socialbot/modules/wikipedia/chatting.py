"""Knowledgeable chat: a fact that fits what the user said, when they have asked for nothing."""

from socialbot import Act, Entity, Say, Turn, ask, done, words
from socialbot.modules.wikipedia import hearing, replying

_FACTS_IN_A_ROW = 3
_SURE = 0.85
_UPSET = -0.3
_TRIVIA_TRIES = 5


def worth_a_fact(turn: Turn, interested: bool) -> Entity | None:
    """A name, or an everyday thing that the user is `interested` in, and nothing painful."""
    heard = turn.understanding
    if turn.in_task or heard.sentiment < _UPSET or heard.navigation or heard.user_name:
        return None
    if turn.has(Act.COMMAND):
        return None
    personal = turn.knowledge.questions.is_personal(turn.text)
    answers_another = turn.previous and turn.previous.prompt and not turn.is_active
    if answers_another and not (interested and personal):
        return None
    if personal and not interested:
        return None  # news of the user's own life deserves a reply to it, and not a fact
    entities = [e for e in hearing.subjects(turn) if not e.pronoun and not e.negated]
    apt = [
        e
        for e in entities
        if (interested and (personal or not turn.is_active)) or hearing.is_name(e)
    ]
    return max(apt, key=lambda entity: (hearing.is_name(entity), len(entity.text)), default=None)


def bring_up(entity: Entity, turn: Turn) -> Say | None:
    subject = entity.title or entity.name
    choosy = turn.can_generate and not hearing.is_name(entity)  # it can do better than a dull fact
    facts = turn.knowledge.interesting(subject, turn.text, fitting_only=choosy, or_striking=True)
    if not (fact := turn.fresh(facts)):
        return None
    hearing.note_subject(turn, subject)
    name = entity.name if hearing.is_name(entity) else entity.text.lower()
    invite = f"wikipedia.invite_{entity.label}"
    question = turn.line(invite if turn.has_line(invite) else "wikipedia.invite", name=name)
    opening = turn.line("wikipedia.noticed", name=name)
    return ask(opening, fact, question, then="chat", subject=subject, told=1)


def takes_offer(turn: Turn) -> str | None:
    """The subject on offer, if a turn says "go on then" among other things."""
    if not (turn.is_active and turn.place and turn.place.step == "offer") or turn.no:
        return None
    clauses = [segment.plain.partition(",")[0] for segment in turn.segments]
    meanings = (turn.meaning("wikipedia", clause) for clause in dict.fromkeys(clauses))
    is_keen = any(meaning == "more" and confidence >= _SURE for meaning, confidence in meanings)
    subject = str(turn.place.args["subject"])
    return subject if is_keen or _agrees_to(subject, turn) else None


def _agrees_to(subject: str, turn: Turn) -> bool:
    """A yes that names the subject, as in "sure, hit me with some tuba facts"."""
    name = set(words(subject))
    return not turn.question and any(
        Act.POSITIVE_ANSWER in segment.acts
        and not name.isdisjoint(words(turn.text[segment.start :]))
        for segment in turn.segments
    )


def carry_on(turn: Turn) -> Say | None:
    """Hear the reply to an offer, or add a fact that bears on what the user went on to say."""
    upset = turn.understanding.sentiment < _UPSET and not turn.no
    if not (turn.place and turn.place.step) or not turn.may_answer or upset:
        return None
    subject, told = str(turn.place.args.get("subject")), turn.place.args.get("told")
    keen = turn.yes or turn.has(Act.APPRECIATION)
    only_reacts = not hearing.subjects(turn) or all(e.pronoun for e in hearing.subjects(turn))
    if not isinstance(told, int):
        if turn.no and only_reacts:
            return done(turn.line("wikipedia.declined"))
        return replying.go_on(subject, turn) if keen and only_reacts else None
    if told >= _FACTS_IN_A_ROW or (
        turn.can_generate and turn.knowledge.questions.is_personal(turn.text)
    ):
        return None
    earlier = [line for exchange in turn.history[-2:] for line in (exchange.user, exchange.bot)]
    titles = [passage.title for passage in turn.knowledge.store.topics(turn.text, earlier)]
    named = [e.title for e in turn.mentioned if e.title in titles and hearing.is_name(e)]
    for title in filter(None, dict.fromkeys([subject, *named])):
        facts = turn.knowledge.interesting(
            title, turn.text, fitting_only=True, or_striking=keen and only_reacts
        )
        if fact := turn.fresh(facts):
            break
    else:
        return None
    hearing.note_subject(turn, title)
    opening = turn.line("wikipedia.continuing")
    if told + 1 == _FACTS_IN_A_ROW and (other := replying.related(turn, title)):
        offer = turn.line("wikipedia.offer_related", name=other)
        return ask(opening, fact, offer, then="offer", subject=other.title)
    reaction = turn.line("wikipedia.react")
    return ask(opening, fact, reaction, then="chat", subject=title, told=told + 1)


def trivia(turn: Turn) -> Say | None:
    for _ in range(_TRIVIA_TRIES):
        subject = turn.line("wikipedia.trivia_subjects")
        striking = turn.knowledge.interesting(subject, fitting_only=True, or_striking=True)
        if fact := turn.fresh(striking[:1]):
            turn.notes["trivia"] = turn.number
            return replying.deliver(turn, subject, fact, turn.line("wikipedia.trivia"))
    return None
