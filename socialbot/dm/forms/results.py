"""What a search says about the rows that it found, or failed to find."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from pydantic import JsonValue

from socialbot.dm.forms.describing import Describing
from socialbot.dm.forms.kinds import DONTCARE
from socialbot.dm.forms.queries import Query
from socialbot.dm.forms.scales import conditions, limit
from socialbot.dm.forms.shortlist import SEEN
from socialbot.dm.forms.slots import Progress, Stage
from socialbot.dm.forms.table import Positions
from socialbot.dm.say import Say, Words, answer, ask, done
from socialbot.dm.turn import Turn

_LISTED = 3


@dataclass(frozen=True)
class Results(Describing):
    """In `progress.extra`, `yes` is what a yes to the last question would mean."""

    is_sample: bool

    def show(self, turn: Turn, progress: Progress) -> Say:
        rows = self.matching(progress)
        if not len(rows):
            return self._none_found(turn, progress)
        return self.offer(turn, progress, *self._found(turn, progress, rows))

    def answer(self, turn: Turn, progress: Progress, query: Query, is_new: bool) -> Say:
        rows, said = self.matching(progress), list[Words]()
        if query.shift and query.shift[0] in self.catalogue.scales:
            return self._compared(turn, progress, query, *query.shift)
        if query.shift:
            return self._shifted(turn, progress, query.utmost, *query.shift)
        if len(query.namesakes) > 1:
            fitting = np.intersect1d(rows, query.namesakes).tolist() or query.namesakes
            if len(fitting) > 1:
                return self._namesakes(turn, progress, fitting)
            query.row = fitting[0]
        if query.row is not None:
            is_new = self._rows(progress, "seen")[-1:] != [query.row] or not query.columns
            self._see(progress, query.row)
            said = [self._describe(turn, progress, "about")] if is_new and not query.columns else []
        elif not len(rows) and (is_new or not query.columns or not self.current(progress)):
            return self._none_found(turn, progress)
        elif is_new or not self.current(progress):
            said = self._found(turn, progress, rows, also=not query.columns)
        elif query.several and not query.columns and len(rows) > 1:
            return self._several(turn, progress, rows)
        elif query.another or (query.several and not query.columns):
            seen = self._rows(progress, "seen")
            unseen = next((int(n) for n in rows[: SEEN + 1] if n not in seen), None)
            if unseen is None:
                return self._relax(
                    turn, progress, rows, self._line(turn, "no_more", count=len(rows))
                )
            self._see(progress, unseen)
            said = [self._describe(turn, progress, "another")]
        if query.row is not None and not query.columns and progress.extra.pop("invited", False):
            return self.task.waiting(turn, progress, done(*said))  # back to the task that asked
        if query.columns:
            return self._tell(turn, progress, query.columns, *said)
        return self.offer(turn, progress, *said)

    def agreed(self, turn: Turn, progress: Progress) -> Say:
        match progress.extra.get("yes"):
            case "pick":
                progress.extra.pop("invited", None)
                return self.task.waiting(turn, progress, done(self._line(turn, "accepted")))
            case "details":
                return self._tell(turn, progress, self.catalogue.details)
            case ["relax", *names]:
                for name in map(str, names):
                    progress.set(name, DONTCARE)
                    progress.refused.pop(name, None)
                self.reset(progress)
                return self.show(turn, progress)
        return self._ask(turn, progress, None, self._line(turn, "go_on"))

    def _found(
        self, turn: Turn, progress: Progress, rows: Positions, also: bool = True
    ) -> list[Words]:
        listed = [int(n) for n in rows[: _LISTED if also else 1]]
        self.reset(progress)
        self._see(progress, listed[0])
        progress.extra.update(listed=list(listed), shown=True)
        others = [self._name(n) for n in listed[1:]]
        count = len(rows) if also and len(rows) > 1 else None
        return [
            self._line(turn, "count", count=f"{count:,}") if count else None,
            self._describe(turn, progress, "only" if len(rows) == 1 else "best"),
            self._line(turn, "also", names=others) if others else None,
        ]

    def _several(self, turn: Turn, progress: Progress, rows: Positions) -> Say:
        named = {*self._rows(progress, "seen"), *self.listed(progress)}
        fresh = [int(n) for n in rows[: SEEN + _LISTED] if n not in named]
        listed = (fresh or [int(n) for n in rows[:_LISTED]])[:_LISTED]
        passed = [*self.listed(progress), *self._rows(progress, "seen")]
        progress.extra.update(listed=list(listed), seen=list(passed[-SEEN:]))
        names = [self._name(n) for n in listed]
        words = self._line(turn, "more" if fresh else "all", names=names, count=len(rows))
        if len(listed) == 1:
            self._see(progress, listed[0])
            return self.offer(turn, progress, self._describe(turn, progress, "another"))
        return self._ask(turn, progress, None, words, self._line(turn, "which")).with_buttons(
            *names
        )

    def _namesakes(self, turn: Turn, progress: Progress, rows: Sequence[int]) -> Say:
        self._see(progress, rows[0])
        progress.extra.update(listed=list(rows[:_LISTED]), shown=True)
        names = [self._name(n) for n in rows[:_LISTED]]
        words = self._line(turn, "namesakes", names=names, count=len(rows))
        return self._ask(turn, progress, None, words, self._line(turn, "which")).with_buttons(
            *names
        )

    def _compared(self, turn: Turn, progress: Progress, query: Query, name: str, step: int) -> Say:
        """ "Cheaper" is the next row down from the one in hand, and "the cheapest" the last."""
        scale = self.catalogue.scales[name]
        held = self._rows(progress, "seen")[-1:] if query.row is None else [query.row]
        level = scale.numbers.cells[held[0]] if held else np.nan
        if query.utmost or np.isnan(level):
            progress.extra["sorted"] = [name, step]
            if not len(rows := self.matching(progress)):
                return self._none_found(turn, progress)
            self._found(turn, progress, rows)
            return self.offer(turn, progress, self._describe(turn, progress, "utmost"))
        beyond = limit("<" if step < 0 else ">", level)
        kept = scale.merge(progress.values.get(name), beyond)
        for limits in (str(kept), beyond):
            if len(self.matching(progress, **{name: [limits]})):
                progress.set(name, limits)
                progress.extra["sorted"] = [name, -step]
                return self.show(turn, progress)
        return self._at_the_end(turn, progress, name, step, narrowed=scale.within(beyond).any())

    def _at_the_end(
        self, turn: Turn, progress: Progress, name: str, step: int, narrowed: object
    ) -> Say:
        key = "lowest" if step < 0 else "highest"
        words = self._line(turn, key, label=self.catalogue.label(name), narrowed=narrowed)
        return self._ask(turn, progress, None, words, self._line(turn, "anything_else"))

    def _shifted(self, turn: Turn, progress: Progress, utmost: bool, name: str, step: int) -> Say:
        order, row = self.catalogue.columns[name].order[::step], self.current(progress)
        level = row[name].lower() if row and row[name] else progress.values.get(name)
        beyond = order[order.index(level) + 1 :] if level in order else order[-1:]
        beyond = order[::-1] if utmost else beyond
        for value in beyond:
            if len(self.matching(progress, **{name: [value]})):
                progress.set(name, value)
                progress.refused.pop(name, None)
                return self.show(turn, progress)
        if not beyond:
            return self._at_the_end(turn, progress, name, step, narrowed=False)
        progress.set(name, beyond[0])
        self.reset(progress)
        return self.show(turn, progress)

    def _none_found(self, turn: Turn, progress: Progress) -> Say:
        wanted = {s.name: progress.values.get(s.name) for s in self.catalogue.slots}
        wanted = {name: value for name, value in wanted.items() if value not in (None, DONTCARE)}
        for name, value in wanted.items():
            if name not in self.catalogue.scales and not len(
                self.table.find({name: [str(value)]}, {})
            ):
                rows = self.matching(progress, **{name: None})
                options = self.table.values(name, rows if len(rows) else None)[:_LISTED]
                lacking = self._line(turn, "none", wanted=self._wanted(turn, {name: value}))
                instead = self._line(
                    turn, "instead", options=[self.value(turn, name, o) for o in options]
                )
                question = instead if options else self._line(turn, "anything_else")
                return self._ask(turn, progress, None, lacking, question)
        words = self._line(turn, "none", wanted=self._wanted(turn, wanted))
        for name, scale in self.catalogue.scales.items():
            rows, cells = self.matching(progress, **{name: None}), scale.numbers.cells
            if name in wanted and len(rows := rows[~np.isnan(cells[rows])]):
                gaps = np.min([abs(cells[rows] - n) for _, n in conditions(wanted[name])], axis=0)
                self._see(progress, int(rows[gaps.argmin()]))
                progress.extra["shown"] = True
                return self.offer(turn, progress, words, self._describe(turn, progress, "nearest"))
        return self._relax(turn, progress, self.matching(progress), words)

    def _relax(self, turn: Turn, progress: Progress, rows: Positions, words: str) -> Say:
        """Offer to drop the last constraint in the list whose loss would bring more rows."""
        names = [
            s.name
            for s in reversed(self.catalogue.slots)
            if s.question or s.name in progress.values
        ]
        choices = [*([name] for name in names[:-1]), names[:-1], names[-1:]]
        for dropped in choices:
            if len(self.matching(progress, **dict.fromkeys(dropped))) > len(rows):
                offer = self._line(
                    turn, "relax", labels=[self.catalogue.label(name) for name in dropped]
                )
                say = self._ask(turn, progress, ["relax", *dropped], words, offer)
                return say.with_buttons("Yes", "No")
        return self._ask(turn, progress, None, words, self._line(turn, "anything_else"))

    def offer(self, turn: Turn, progress: Progress, *said: Words) -> Say:
        if progress.extra.get("invited") and (row := self.current(progress)):
            question = self._line(turn, "pick", name=self._titled(row))
            return self._ask(turn, progress, "pick", *said, question)
        if not self.catalogue.details:
            return self._ask(turn, progress, None, *said, self._line(turn, "anything_else"))
        labels = [self.catalogue.label(name) for name in self.catalogue.details]
        return self._ask(turn, progress, "details", *said, self._line(turn, "offer", labels=labels))

    def _tell(self, turn: Turn, progress: Progress, names: Sequence[str], *said: Words) -> Say:
        row = self.current(progress) or {}
        facts, subject = list(said), None if said else self._titled(row)
        for name in filter(row.get, dict.fromkeys(names)):
            key = f"tell_{name}" if turn.has_line(f"{self.task.name}.tell_{name}") else "tell"
            facts.append(
                self._line(
                    turn, key, label=self.catalogue.label(name), value=row[name], name=subject
                )
            )
            subject = None
        if unknown := [
            self.catalogue.label(name) for name in dict.fromkeys(names) if not row.get(name)
        ]:
            facts.append(self._line(turn, "unknown", labels=unknown, name=subject))
        progress.stage, progress.asked = Stage.SHOWING, None
        if (
            turn.in_task
            and not turn.is_active
            and turn.active
            and turn.active.step != Stage.WAVERING
        ):
            return replace(self.task.waiting(turn, progress, answer(*facts)), slots=None)
        if progress.extra.get("invited"):
            return self.offer(turn, progress, *facts)
        if progress.extra.get("told") or not set(names) & set(self.catalogue.details):
            return self._ask(turn, progress, None, *facts, self._line(turn, "anything_else"))
        progress.extra.update(told=True, settled=True)
        return self.task.waiting(turn, progress, done(*facts, self._sample_note(turn)))

    def _ask(self, turn: Turn, progress: Progress, yes: JsonValue, *words: Words) -> Say:
        progress.stage, progress.asked, progress.extra["yes"] = Stage.SHOWING, None, yes
        *said, question = filter(None, words)
        return self.task.waiting(turn, progress, ask(*said, self._sample_note(turn), question))

    def _sample_note(self, turn: Turn) -> str | None:
        if not self.is_sample or turn.notes.get("told_of_samples"):
            return None
        turn.notes["told_of_samples"] = True
        return self._line(turn, "samples")
