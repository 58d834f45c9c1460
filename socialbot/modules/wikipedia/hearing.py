"""What the user asked, and what it was about."""

import re
from collections.abc import Callable, Iterator

from socialbot import Entity, Segment, Turn, words

MODULE = "wikipedia"

_NOT_SUBJECTS = frozenset({"number", "ordinal", "date", "time", "name"})
_TURNS_ON_A_SUBJECT = 2
_LEAD_IN = re.compile(r"(?:[\w']+ ){0,2}[\w']+[,:] (?=[WwHh])")
_THAT_AS_OBJECT = re.compile(
    r"\b(who (?!is |was )\w+) th(?:at|is)(?: one)?(?=(?: again)?\W*$)", re.I
)
_THAT_AS_SUBJECT = re.compile(
    r"\b((?:was|is|did) )th(?:at|is)(?: one)?"
    r"(?= (?:first )?(?:\w+ed|written|made|built|set|from|come out|happen)\W*$)",
    re.I,
)
_SENTENCE_END = re.compile(r"[?!]|(?<=\w{3})\. ")


def requested_name(turn: Turn) -> str | None:
    """The X of "tell me about X", or of "let's talk about X" if no topic covers it."""
    questions = turn.knowledge.questions
    if name := name_in(turn, questions.requested_name):
        return name
    wishes = [wish.subject for wish in turn.understanding.navigation if wish.direction == "to"]
    name = (
        wishes[0] if wishes and not turn.requested and questions.invites_talk(turn.text) else None
    )
    return name if name and not questions.is_personal(name) else None


def name_in(turn: Turn, find: Callable[[str], str | None]) -> str | None:
    """What `find` takes from the last sentence that it fits, unless a question comes after it."""
    questions = turn.knowledge.questions
    for segment in reversed(turn.segments):
        name = find(_SENTENCE_END.split(turn.text[segment.start :])[0])
        if name and not questions.is_personal(name) and not questions.is_vague(name):
            return name
        if segment.is_direct_question and questions.is_open(segment.text):
            break
    return None


def question(turn: Turn) -> str | None:
    """The last question, without stumbles or an empty lead-in such as "different question,"."""
    if not (asked := _last_question(turn)):
        return None
    for segment in turn.segments:
        asked = asked.replace(segment.text, segment.plain or segment.text)
    asked = _THAT_AS_SUBJECT.sub(r"\1it", _THAT_AS_OBJECT.sub(r"\1 it", asked))
    if turn.knowledge.questions.lacks_owner(asked):
        return _with_owner(turn, asked)
    lead = _LEAD_IN.match(asked)
    if lead and turn.knowledge.questions.is_open(rest := asked[lead.end() :]):
        named = (e for e in turn.understanding.entities if e.value or e.label != "thing")
        return asked if any(entity.text in lead[0] for entity in named) else rest
    return asked


def _with_owner(turn: Turn, asked: str) -> str:
    """In "I'm off to Peru. What's the capital?", it is Peru's."""
    questions = turn.knowledge.questions
    named = [e for e in reversed(subjects(turn)) if is_name(e) and e.text not in asked]
    if questions.needs_a_place(asked):
        owner = next((e.name for e in [*named, *recent_names(turn)] if e.label == "place"), None)
    else:
        owner = named[0].name if named else subject(turn)
    return f"{questions.bare(asked).rstrip('?.! ')} of {owner}?" if owner else asked


def is_joking(turn: Turn) -> bool:
    """The user's own riddle is not a question to look up."""
    if not (asked := turn.question):
        return False
    return turn.knowledge.questions.is_a_joke(asked.text, turn.text[asked.end :])


def _last_question(turn: Turn) -> str | None:
    """Whole, since a long one may have been split into several segments."""
    questions, text = turn.knowledge.questions, turn.text
    asking = [s for s in turn.segments if s.is_question or questions.looks_like_one(s.text)]
    embedded = questions.embedded(text[asking[-1].start if asking else 0 :])
    if embedded or not asking:
        return embedded and _SENTENCE_END.split(embedded)[0]
    start, end = asking[-1].start, asking[-1].end
    for segment in reversed([s for s in turn.segments if s.end <= start]):
        apart = text[:start].rstrip().endswith((".", "?", "!")) or questions.is_personal(
            segment.text
        )
        if apart or not (segment in asking or "?" in text):
            break
        start = segment.start
    if "?" in text[start : end + 1] or questions.is_personal(text[end:]):
        return text[start:end]
    return text[start:]


def question_again(turn: Turn) -> str | None:
    """After "what is the capital of peru", "and chile?" asks for the capital of Chile."""
    questions, frame = turn.knowledge.questions, turn.notes.get("frame")
    name = questions.stand_in(turn.text)
    if not name or not isinstance(frame, list) or frame[0] != turn.number - 1:
        return None
    if questions.is_personal(name) or questions.looks_like_one(name) or not turn.entity():
        return None
    return f"{frame[1]}{name}{frame[2]}" if questions.could_be_name(name) else None


def note_question(turn: Turn, asked: str) -> None:
    """Keep the words around the question's subject, for `question_again`."""
    entities = [e for e in subjects(turn) if e.text.lower() in asked.lower()]
    if entity := max(reversed(entities), key=is_name, default=None):
        before, _, after = asked.lower().rpartition(entity.text.lower())
        turn.notes["frame"] = [turn.number, before, after]


def with_subject_named(turn: Turn, asked: str) -> str:
    """After a fact about the Beatles, "who was in the band" names them."""
    if not just_told(turn) or any(is_name(e) and not e.pronoun for e in subjects(turn)):
        return asked
    title = str(turn.notes["subject"])
    definition = next(iter(turn.knowledge.facts(title)), "")
    kind = re.search(
        r" (?:is|was|are|were) an? ([^,.;]+?)(?: (?:of|in|by|that|from)\b|[,.;])", str(definition)
    )
    for word in words(kind[1]) if kind else ():
        if phrase := re.search(rf"\b(?:the|this|that) {re.escape(word)}\b(?! of\b)", asked, re.I):
            return asked[: phrase.start()] + title.partition(" (")[0] + asked[phrase.end() :]
    return asked


def about(turn: Turn, asked: str) -> list[str]:
    """What a question names, after what its pronoun stands for. Empty if that is unknown."""
    entities = subjects(turn)
    named = [e.title or e.name for e in entities if not e.pronoun and (e.title or is_name(e))]
    if not turn.knowledge.questions.refers_back(asked):
        return named
    # In "the ending was great, who directed it", the ending is only a part of the subject.
    parts = {e.name for e in entities if _is_part(turn, e)} if subject(turn) else set()
    entities = [e for e in entities if e.name not in parts]
    before = [e for e in entities if e.text not in asked and not e.pronoun]
    if turn.knowledge.questions.is_empty(asked) and (lead := _lead_in(turn)):
        before = [e for e in before if e.start >= lead.start]
        if not before and turn.knowledge.questions.is_personal(lead.text):
            return []  # "You know my wife's name. What is it?"
    earlier = [e.title or e.name for e in sorted(before, key=is_name)[::-1]]
    resolved = [e.title or e.name for e in entities if e.pronoun]
    if just_told(turn):
        if turn.knowledge.questions.refers_to_person(asked):
            resolved.insert(0, str(turn.notes.get("person") or ""))
        elif not turn.notes.get("is_person"):
            resolved.insert(0, str(turn.notes["subject"]))
    referent = next(filter(None, [*earlier, *resolved, subject(turn)]), None)
    return [referent, *named] if referent else []


def _lead_in(turn: Turn) -> Segment | None:
    """The remark just before the question."""
    start = turn.question.start if turn.question else 0
    return next((s for s in reversed(turn.segments) if s.end <= start), None)


def _is_part(turn: Turn, entity: Entity) -> bool:
    is_definite = words(turn.text[: entity.start])[-1:] in (["the"], ["that"])
    return is_definite and entity.label == "thing" and not entity.title


def subject(turn: Turn) -> str | None:
    """What "tell me more" is about."""
    if turn.previous and turn.previous.sources:
        return turn.previous.sources[0].title
    noted = turn.notes.get("turn")
    if isinstance(noted, int) and turn.number - noted <= _TURNS_ON_A_SUBJECT:
        return str(turn.notes["subject"])
    return next((entity.title or entity.name for entity in recent_names(turn)), None)


def recent_names(turn: Turn) -> Iterator[Entity]:
    return (entity for entity in turn.mentioned if _is_subject(turn, entity) and is_name(entity))


def note_subject(turn: Turn, title: str, asked: str = "", gist: str = "") -> None:
    """Remember what "it" will mean, and "he" or "she", which may be the answer to "who?"."""
    is_person = turn.knowledge.is_person(title)
    person = title if is_person else None
    if gist[:1].isupper() and "who" in words(asked):
        person = turn.knowledge.find(gist) or gist
    elif not is_person and title == turn.notes.get("subject"):
        person = str(turn.notes.get("person") or "")
    turn.notes.update(subject=title, person=person, is_person=is_person, turn=turn.number)


def subjects(turn: Turn) -> list[Entity]:
    return [entity for entity in turn.understanding.entities if _is_subject(turn, entity)]


def named_in(turn: Turn, asked: str) -> list[Entity]:
    """The subjects that stand in the question itself, and not elsewhere in the turn."""
    start = max(turn.text.rfind(asked), 0)
    return [e for e in subjects(turn) if not e.pronoun and e.start >= start and e.text in asked]


def _is_subject(turn: Turn, entity: Entity) -> bool:
    """The bot's name and its credit to Wikipedia are not what the talk is about."""
    return entity.label not in _NOT_SUBJECTS and entity.name not in (turn.persona.name, "Wikipedia")


def is_name(entity: Entity) -> bool:
    return entity.label not in _NOT_SUBJECTS and not entity.name.islower()


def just_told(turn: Turn) -> bool:
    return turn.notes.get("turn") == turn.number - 1


def spoke_last(turn: Turn) -> bool:
    return turn.previous is not None and turn.previous.module == MODULE
