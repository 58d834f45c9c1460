"""Confirm a filled `Form`, and submit it once for each confirmation."""

import json
import uuid
from dataclasses import replace
from functools import partial

from socialbot.dm.forms.english import plain
from socialbot.dm.forms.filling import Filling
from socialbot.dm.forms.form import Refusal
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import DONTCARE, agreement
from socialbot.dm.forms.listener import Repair
from socialbot.dm.forms.slots import Progress, Stage
from socialbot.dm.forms.task import Move
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.say import Effect, Flow, Say, ask, done, tell
from socialbot.dm.turn import Turn

_AWAITING_YES = (Stage.CONFIRMING, Stage.SENDING)


class FormTask(Filling):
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
                progress.set(slot.name, self.salvage(turn, progress, slot))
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
        verb = self.verb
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
        own_verb = set(self.verb) & set(said.words)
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
        is_first = progress.extra.get("sent") != digest
        if is_first:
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
            failed=self._confirm(
                turn, progress, self.line(turn, "failed" if is_first else "failed_again")
            ),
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
