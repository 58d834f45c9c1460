"""`Form`: a task declared as a class, which is confirmed and then submitted exactly once."""

import json
import re
import uuid
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pydantic import JsonValue

from socialbot.dm.forms.declaring import Field, fields
from socialbot.dm.forms.english import plain
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import DONTCARE, Choice, agreement
from socialbot.dm.forms.listener import Repair
from socialbot.dm.forms.slots import Progress, Slot, Stage
from socialbot.dm.forms.task import Move, Task
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Module, Setup
from socialbot.dm.say import Effect, Flow, Say, Words, ask, done, tell
from socialbot.dm.turn import Turn
from socialbot.errors import SocialbotError
from socialbot.nlu import Act

_AWAITING_YES = (Stage.CONFIRMING, Stage.SENDING)


class Form:
    """Declare slots with `slot`, and write `submit`. In every hook, an empty slot is None.

    A method `check_<slot>(turn)` may return the reason why that slot's value will not do, and
    `options_<slot>(turn)` the options that this user has for it.
    """

    examples: ClassVar[Sequence[str]] = ()
    purpose: ClassVar[str | None] = None
    """What it does, to complete "I need that to ..."."""
    amends: ClassVar[str | None] = None
    """The name of another form. A correction just after that one has finished starts this one."""
    idempotency_key: str = ""
    """In `submit`: the same for every attempt at one request, and different for any other."""

    def setup(self, setup: Setup) -> None:
        """Read files or open a backend. Called once; every turn works on a copy of this form."""

    def obstacle(self, turn: Turn) -> Say | None:
        """What to say instead, if this user cannot use the form now."""
        return None

    def known(self, turn: Turn) -> Mapping[str, JsonValue]:
        """Values that need no asking, as they would stand in `reply.slots`."""
        return {}

    def remark(self, turn: Turn) -> str | None:
        """Words to put ahead of the form's next question."""
        return None

    def offer(self, turn: Turn) -> str | None:
        """A question with which to bring the form up, when the conversation needs a prompt."""
        return None

    def ready(self, turn: Turn) -> bool:
        """False asks what the user would like to change, instead of asking to confirm."""
        return True

    def confirmation(self, turn: Turn) -> str | None:
        """The read-back and its question. None reads back every value."""
        return None

    def declined(self, turn: Turn) -> Say | None:
        """The reply to a "no" at the confirmation. None asks what to change."""
        return None

    def submit(self, turn: Turn) -> Say:
        """The only place for outside effects. If it raises, the user may try again."""
        raise NotImplementedError

    @classmethod
    def as_module(cls) -> Module:
        if cls.submit is Form.submit:
            raise SocialbotError(f"The form {cls.__name__} needs a method submit(self, turn).")
        return _FormTask(cls)


class _FormTask(Task):
    def __init__(self, form: type[Form]) -> None:
        name = getattr(form, "name", None)
        snake_case = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", form.__name__).lower()
        self.name = name if isinstance(name, str) else snake_case
        self.examples, self.purpose = form.examples, form.purpose
        self._fields = {field.slot.name: field for field in fields(form)}
        self._blank = form()
        for field in self._fields:
            setattr(self._blank, field, None)

    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self._blank.setup(setup)

    def vocabulary(self) -> Iterable[str]:
        questions = (field.slot.question for field in self._fields.values())
        return (*super().vocabulary(), *questions)

    def _form(self, turn: Turn, progress: Progress) -> Form:
        form = copy(self._blank)
        for name, field in self._fields.items():
            value = None if progress.lacks(field.slot) else progress.values[name]
            if value is not None and value != DONTCARE:
                loaded = field.members.get(str(value), field.slot.kind.load(value, turn))
                setattr(form, name, loaded)
            elif value == DONTCARE or not field.slot.question:
                setattr(form, name, field.default)
            if field.needed_if and not field.needed_if(form):
                setattr(form, name, field.default)
        return form

    def is_requested(self, turn: Turn) -> bool:
        if turn.previous and turn.previous.module == self._blank.amends and not turn.in_task:
            said = self.read(turn, Progress())
            if said.has(said.english.corrections) and self.hear(said, Progress()):
                return True
        return super().is_requested(turn)

    # Slots

    def slots(self, turn: Turn, progress: Progress) -> Sequence[Slot]:
        form = self._form(turn, progress)
        return [self._described(field, form, turn) for field in self._fields.values()]

    def _described(self, field: Field, form: Form, turn: Turn) -> Slot:
        slot = field.slot
        if list_options := getattr(form, f"options_{slot.name}", None):
            options = list_options(turn)
            slot = replace(slot, kind=options if isinstance(options, Choice) else Choice(options))
        return slot if not field.needed_if or field.needed_if(form) else replace(slot, question="")

    def filled(self, turn: Turn, progress: Progress) -> dict[str, JsonValue]:
        form, values = self._form(turn, progress), super().filled(turn, progress)
        conditions = {name: field.needed_if for name, field in self._fields.items()}
        return {n: v for n, v in values.items() if not (needed := conditions[n]) or needed(form)}

    def problem(self, turn: Turn, progress: Progress, slot: Slot) -> str | None:
        problem = super().problem(turn, progress, slot)
        if problem or progress.lacks(slot) or not hasattr(self._blank, f"check_{slot.name}"):
            return problem
        reason: str | None = getattr(self._form(turn, progress), f"check_{slot.name}")(turn)
        return reason or None

    def progress(self, turn: Turn) -> Progress | None:
        """Values that no longer fit, because the form or its options have changed, are dropped."""
        progress = super().progress(turn)
        if progress:
            for name, value in list(progress.values.items()):
                field = self._fields.get(name)
                if not field or not (value == DONTCARE or field.slot.kind.fits(value)):
                    del progress.values[name]
            for slot in self.slots(turn, progress):
                value = progress.values.get(slot.name, DONTCARE)
                if value != DONTCARE and not slot.kind.fits(value):
                    del progress.values[slot.name]
                    progress.extra.clear()
        return progress

    def advance(self, turn: Turn, progress: Progress, *said: Words) -> Say:
        form = self._form(turn, progress)
        if not progress.extra.get("sent") and (obstacle := form.obstacle(turn)):
            return replace(obstacle, flow=Flow.DONE).with_slots({})
        return super().advance(turn, progress, *said, form.remark(turn))

    def ask_again(self, turn: Turn, progress: Progress, *said: Words) -> Say:
        if progress.asked in self._prefill(turn, progress):
            progress.asked = None
        return super().ask_again(turn, progress, *said)

    def next_slot(self, turn: Turn, progress: Progress) -> Slot | None:
        self._prefill(turn, progress)
        return super().next_slot(turn, progress)

    def _prefill(self, turn: Turn, progress: Progress) -> list[str]:
        known = self._form(turn, progress).known(turn)
        new = {
            name: value
            for name, value in known.items()
            if value not in (None, *progress.refused.get(name, ())) and name not in progress.values
        }
        progress.values = {**new, **progress.values}
        return list(new)

    def eagerness(self, turn: Turn) -> float:
        return 0.95 if not turn.rejected and copy(self._blank).offer(turn) else 0.0

    def open(self, turn: Turn) -> Say | None:
        question = copy(self._blank).offer(turn)
        if not question:
            return None
        return replace(self.waver(turn, Progress(extra={"offer": True}), question), slots=None)

    def _answer_to_offer(self, turn: Turn, offer: Progress) -> Move | None:
        """The user asked for nothing, so anything short of taking it up lets the offer lapse."""
        said = self.read(turn, offer)
        verdict, heard = agreement(said), self.hear(said, Progress())
        if verdict is False and not heard and not said.strange(said.everything):
            return Move("declined", lambda turn: done(self.line(turn, "not_wanted")), score=0.9)
        leaving = turn.has(Act.THANKS, Act.CLOSING) and "yes" not in said.words
        wanted = (
            (verdict or heard)
            and not leaving
            and not said.strange(said.everything, heard.explained)
        )
        if wanted or self.is_requested(turn):
            return Move("took up the offer", partial(self.start, progress=Progress()), score=0.9)
        return None

    # Confirming

    def complete(self, turn: Turn, progress: Progress) -> Say:
        if recheck := self._rechecked(turn, progress):
            return recheck
        form = self._form(turn, progress)
        if not form.ready(turn):
            return self._ask_change(turn, progress)
        if progress.stage is Stage.SENDING:
            return self._confirm(turn, progress, self.line(turn, "uncertain"))
        values = self.spoken(turn, progress)
        plain = "confirm" if values else "confirm_plain"
        words = form.confirmation(turn) or self.line(turn, plain, values=values)
        return self._confirm(turn, progress, words)

    def _rechecked(self, turn: Turn, progress: Progress) -> Say | None:
        """A value that was good when it was given may not suit the later ones, or the time."""
        if progress.extra.get("sent") == self._digest(turn, progress):
            return None  # the first attempt may be what now stands in its way
        values = self.filled(turn, progress)
        for slot in self.slots(turn, progress):
            value = values.get(slot.name, DONTCARE)
            if value != DONTCARE and (problem := self.problem(turn, progress, slot)):
                progress.set(slot.name, slot.kind.salvage(value, turn))
                progress.refused.setdefault(slot.name, []).append(value)
                return self.advance(turn, progress, problem)
        return None

    def _confirm(self, turn: Turn, progress: Progress, words: str) -> Say:
        progress = replace(progress, stage=Stage.CONFIRMING)
        return self.waiting(turn, progress, ask(words).with_buttons("Yes", "No"))

    def _ask_change(self, turn: Turn, progress: Progress) -> Say:
        progress.stage = Stage.CHANGING
        return self.waiting(turn, progress, ask(self.line(turn, "ask_change")))

    def react(self, turn: Turn, progress: Progress) -> Move | None:
        if progress.extra.get("offer"):
            return self._answer_to_offer(turn, progress)
        if progress.stage in _AWAITING_YES:
            said = self.read(turn, progress)
            heard = self.hear(said, progress)
            if self._agrees(said, progress, heard):
                return self.moved("confirmed", self._send, progress)
        return super().react(turn, progress)

    def _agrees(self, said: Utterance, progress: Progress, heard: Heard) -> bool:
        """A plain yes, or the form's own verb ("book it"), with nothing that hints at a change."""
        slots = {slot.name: slot for slot in self.slots(said.turn, progress)}
        values, english = progress.values, said.english
        if heard.refused or any(
            slots[name].kind.merge(values.get(name), value) != values.get(name)
            for name, value in heard.values.items()
        ):
            return False
        values_elsewhere = any(
            not heard.explained.issuperset(span)
            for label in ("number", "date", "time")
            for span, _ in said.entities(label)
        )
        verb = plain(self.title)[:1]
        hesitant = [m for m in said.find(english.corrections) if plain(m.meaning) != verb]
        if values_elsewhere or (hesitant and not said.has(english.reassurances)):
            return False
        if said.strange(said.everything, heard.explained) and len(said.clauses) == 1:
            return False
        if (verdict := agreement(said)) is not None:
            return verdict and self.repair(said, progress) not in (Repair.CANCEL, Repair.RESTART)
        doubtful = said.turn.question or heard.named or said.has(english.unsure)
        return not doubtful and not said.strange(said.everything) and said.words[0] in verb

    def repair(self, said: Utterance, progress: Progress) -> Repair | None:
        """In a form that cancels something, "cancel it" is no wish to leave."""
        repair = super().repair(said, progress)
        own_verb = set(plain(self.title)[:1]) & set(said.words)
        return None if repair is Repair.CANCEL and own_verb else repair

    def staged(self, said: Utterance, progress: Progress, heard: Heard) -> Move | None:
        if move := super().staged(said, progress, heard):
            return move
        verdict = agreement(said)
        declines = verdict is False or said.has(said.english.nothing)
        declines = declines and not said.strange(said.everything)
        if declines and (slot := self.asked(said.turn, progress)) and slot.optional:
            return self.moved("skipped", self.repaired, progress, Repair.SKIP)
        if progress.stage in _AWAITING_YES and verdict is False:
            return self.moved("declined", self._declined, progress)
        if progress.stage is Stage.CHANGING and (verdict is not None or declines):
            return self.moved("no change", self.advance, progress)
        return None

    def hint(self, turn: Turn, progress: Progress) -> str | None:
        if progress.stage in _AWAITING_YES:
            return self.line(turn, "yes_or_no")
        return super().hint(turn, progress)

    def _declined(self, turn: Turn, progress: Progress) -> Say:
        if reply := self._form(turn, progress).declined(turn):
            return replace(reply, flow=Flow.DONE)
        if not self._fields or progress.extra.get("sent"):
            return self.cancelled(turn, progress, self.line(turn, "cancelled"))
        return self._ask_change(turn, progress)

    # Submitting

    def _send(self, turn: Turn, progress: Progress) -> Say:
        if progress.stage is Stage.SENDING or self.next_slot(turn, progress):
            return self.advance(turn, progress)  # after a crash, a second attempt needs a new yes
        if recheck := self._rechecked(turn, progress):
            return recheck
        digest = self._digest(turn, progress)
        if progress.extra.get("sent") != digest:
            request = (
                turn.user.id,
                self.name,
                turn.conversation,
                turn.number,
                str(turn.now),
                digest,
            )
            key = uuid.uuid5(uuid.NAMESPACE_OID, json.dumps(request))
            progress.extra.update(sent=digest, key=str(key))
        effect = Effect(
            run=partial(self._submit, progress),
            blocked=done(self.line(turn, "submitted")),
            late=self._confirm(turn, progress, self.line(turn, "uncertain")),
            failed=self._confirm(turn, progress, self.line(turn, "failed")),
        )
        sending = self.waiting(turn, replace(progress, stage=Stage.SENDING), tell())
        return replace(sending, effect=effect)

    def _digest(self, turn: Turn, progress: Progress) -> str:
        return json.dumps(self.filled(turn, progress), sort_keys=True)

    def _submit(self, progress: Progress, turn: Turn) -> Say:
        form = self._form(turn, progress)
        form.idempotency_key = str(progress.extra["key"])
        try:
            say = form.submit(turn) or done(self.line(turn, "submitted"))
        except Refusal as refusal:
            progress.extra.clear()
            value = progress.values.get(refusal.slot)
            progress.set(refusal.slot, self._fields[refusal.slot].slot.kind.salvage(value, turn))
            return self.advance(turn, progress, refusal.reason)
        return say if say.flow is Flow.END else replace(say, flow=Flow.DONE)


class Refusal(Exception):
    """Raise this in `submit` if one value turns out not to do. The form asks for it again."""

    def __init__(self, slot: str, reason: str) -> None:
        super().__init__(slot)
        self.slot = slot
        self.reason = reason
