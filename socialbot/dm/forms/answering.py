"""The plain course of a task: hear values, check and keep them, and ask for the next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from pydantic import JsonValue

from socialbot.dm.forms.english import plain, read_english
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import DONTCARE, Choice
from socialbot.dm.forms.listener import Listener, Repair
from socialbot.dm.forms.slots import Progress, Slot, Stage
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Module, Setup
from socialbot.dm.say import Say, Words, ask, tell
from socialbot.dm.turn import Turn


class Answering(Module):
    purpose: str | None = None
    """What the task does, as in "book a table"."""
    wordings: Sequence[str] = ("form",)
    """The template files to fall back on, after the task's own."""

    def setup(self, setup: Setup) -> None:
        self.listener = Listener(setup, read_english(setup.content), self.vocabulary())

    # What a subclass supplies

    def slots(self, turn: Turn, progress: Progress) -> Sequence[Slot]:
        """The slots, in the order in which they are asked for."""
        raise NotImplementedError

    def complete(self, turn: Turn, progress: Progress) -> Say:
        """What happens when nothing is left to ask."""
        raise NotImplementedError

    # What a subclass may replace

    def vocabulary(self) -> Iterable[str]:
        """Texts whose words belong to this task. Other words are a sign of small talk."""
        return (*self.examples, self.purpose or "")

    def hear(self, said: Utterance, progress: Progress, request: bool = False) -> Heard:
        """This runs while bidding, so it must be cheap and change nothing."""
        return self.listener.hear(said, self.slots(said.turn, progress), progress, request=request)

    def repair(self, said: Utterance, progress: Progress) -> Repair | None:
        return self.listener.repair(said)

    def problem(self, turn: Turn, progress: Progress, slot: Slot) -> str | None:
        """Why the value just put in `progress` will not do. It is then taken out again."""
        return slot.kind.problem(progress.values[slot.name], turn, partial(self.line, turn))

    def salvage(self, turn: Turn, progress: Progress, slot: Slot) -> JsonValue:
        """What is worth keeping of the value that was just refused."""
        return slot.kind.salvage(progress.values[slot.name], turn)

    def next_slot(self, turn: Turn, progress: Progress) -> Slot | None:
        return next(
            (s for s in self.slots(turn, progress) if s.question and progress.lacks(s)), None
        )

    def question(self, turn: Turn, progress: Progress, slot: Slot) -> Say:
        value = progress.values.get(slot.name)
        rest = slot.kind.lacking(value) if value not in (None, DONTCARE) else None
        if rest or not slot.question:
            words = self.line(turn, rest or "ask_other", label=slot.title)
        else:
            options = slot.kind.options if isinstance(slot.kind, Choice) else ()
            words = self.worded(turn, slot.question, options=options)
        return ask(words, expecting=slot.kind.expecting).with_buttons(*slot.kind.buttons())

    def progress(self, turn: Turn) -> Progress | None:
        return Progress.load(turn.place.args) if turn.place else None

    def waiting(self, turn: Turn, progress: Progress, say: Say) -> Say:
        """`say`, carrying the task's state to the next turn."""
        say = replace(say, step=progress.stage.value, args=progress.dump())
        return say.with_slots(self.filled(turn, progress))

    # Taking values

    def read(self, turn: Turn, progress: Progress) -> Utterance:
        return self.listener.read(turn, self.slots(turn, progress))

    def took(self, turn: Turn, progress: Progress, heard: Heard, opening: str = "noted") -> Say:
        slots = self.slots(turn, progress)
        if heard.rivals:
            both = [
                self.spoken_value(turn, s, heard.rivals[s.name])
                for s in slots
                if s.name in heard.rivals
            ]
            progress.stage, progress.asked = Stage.CHANGING, None
            say = ask(self.line(turn, "which_value", values=both)).with_buttons(*both)
            return self.waiting(turn, progress, say)
        said = self.accept(turn, progress, heard)
        # A name that was picked out of many by its sound, or by a part, is said back.
        many = (s.name for s in slots if isinstance(s.kind, Choice) and not s.kind.buttons())
        picked = (str(heard.values[name]) for name in many if name in heard.values)
        guessed = next((v for v in picked if not set(plain(v)) <= {"the", *plain(turn.text)}), None)
        said = said or [self.line(turn, "taken" if guessed else opening, value=guessed)]
        return self.advance(turn, progress, *said)

    def accept(self, turn: Turn, progress: Progress, heard: Heard) -> list[str]:
        """Keep the good values. Returns what to say of changes, and of values that were refused."""
        changed, refused, problems = [], [], []
        before = dict(progress.values)
        for slot in self.slots(turn, progress):
            had = None if progress.lacks(slot) else progress.values[slot.name]
            for value in heard.refused.get(slot.name, ()):
                refused.append(self.spoken_value(turn, slot, value))
                self._refuse(progress, slot, value)
            if slot.name not in heard.values:
                continue
            if problem := self._put(turn, progress, slot, heard.values[slot.name]):
                problems.append(problem)
                if slot.question and progress.lacks(slot):
                    progress.redo = progress.redo or slot.name
            elif had not in (None, DONTCARE, progress.values[slot.name]):
                changed.append(self.spoken_value(turn, slot, progress.values[slot.name]))
        if heard.unclear:
            progress.redo = heard.unclear[0]
            problems.append(self.line(turn, "unclear"))
        if progress.values != before:
            progress.failures, progress.latest = 0, list(heard.values)
        if changed:
            return [self.line(turn, "changed", values=changed), *problems]
        if refused and not problems and set(heard.values.values()) <= {DONTCARE}:
            return [self.line(turn, "refused", values=refused)]
        return problems

    def _refuse(self, progress: Progress, slot: Slot, value: JsonValue) -> None:
        progress.refused[slot.name] = [*progress.refused.get(slot.name, []), value][-20:]
        current = progress.values.get(slot.name)
        if current != DONTCARE and slot.kind.merge(current, value) == current:
            progress.set(slot.name, slot.kind.without(current, value))

    def _put(self, turn: Turn, progress: Progress, slot: Slot, value: JsonValue) -> str | None:
        """A value that is refused leaves the old one in place."""
        old = progress.values.get(slot.name)
        good = None if progress.lacks(slot) or old == DONTCARE else old
        if value == DONTCARE and not slot.optional:
            options = slot.kind.options if isinstance(slot.kind, Choice) else ()
            left = [
                option for option in options if option not in progress.refused.get(slot.name, ())
            ]
            if good is not None:
                return self.line(turn, "kept", value=self.spoken_value(turn, slot, good))
            if not left:
                return self.line(turn, "needed")
            problem = self._put(turn, progress, slot, left[0])
            return problem or self.line(turn, "picked", value=left[0])
        if value == DONTCARE:
            progress.set(slot.name, value)
            return None
        merged = slot.kind.merge(None if old == DONTCARE else old, value)
        progress.set(slot.name, merged)
        if (problem := self.problem(turn, progress, slot)) is None:
            refused = progress.refused.pop(slot.name, [])
            if others := [each for each in refused if each != value]:
                progress.refused[slot.name] = others
            return None
        progress.set(slot.name, good if good is not None else self.salvage(turn, progress, slot))
        if good is None:
            return problem
        return f"{problem} {self.line(turn, 'kept', value=self.spoken_value(turn, slot, good))}"

    # Asking

    def advance(self, turn: Turn, progress: Progress, *said: Words) -> Say:
        """Say these words, then ask for the next slot or complete the task."""
        redo, progress.redo = progress.redo, None
        again = (slot for slot in self.slots(turn, progress) if slot.name == redo)
        if slot := next(again, None) or self.next_slot(turn, progress):
            return self._ask(turn, progress, slot).after(*said)
        progress.asked = None
        return self.complete(turn, progress).after(*said)

    def ask_again(self, turn: Turn, progress: Progress, *said: Words) -> Say:
        """Like `advance`, but a slot that the user wanted to change is still the one to ask for."""
        slot = self.asked(turn, progress)
        say = self._ask(turn, progress, slot) if slot else self.advance(turn, progress)
        options = slot.kind.buttons() if slot else ()
        if options and all(any(o in part.text for part in say.parts) for o in options):
            listed = any(all(option in str(words) for option in options) for words in said)
            say = replace(say, parts=ask(self.line(turn, "which_one")).parts) if listed else say
        return replace(say, parts=(*tell(*said).parts, *say.parts))

    def asked_again(self, turn: Turn, progress: Progress, name: str) -> Say:
        """The old value stays until a good one replaces it."""
        slot = next(slot for slot in self.slots(turn, progress) if slot.name == name)
        return self._ask(turn, progress, slot).after(self.line(turn, "will_change"))

    def _ask(self, turn: Turn, progress: Progress, slot: Slot) -> Say:
        progress.stage, progress.asked = Stage.ASKING, slot.name
        return self.waiting(turn, progress, self.question(turn, progress, slot))

    def asked(self, turn: Turn, progress: Progress) -> Slot | None:
        return next((s for s in self.slots(turn, progress) if s.name == progress.asked), None)

    def hint(self, turn: Turn, progress: Progress) -> str | None:
        """What the user could say now."""
        if slot := self.asked(turn, progress):
            return slot.kind.hint(progress.values.get(slot.name), turn, partial(self.line, turn))
        labels = [f"the {slot.title}" for slot in self.slots(turn, progress)]
        return self.line(turn, "hint_change", labels=labels) if labels else None

    # Wording

    def line(self, turn: Turn, key: str, /, **values: object) -> str:
        """The task's own template of this name, or else the general one."""
        keys = [f"{file}.{key}" for file in (self.name, *self.wordings)]
        return turn.line(
            next(filter(turn.has_line, keys), keys[-1]), purpose=self.purpose, **values
        )

    def worded(self, turn: Turn, words: str, **values: object) -> str:
        return turn.line(words, **values) if turn.has_line(words) else words

    def filled(self, turn: Turn, progress: Progress) -> dict[str, JsonValue]:
        slots = self.slots(turn, progress)
        return {slot.name: progress.values[slot.name] for slot in slots if not progress.lacks(slot)}

    def spoken(self, turn: Turn, progress: Progress) -> list[str]:
        """Each value, as it is read back."""
        values = self.filled(turn, progress)
        given = (s for s in self.slots(turn, progress) if values.get(s.name, DONTCARE) != DONTCARE)
        return [self.spoken_value(turn, slot, values[slot.name]) for slot in given]

    def spoken_value(self, turn: Turn, slot: Slot, value: JsonValue) -> str:
        if value == DONTCARE:
            return self.line(turn, "no_preference", label=slot.title)
        return slot.kind.spoken(value, slot.title, turn)
