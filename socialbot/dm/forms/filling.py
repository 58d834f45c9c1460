"""Run a `Form` up to its confirmation: its slots, its checks and its other hooks."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial

from pydantic import JsonValue

from socialbot.dm.forms.declaring import Field, fields
from socialbot.dm.forms.form import Form
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import DONTCARE, Choice, agreement
from socialbot.dm.forms.moments import Moment
from socialbot.dm.forms.slots import Progress, Slot
from socialbot.dm.forms.task import Move, Task
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Setup, Speak, Tier
from socialbot.dm.say import Flow, Say, Words, done, tell
from socialbot.dm.turn import Turn
from socialbot.nlu import Act

_EXTRA = {True: 0.5, False: 0.85}
"""The confidence needed of a question, and of anything else."""
_AFTER_DOCUMENTS = 0.975


class Filling(Task):
    def __init__(self, form: type[Form]) -> None:
        name = getattr(form, "name", None)
        snake_case = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", form.__name__).lower()
        self.name = name if isinstance(name, str) else snake_case
        self.examples, self.purpose = form.examples, form.purpose
        self._fields = {field.slot.name: field for field in fields(form)}
        self.starts_on_values = not form.amends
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
        amends = self._blank.amends
        follows = amends and turn.previous and turn.previous.module in (amends, self.name)
        if follows and not turn.in_task:
            said = self.read(turn, Progress())
            english = said.english
            signs = (english.corrections, english.more, english.fewer, english.durations)
            if any(map(said.has, signs)) and self.hear(said, Progress()):
                return True
        return super().is_requested(turn)

    def is_commanded(self, turn: Turn) -> bool:
        return super().is_commanded(turn) and not copy(self._blank).obstacle(turn)

    def move(self, turn: Turn) -> Move | None:
        """A wish or a question that the form cannot meet is declined, and never just dropped."""
        move = super().move(turn)
        if not move or not turn.is_active:
            return move
        is_simple = len(turn.segments) == 1 and not turn.question and " and " not in turn.text
        if (is_simple and move.reason != "no answer") or not (progress := self.progress(turn)):
            return move
        said = self.read(turn, progress)
        if self._is_extra(said, progress):
            if move.reason == "no answer":
                declining = self.moved("a further wish", self._decline_extra, progress)
                return replace(declining, score=_AFTER_DOCUMENTS)
            return replace(
                move, speak=partial(self._declining, move.speak, "extra"), tier=Tier.REQUEST
            )
        is_stray = (
            said.rider
            and turn.question
            and self.hear(said, progress).explained.isdisjoint(said.rider)
        )
        if is_stray and move.reason in ("confirmed", "gave a value"):
            # Whoever can answer the question goes first, and the form then hears the rest alone.
            speak = partial(self._declining, move.speak, "unanswered")
            return replace(move, speak=speak, tier=Tier.CONTINUE)
        return move

    def _is_extra(self, said: Utterance, progress: Progress) -> bool:
        heard = self.hear(said, progress)
        if heard.is_verbatim:
            return False
        if said.rider and heard.explained.isdisjoint(said.rider):
            label, confidence = said.turn.meaning("form", said.written(said.rider))
            if label == "extra" and confidence >= _EXTRA[True]:
                return True
        return any(
            said.strange(said.covering(segment.start, segment.end), heard.explained)
            and said.turn.means("form", segment, _EXTRA[segment.is_question]) == "extra"
            for segment in said.turn.segments
        )

    def _decline_extra(self, turn: Turn, progress: Progress) -> Say:
        return self.ask_again(turn, progress, self.line(turn, "extra"))

    def _declining(self, speak: Speak, key: str, turn: Turn) -> Say | None:
        def with_line(say: Say, turn: Turn) -> Say:
            return replace(say, parts=(*say.parts, *tell(self.line(turn, key)).parts))

        say = speak(turn)
        if say and (effect := say.effect):
            return replace(say, effect=replace(effect, run=lambda t: with_line(effect.run(t), t)))
        return say and with_line(say, turn)

    def hear(self, said: Utterance, progress: Progress, request: bool = False) -> Heard:
        """Against the known values too, so that "two more" has something to add to."""
        return super().hear(said, self._with_known(said.turn, progress), request)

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

    def salvage(self, turn: Turn, progress: Progress, slot: Slot) -> JsonValue:
        """If the form's check refuses every hour of that day, it is the day that must change."""
        value, kind = progress.values[slot.name], slot.kind
        if isinstance(kind, Moment) and not kind.problem(value, turn, partial(self.line, turn)):
            trials = ({**progress.values, slot.name: it} for it in kind.same_day(value))
            forms = (self._form(turn, replace(progress, values=values)) for values in trials)
            if all(getattr(form, f"check_{slot.name}")(turn) for form in forms):
                return kind.without_day(value)
        return kind.salvage(value, turn)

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
        """Returns the slots that it filled."""
        before, progress.values = progress.values, self._with_known(turn, progress).values
        return [name for name in progress.values if name not in before]

    def _with_known(self, turn: Turn, progress: Progress) -> Progress:
        values = dict(progress.values)
        for name, value in self._form(turn, progress).known(turn).items():
            slot = self._fields[name].slot
            if value not in (None, *progress.refused.get(name, ())) and progress.lacks(slot):
                merged = slot.kind.merge(value, values.pop(name)) if name in values else value
                values = {name: merged, **values}
        return replace(progress, values=values)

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
        leaving = turn.has(Act.THANKS, Act.CLOSING) or "thank" in said.words
        leaving = leaving and "yes" not in said.words
        wanted = (
            (verdict or (heard and not turn.question))
            and not leaving
            and not said.strange(said.everything, heard.explained)
        )
        if wanted or self.is_requested(turn):
            return Move("took up the offer", partial(self.start, progress=Progress()), score=0.9)
        return None
