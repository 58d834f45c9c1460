"""Pick up what users say of themselves, in any turn, and use it when they return."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from socialbot import Act, Bid, Module, Say, Setup, Tier, Turn, acknowledge, answer, ask, words

from . import quoting, returning
from .language import Heard, Language, prompted
from .learning import Learner, read_topics
from .shelves import KIN, TASTES, Note, contradicts, find, keep, names_in, traces
from .telling import Answer, Teller

_STEPS = {
    step.__name__: step
    for step in (
        returning.heard_outcome,
        returning.heard_since,
        returning.heard_of_pet,
        returning.heard_names,
    )
}
_MOST_NOTES = 8
_LONGEST_INTRODUCTION, _LONGEST_MENTION = 16, 8
_LATEST = "latest facts"


class Memory(Module):
    name = "memory"

    def setup(self, setup: Setup) -> None:
        self._language = Language.read(setup.content)
        self._topics = read_topics(setup.content)
        self._teller = Teller(self._language, self._topics)
        self._tasks = {name for name, module in setup.modules.items() if module.is_task}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.is_active and turn.active and turn.active.step in _STEPS and turn.may_answer:
            yield Bid(Tier.CONTINUE, self._continue, f"waiting at {turn.active.step}")
        asks = turn.question or turn.has(Act.COMMAND)
        if asks and (self._is_personal(turn) or _may_ask_who(turn)):
            heard = Heard(turn, self._language)
            if found := self._teller.answer_to(heard):
                yield Bid(Tier.REQUEST, partial(self._tell, found), "asked what it recalls", 0.97)
                return
            if self._language.match("ask_own", next(iter(heard.questions), "")) is not None:
                yield Bid(Tier.FALLBACK, self._quote, "may ask what the user has said", 0.85)
        notes = self._notes(turn)
        if notes is None:
            yield Bid(Tier.REQUEST, _nothing_kept, "asked to forget what it never knew", 0.96)
        elif any(contradicts(turn.user, note) for note in notes) and not turn.question:
            yield Bid(Tier.REQUEST, partial(self._correct, notes), "a correction", 0.96)
        elif not turn.question and any(note.shelf not in TASTES for note in notes):
            # A generator's reaction is more specific than ours, except to a plan.
            is_plan = notes[-1].shelf == "plans"
            score = 0.7 if is_plan or not turn.can_generate else 0.45
            yield Bid(Tier.FALLBACK, partial(self._react, notes), "a fact about the user", score)
            if turn.active and not turn.is_active and _is_beside_the_point(notes, turn):
                yield Bid(Tier.CONTINUE, partial(self._react, notes), "no answer, but a fact", 0.6)

    def aside(self, turn: Turn) -> Say | None:
        if self._in_task(turn):
            return None
        learned = self._keep(turn, self._notes(turn) or [])
        is_jotted = not any(note.erases for note in learned) and quoting.jot(turn, self._language)
        is_noted = returning.note_subject(turn, self._topics)
        return answer() if is_noted or learned or is_jotted else None

    def eagerness(self, turn: Turn) -> float:
        return 0.95 if not turn.after_task and returning.reminder(turn) else 0.0

    def open(self, turn: Turn) -> Say | None:
        remind = returning.reminder(turn)
        return remind(turn) if remind else None

    def _is_personal(self, turn: Turn) -> bool:
        return not self._language.personal.isdisjoint(words(turn.text))

    def _in_task(self, turn: Turn) -> bool:
        """There, "I like Italian food" is about one dinner."""
        was_task = turn.previous and turn.previous.module in self._tasks and turn.previous.prompt
        return turn.in_task or turn.requested in self._tasks or bool(was_task and turn.is_brief)

    def _notes(self, turn: Turn) -> list[Note] | None:
        """None where the user only asks to have something forgotten that is not kept."""
        if self._in_task(turn) or turn.understanding.abusive:
            return []
        if taken_back := self._taken_back(turn):
            return taken_back
        statement = prompted(turn, self._language)
        if not (statement or self._is_personal(turn)):
            return []
        heard = Heard(turn, self._language)
        learner = Learner(heard, self._topics)
        notes, forgets = [], False
        for clause, is_retracted in heard.claims():
            for note in learner.notes(clause):
                key = find(turn.user, note.shelf, note.key) if is_retracted else note.key
                forgets |= is_retracted
                notes += [replace(note, key=key, erases=note.erases or is_retracted)] if key else []
        for request in heard.questions if "forget" in heard.text or turn.has(Act.COMMAND) else ():
            if thing := self._language.blank("forget", request):
                notes += traces(turn.user, heard.spoken(thing))
        if statement and not notes and not self._is_personal(turn):
            # A topic that asked has its own, better reading of the answer.
            told = learner.notes(heard.in_full(statement))
            notes = [note for note in told if note.key not in turn.user.recall(note.shelf)]
        return None if forgets and not notes else notes[:_MOST_NOTES]

    def _taken_back(self, turn: Turn) -> list[Note]:
        """What was new in the last turn, if this one says to forget it."""
        latest = turn.notes.get(_LATEST)
        if not isinstance(latest, dict) or latest["turn"] != turn.number - 1 or not turn.is_brief:
            return []
        said = Heard(turn, self._language).questions[-1:]
        if all(self._language.match("take_back", each.replace(" |", "")) is None for each in said):
            return []
        new = latest["new"] if isinstance(latest["new"], dict) else {}
        return [Note(str(shelf), key, erases=True) for key, shelf in new.items()]

    def _keep(self, turn: Turn, notes: list[Note]) -> list[Note]:
        kept = []
        if any(note.erases or contradicts(turn.user, note) for note in notes):
            quoting.wipe(turn)
        for note in notes:
            is_mourned = turn.is_gentle and note.shelf == "pets"
            if note.erases or (not is_mourned and self._is_fit(turn, note)):
                keep(turn.user, note)
                turn.notes[note.key if note.shelf == "plans" else note.shelf] = True
                kept.append(note)
        if new := {note.key: note.shelf for note in kept if not note.erases}:
            turn.notes[_LATEST] = {"turn": turn.number, "new": {**new}}
        return kept

    def _is_fit(self, turn: Turn, note: Note) -> bool:
        """Only what the bot could say back is kept."""
        said = [
            self._teller.sentence(turn, note),
            *names_in(note.value if note.shelf in KIN else None),
        ]
        return not turn.understanding.harmful and all(map(turn.is_safe, said))

    def _continue(self, turn: Turn) -> Say | None:
        self._keep(turn, self._notes(turn) or [])
        return _STEPS[str(turn.active and turn.active.step)](turn)

    def _tell(self, found: Answer, turn: Turn) -> Say:
        self._keep(turn, self._notes(turn) or [])
        turn.notes["told"] = True
        lines = found(turn) or quoting.quote(turn, self._language)
        return answer(*lines or [turn.line("memory.not_told")])

    def _quote(self, turn: Turn) -> Say | None:
        lines = self._teller.by_meaning(turn)(turn) or quoting.quote(turn, self._language)
        return answer(*lines) if lines else None

    def _correct(self, notes: list[Note], turn: Turn) -> Say | None:
        changed = [note for note in notes if contradicts(turn.user, note)]
        kept = self._keep(turn, notes)
        new = [self._teller.sentence(turn, n) for n in kept if not n.erases and n in changed]
        if new:
            return answer(acknowledge(turn.line("memory.corrected")), *new)
        return answer(turn.line("memory.forgotten")) if kept else None

    def _react(self, notes: list[Note], turn: Turn) -> Say | None:
        is_news = [
            note for note in notes if note.value or note.key not in turn.user.recall(note.shelf)
        ]
        kept = [n for n in self._keep(turn, notes) if n in is_news and n.shelf not in TASTES]
        if not kept or turn.is_gentle or turn.is_dubious or turn.understanding.sentiment < -0.5:
            return None
        quoting.jot(turn, self._language)
        note = kept[-1]
        key = note.key if note.shelf == "about" else note.shelf
        names = names_in(note.value) if note.shelf in KIN else []
        if note.shelf in KIN and not names:
            key = "several_unnamed" if note.count > 1 else "unnamed"
            line, step = turn.line(f"memory.heard_{key}", kind=note.key), returning.heard_names
            return ask(line, then=step, expecting="pet_name", shelf=note.shelf, kind=note.key)
        if note.shelf == "family":
            if not _is_an_introduction(turn):
                return None
            key = self._language.groups.get(note.key, key)
        line = turn.line(f"memory.heard_{key}", kind=note.key, it=note.value, names=names)
        return ask(line) if line.endswith("?") else answer(line)


def _is_an_introduction(turn: Turn) -> bool:
    """In "my wife Ruth lost her keys on the train", the news is not the name."""
    said = words(turn.text)
    is_named = not quoting.NAMING.isdisjoint(said)
    return len(said) <= (_LONGEST_INTRODUCTION if is_named else _LONGEST_MENTION)


def _may_ask_who(turn: Turn) -> bool:
    said = words(turn.text)
    asks_who = not {"who", "who's", "whos"}.isdisjoint(said)
    return "remember" in said or (asks_who and any(map(turn.user.recall, KIN)))


def _is_beside_the_point(notes: list[Note], turn: Turn) -> bool:
    """A topic would take "my wife is called Sarah" for the answer to "what's your dog called?"."""
    if turn.understanding.topic or turn.yes or turn.no:
        return False
    wants_name = turn.active is not None and "pet_name" in turn.active.expecting
    return all(
        (note.shelf == "family" and (note.count or "name" in turn.text or "called" in turn.text))
        or (note.shelf == "pets" and note.value and not wants_name)
        for note in notes
    )


def _nothing_kept(turn: Turn) -> Say:
    quoting.wipe(turn)
    return answer(turn.line("memory.nothing_to_forget"))
