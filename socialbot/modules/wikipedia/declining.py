"""An honest "I don't know" that says what is not known, and thanks if the user then tells."""

import re

from socialbot import Act, Entity, Say, Turn, acknowledge, answer, ask, remark, words
from socialbot.modules.wikipedia import hearing, replying

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_CLAUSE_END = re.compile(r"[,.;!?](?: |$)")
_LONGEST_NAME = 5
_CROSS = -0.5
_TELLING = (Act.STATEMENT, Act.OPINION)


def admit(question: str, turn: Turn) -> Say:
    questions, named = turn.knowledge.questions, hearing.named_in(turn, question)
    hearing.note_question(turn, question)
    if hearing.just_told(turn) and questions.refers_back(question):
        turn.notes["turn"] = turn.number  # the user is still on this subject
    if turn.knowledge.store.failing or turn.is_dubious:
        return plainly(turn)
    main = max(reversed(named), key=hearing.is_name, default=None)
    name = _spoken(turn, main) if main else None
    clause = questions.as_clause(question)
    # "Why" takes what follows for granted, so saying it back would go along with it.
    if clause and (turn.is_benign or not clause.startswith("why")):
        admission = turn.line("wikipedia.unknown_asked", asked=_with_capitals(turn, clause))
    else:
        is_known = any(replying.next_fact(turn, e.title or e.name) for e in named)
        key = "wikipedia.unknown_about" if name and not is_known else "wikipedia.unknown"
        admission = turn.line(key, name=name)
    turn.notes["lacked"] = [turn.number, name or "", "why" not in words(question)]
    return _stay(turn, admission, named, "wikipedia.invite_answer")


def never_heard_of(name: str, turn: Turn) -> Say:
    if turn.knowledge.store.failing or turn.is_dubious or len(name.split()) > _LONGEST_NAME:
        return plainly(turn)
    name = _as_said(turn, name)
    admission = turn.line("wikipedia.unknown_subject", name=name)
    turn.notes["lacked"] = [turn.number, name, False]
    return _stay(turn, admission, [], "wikipedia.invite_telling")


def plainly(turn: Turn) -> Say:
    key = "wikipedia.unreachable" if turn.knowledge.store.failing else "wikipedia.unknown"
    return answer(turn.line(key)) if turn.in_task else remark(turn.line(key))


def supplied(turn: Turn) -> str | None:
    """What the user offers in place of the answer that the bot lacked. "" if too long to quote."""
    noted, questions = turn.notes.get("lacked"), turn.knowledge.questions
    if not isinstance(noted, list) or noted[0] != turn.number - 1 or turn.in_task:
        return None
    if turn.previous and turn.previous.prompt and turn.active and not turn.is_active:
        return None  # another module has asked something since
    _, subject, has_short_answer = noted
    for segment in turn.segments[:3]:
        if segment.is_question or segment.acts[0] is Act.COMMAND:
            break
        first = _CLAUSE_END.split(segment.text)[0]
        told, end = questions.supplied(first), segment.start + len(first)
        named = [e for e in turn.understanding.entities if segment.start <= e.start < end]
        if questions.is_personal(told) or segment.acts[0] not in (*_TELLING, Act.OTHER_ANSWER):
            continue
        if not any(not entity.pronoun for entity in named):
            continue
        if len(told.split()) <= _LONGEST_NAME and not questions.refers_back(told):
            if segment.sentiment < _CROSS:
                return None
            return _as_said(turn, told) if has_short_answer else ""
        is_about_it = questions.refers_back(first) or set(words(told)) & set(str(subject).split())
        return "" if is_about_it else None
    return None


def thank(told: str, turn: Turn) -> Say | None:
    noted = turn.notes.pop("lacked", None)
    if not isinstance(noted, list) or turn.is_dubious:
        return None
    key = "thanks_for" if told and turn.is_benign else "thanks" if noted[1] else "thanks_plain"
    thanks = acknowledge(turn.line(f"wikipedia.{key}", told=told, name=noted[1]))
    if turn.question or turn.active or not turn.may_ask:
        return answer(thanks)
    return ask(thanks, turn.line("wikipedia.how_known"))


def _stay(turn: Turn, admission: str, named: list[Entity], invite: str) -> Say:
    """Offer what is known nearby, or ask the user. A new subject now would look like evasion."""
    if turn.in_task:
        return answer(admission)
    for entity in sorted(named, key=hearing.is_name, reverse=True):
        title = entity.title or entity.name
        is_apt = entity.label != "thing" or len(named) == 1
        is_apt &= not turn.knowledge.questions.is_attribute(entity.name)
        is_new = not (hearing.just_told(turn) and title == turn.notes["subject"])
        if is_apt and is_new and replying.next_fact(turn, title) and turn.first(f"offer {title}"):
            offer = turn.line("wikipedia.offer_subject", name=_spoken(turn, entity))
            return ask(admission, offer, then="offer", subject=title)
    return remark(admission, turn.fresh_line(invite) if turn.is_benign else None)


def _spoken(turn: Turn, entity: Entity) -> str:
    """With its article, if the user gave it one."""
    has_article = words(turn.text[: entity.start])[-1:] in (["a"], ["an"], ["the"])
    if hearing.is_name(entity) and (entity.label != "thing" or not entity.text.islower()):
        takes_the = has_article and " " in entity.name and not entity.name.startswith("The ")
        return f"the {entity.name}" if takes_the else entity.name
    definition = str(next(iter(turn.knowledge.facts(entity.title or entity.name)), ""))
    is_countable = entity.label == "animal" or definition.startswith(("A ", "An ", "The "))
    is_bare = is_countable and not entity.text.endswith("s")
    name = turn.knowledge.questions.with_capitals(entity.text.lower())
    return f"the {name}" if has_article or is_bare else name


def _as_said(turn: Turn, key: str) -> str:
    """A name key, spelt as the user did."""
    spelt = {re.sub("['’]", "", word.lower()): word for word in _WORD.findall(turn.text)}
    as_typed = re.search(r"\W{1,2}".join(map(re.escape, key.split())), turn.text, re.I)
    text = as_typed[0] if as_typed else " ".join(spelt.get(word, word) for word in key.split())
    return _with_capitals(turn, text)


def _with_capitals(turn: Turn, text: str) -> str:
    for entity in hearing.subjects(turn):
        if entity.label != "thing" and entity.name.lower() == entity.text.lower():
            text = text.replace(entity.text, entity.name)
    return turn.knowledge.questions.with_capitals(text)
