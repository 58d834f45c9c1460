"""The plain course of a search: hear constraints, ask while that helps, and show the rows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import numpy as np
from pydantic import JsonValue

from socialbot.dm.forms.catalogue import Catalogue
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import DONTCARE, Choice
from socialbot.dm.forms.queries import Queries, Query
from socialbot.dm.forms.results import Results
from socialbot.dm.forms.scales import Scale
from socialbot.dm.forms.slots import Progress, Slot, Stage
from socialbot.dm.forms.task import Task
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.say import Say, done
from socialbot.dm.turn import Turn

_FEW_ENOUGH = 5
"""With no more rows than this left, show them instead of asking on."""
_REMEMBERED = timedelta(minutes=30)


class Narrowing(Task):
    wordings = ("search", "form")
    _catalogue: Catalogue
    _queries: Queries
    _results: Results

    def vocabulary(self) -> Iterable[str]:
        return (
            *self._catalogue.words.nouns,
            *self._catalogue.words.words,
            *self._queries.vocabulary,
            *(() if self._catalogue.words.nouns else self.examples),
        )

    def slots(self, turn: Turn, progress: Progress) -> Sequence[Slot]:
        return self._catalogue.slots

    # The state outlasts the task's place, so that "what was the address?" works a little later.

    def progress(self, turn: Turn) -> Progress | None:
        saved = turn.user.recall(self.name)
        if not saved or turn.now - datetime.fromisoformat(str(saved["at"])) > _REMEMBERED:
            return None
        return Progress.load(saved["progress"])

    def waiting(self, turn: Turn, progress: Progress, say: Say) -> Say:
        row = self._results.current(progress)
        turn.user.remember(
            self.name,
            at=turn.now.isoformat(),
            row=dict(row) if row else None,
            settled=bool(progress.extra.pop("settled", False)) and turn.number,
            progress=progress.dump(),
        )
        return super().waiting(turn, progress, say)

    def cancelled(self, turn: Turn, progress: Progress, words: str) -> Say:
        turn.user.forget(self.name)
        return done(words).with_slots({})

    def resume(self, turn: Turn) -> Say | None:
        """Results need no answer, so only an open question is put again."""
        progress = self.progress(turn)
        if progress and progress.stage is Stage.ASKING:
            return super().resume(turn)
        tasks = [past.module for past in turn.history if past.module in self._tasks]
        is_open = progress and progress.extra.get("yes") == "pick" and tasks[-1:] == [self.name]
        return self._results.offer(turn, progress) if progress and is_open else None

    # Hearing

    def hear(self, said: Utterance, progress: Progress, request: bool = False) -> Heard:
        query = self._queries.read(said, self._results.listed(progress), progress.asked)
        request = request or (said.is_wish and said.has(self._catalogue.nouns))
        request = request or (said.turn.is_active and bool(progress.extra.get("invited")))
        heard = self.listener.hear(said, self._catalogue.slots, progress, query.taken, request)
        for name, found in query.bounds.items():
            heard.values[name], heard.spans[name] = found.value, found.span
        for name in self._queries.checked(said, heard) if self._results.current(progress) else ():
            heard.values.pop(name, None)
            heard.named.append(name)
        return heard

    def _query(
        self, said: Utterance, progress: Progress, request: bool = False
    ) -> tuple[Query, Heard]:
        heard = self.hear(said, progress, request)
        query = self._queries.read(said, self._results.listed(progress), progress.asked)
        asks = said.turn.question or said.is_wish or query.columns
        changes = heard or query.another or query.shift or said.has(said.english.corrections)
        if asks and not changes and self._results.current(progress):
            query.columns += heard.named
        return query, heard

    # Speaking

    def next_slot(self, turn: Turn, progress: Progress) -> Slot | None:
        """Ask only while it helps: many rows are left, and they differ in that column."""
        rows = self._results.matching(progress)
        if len(rows) <= _FEW_ENOUGH or progress.extra.get("shown"):
            return None
        return next(
            (
                s
                for s in self._catalogue.slots
                if s.question
                and progress.lacks(s)
                and len(self._results.table.values(s.name, rows)) > 1
            ),
            None,
        )

    def worded(self, turn: Turn, words: str, **values: object) -> str:
        if turn.has_line(words):
            return turn.line(words)
        slot = next(slot for slot in self._catalogue.slots if slot.question == words)
        return self.line(
            turn, "ask_amount" if isinstance(slot.kind, Scale) else "ask", label=slot.title
        )

    def hint(self, turn: Turn, progress: Progress) -> str | None:
        if slot := self.asked(turn, progress):
            if isinstance(slot.kind, Scale):
                return super().hint(turn, progress)
            others = replace(
                progress, values={n: v for n, v in progress.values.items() if n != slot.name}
            )
            options = self._results.table.values(slot.name, self._results.matching(others))
            options = [self._results.value(turn, slot.name, option) for option in options]
            return Choice(options).hint(None, turn, partial(self.line, turn))
        return None

    def spoken_value(self, turn: Turn, slot: Slot, value: JsonValue) -> str:
        if value == DONTCARE:
            return super().spoken_value(turn, slot, value)
        return self._results.value(turn, slot.name, str(value))

    def complete(self, turn: Turn, progress: Progress) -> Say:
        return self._results.show(turn, progress)

    def took(self, turn: Turn, progress: Progress, heard: Heard, opening: str = "noted") -> Say:
        return self._answer(turn, progress, heard, Query(), opening)

    def _answer(
        self, turn: Turn, progress: Progress, heard: Heard, query: Query, opening: str = "noted"
    ) -> Say:
        before = self._results.matching(progress)
        column = query.shift[0] if query.shift and self._results.current(progress) else ""
        if column not in self._catalogue.scales:
            heard.values.pop(column, None)  # "not expensive, something cheaper" is one step down
        if heard.values.keys() & self._catalogue.scales.keys():
            progress.extra.pop("sorted", None)
        changes = self.accept(turn, progress, heard)
        if changed := not np.array_equal(before, self._results.matching(progress)):
            self._results.reset(progress)
        if query.row is not None or query.shift or (query and (progress.values or progress.extra)):
            return self._results.answer(turn, progress, query, changed)
        if not self.next_slot(turn, progress):
            return self.advance(turn, progress)
        return self.advance(turn, progress, *(changes or [self.line(turn, opening)]))

    def _finish(self, turn: Turn, progress: Progress, key: str) -> Say:
        progress.stage, progress.asked = Stage.SHOWING, None
        progress.extra.pop("invited", None)
        return self.waiting(turn, progress, done(self.line(turn, key)))
