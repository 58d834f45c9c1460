"""`Search`: a task that narrows a table down to a row, and answers questions about it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import numpy as np
from pydantic import JsonValue

from socialbot.content import read_yaml
from socialbot.dm.forms.english import Phrases, plain, read_english
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import DONTCARE, Choice, agreement
from socialbot.dm.forms.listener import Repair
from socialbot.dm.forms.queries import (
    Column,
    ColumnChoice,
    Queries,
    Query,
    SearchEnglish,
    TableWords,
)
from socialbot.dm.forms.results import Results
from socialbot.dm.forms.slots import Progress, Slot, Stage
from socialbot.dm.forms.table import Row, Table
from socialbot.dm.forms.task import Move, Task
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Setup
from socialbot.dm.say import Say, done
from socialbot.dm.turn import Turn
from socialbot.nlu import Act

_FEW_ENOUGH = 5
"""With no more rows than this left, show them instead of asking on."""
_REMEMBERED = timedelta(minutes=30)
_VERY_LIKE_AN_EXAMPLE = 0.85
_BRIEF = 4
"""A wish this short, such as "how about french", may be about anything."""


class Search(Task):
    """`source` is a file in the bot's folder or, with `sql`, a database's SQLAlchemy URL.

    `slots` are the columns to search by, `details` those to tell on request, and `title` the one
    that names a row. `turn.user.recall(name)["row"]` is the row that was last spoken of.
    """

    wordings = ("search", "form")

    def __init__(
        self,
        name: str,
        source: str,
        *,
        slots: Sequence[str],
        details: Sequence[str] = (),
        title: str = "name",
        sql: str | None = None,
        examples: Sequence[str] = (),
        purpose: str | None = None,
    ) -> None:
        self.name, self.examples, self.purpose = name, examples, purpose
        self._source, self._sql = source, sql
        self._searched, self._details, self._title = slots, details, title

    def setup(self, setup: Setup) -> None:
        content, names = setup.content, (self._title, *self._searched, *self._details)
        if self._sql:
            table = Table.query(self._source, self._sql, names)
        else:
            missing = content.folder and not content.file(self._source).exists()
            path = content.folder / self._source if missing and content.folder else None
            table = Table.read(path or content.file(self._source), names)
        table = Table([self._tidied(row) for row in table.rows if row[self._title]])
        path = content.file(f"knowledge/tasks/{self.name}.yml")
        self._words = read_yaml(path, TableWords) if path.exists() else TableWords()
        self._nouns = Phrases.of(self._words.nouns)
        columns = {name: self._words.columns.get(name, Column()) for name in names[1:]}
        self._slots = [
            Slot(
                name,
                f"{self.name}.ask_{name}",
                ColumnChoice(table.values(name), column),
                column.label,
                optional=True,
                cues=column.words,
            )
            for name, column in columns.items()
            if name in self._searched
        ]
        phrases = read_yaml(content.file("knowledge/tasks/search.yml"), SearchEnglish)
        english = read_english(content)
        self._queries = Queries(table, self._title, self._details, columns, english, phrases)
        is_sample = not self._sql and not content.own(self._source)
        self._results = Results(
            self, table, self._title, self._details, columns, self._slots, is_sample
        )
        super().setup(setup)

    def _tidied(self, row: Row) -> Row:
        """A cell typed as "Italian." holds the value Italian."""
        return {**row, **{name: row[name].removesuffix(".") for name in self._searched}}

    def vocabulary(self) -> Iterable[str]:
        return (
            *self._words.nouns,
            *self._words.words,
            *self._queries.vocabulary,
            *(() if self._words.nouns else self.examples),
        )

    def slots(self, turn: Turn, progress: Progress) -> Sequence[Slot]:
        return self._slots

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
        taken = self._queries.read(said, self._results.listed(progress)).taken
        request = request or (said.is_wish and said.has(self._nouns))
        request = request or (said.turn.is_active and bool(progress.extra.get("invited")))
        heard = self.listener.hear(said, self._slots, progress, taken, request)
        for name in self._queries.checked(said, heard) if self._results.current(progress) else ():
            heard.values.pop(name, None)
            heard.named.append(name)
        return heard

    def is_requested(self, turn: Turn) -> bool:
        """Naming a cuisine is not enough: it takes a wish, or a request with nothing else in it."""
        said = self.read(turn, Progress())
        is_intent, has_noun = self.is_intended(turn), said.has(self._nouns)
        if self._is_invited(turn):
            is_answer = said.is_on_subject and not said.has(said.english.personal)
            if is_answer and self.hear(said, Progress(), request=True):
                return True
        if said.is_remark or self.is_for_another(turn) or said.has(self._queries.phrases.musings):
            return False
        if not is_intent and not said.is_on_subject:
            return False
        if self.is_answer(turn) and not self._is_explicit(said):
            return False
        if is_intent and turn.likeness(self.name) >= _VERY_LIKE_AN_EXAMPLE:
            return True
        heard = self.hear(said, Progress(), request=True)
        given = [name for name, value in heard.values.items() if value != DONTCARE]
        strange = len(said.strange(said.everything, heard.explained))
        main = heard.spans.get(self._searched[0])
        if has_noun and said.is_wish:
            clause = said.clause(main.start) if main else None
            is_plain = clause and not said.strange(clause, heard.explained)
            return is_intent or bool(is_plain) or strange <= 2 * len(given)
        if has_noun:
            return strange < len(given) + (is_intent and bool(given))
        if is_intent and (said.is_wish or given):
            return strange <= (said.is_wish and self._searched[0] in given)
        telling = main or any(self._results.columns[name].order for name in given)
        wished = said.is_wish and telling and len(said.words) > _BRIEF
        return bool(given) and not strange and bool(wished or len(given) > 1)

    def outweighs_topic(self, said: Utterance) -> bool:
        is_talk = said.has(self._queries.phrases.musings) or not said.has(self._nouns)
        return not is_talk and bool(self.hear(said, Progress(), request=True))

    def _is_invited(self, turn: Turn) -> bool:
        """Has a form just asked for one of these rows?"""
        return turn.active is not None and self.name in turn.active.expecting

    def _is_explicit(self, said: Utterance) -> bool:
        """ "I'm hungry" and "i want sushi" are not, as they may well answer a topic's question."""
        if said.has(said.english.seeking) or self._objects.intersection(
            plain(self.title), said.words
        ):
            return True
        if not said.is_wish or self.is_authors_turn(said.turn):
            return False
        return len(self.hear(said, Progress(), request=True).values) + said.has(self._nouns) > 1

    def move(self, turn: Turn) -> Move | None:
        if turn.is_active:
            return super().move(turn)
        if follow_up := self._follow_up(turn):
            return follow_up
        move = super().move(turn)
        if move and self.hear(self.read(turn, Progress()), Progress(), request=True):
            return replace(move, score=1.0)  # ahead of the "can you help me?" that may come with it
        return move

    def _follow_up(self, turn: Turn) -> Move | None:
        """The search does not have the floor, but the user is speaking of one of its rows."""
        earlier = self.progress(turn)
        progress = earlier or Progress()
        said = self.read(turn, progress)
        if not earlier and not self._queries.asks_for_column(said):
            return None
        just_spoke = earlier and turn.previous and turn.previous.module == self.name
        repair = self.repair(said, progress) if just_spoke else None
        query, heard = self._query(said, progress)
        if repair in (Repair.CANCEL, Repair.RESTART) and not query:
            return self.moved("a repair", self.repaired, progress, repair)
        is_plain = not said.strange(said.everything, heard.explained)
        goes_on = (query or heard) and (is_plain or said.is_wish) and self._is_recent(turn)
        is_asked = self._is_pointed(query) and is_plain and (said.is_wish or turn.question)
        follows = (goes_on or is_asked) if earlier else (is_asked and query.row is not None)
        if not follows or self.is_for_another(turn):
            return None
        return replace(self.moved("a follow-up", self._answer, progress, heard, query), score=0.975)

    def _is_recent(self, turn: Turn) -> bool:
        """Nothing has come between, except perhaps a goodbye or one stray turn."""
        in_topic = turn.active and turn.active.step and not turn.in_task
        if in_topic and turn.previous and turn.previous.module not in (self.name, *self._tasks):
            return False
        return not turn.history or any(past.module == self.name for past in turn.history[-2:])

    def _is_pointed(self, query: Query) -> bool:
        return query.row is not None or not set(query.columns).isdisjoint(self._details)

    def start(self, turn: Turn, progress: Progress | None = None) -> Say:
        """A request that names a value refines a search just made. A bare one starts afresh."""
        query, heard = self._query(self.read(turn, Progress()), Progress(), request=True)
        earlier = self.progress(turn) if (heard or query) and self._is_recent(turn) else None
        progress = replace(progress or earlier or Progress(), failures=0)
        progress.extra.pop("invited", None)
        if self._is_invited(turn):
            progress.extra.update(shown=True, invited=True)
        return self._answer(turn, progress, heard, query, "started")

    def _query(
        self, said: Utterance, progress: Progress, request: bool = False
    ) -> tuple[Query, Heard]:
        heard = self.hear(said, progress, request)
        query = self._queries.read(said, self._results.listed(progress))
        asks = said.turn.question or said.is_wish or query.columns
        changes = heard or query.another or query.shift or said.has(said.english.corrections)
        if asks and not changes and self._results.current(progress):
            query.columns += heard.named
        return query, heard

    def react(self, turn: Turn, progress: Progress) -> Move | None:
        said = self.read(turn, progress)
        query, heard = self._query(said, progress)
        strange = len(said.strange(said.everything, heard.explained))
        is_showing, repair = progress.stage is Stage.SHOWING, self.repair(said, progress)
        if repair in (Repair.CANCEL, Repair.RESTART) and not query:
            return super().react(turn, progress)
        if strange and self.is_for_another(turn):
            return None
        tolerated = 3 if self._is_pointed(query) else int(bool(heard) or said.has(self._nouns))
        is_listed = query.row in self._results.listed(progress)
        if (
            query
            and (is_listed or strange <= tolerated)
            and (is_showing or not repair or query.columns)
        ):
            return self.moved("asked about the results", self._answer, progress, heard, query)
        if heard or not is_showing:
            return super().react(turn, progress)
        if repair is Repair.OPTIONS:
            several = Query(several=True)
            return self.moved("asked for options", self._answer, progress, heard, several)
        if not strange and (move := self.staged(said, progress, heard)):
            return move
        return Move("a new search", self.start, score=0.85) if self.is_requested(turn) else None

    def staged(self, said: Utterance, progress: Progress, heard: Heard) -> Move | None:
        if move := super().staged(said, progress, heard):
            return move
        turn, phrases, verdict = said.turn, self._queries.phrases, agreement(said)
        thanks = turn.has(Act.THANKS, Act.CLOSING) and "yes" not in said.words
        if said.has(phrases.finished) or (thanks and not said.strange(said.everything)):
            return self.moved("finished", self._finish, progress, "welcome" if thanks else "left")
        if progress.stage is Stage.ASKING and verdict is False and progress.asked:
            return self.moved(
                "no preference", self.took, progress, Heard.indifferent(progress.asked)
            )
        if progress.stage is not Stage.SHOWING:
            return None
        if said.has(phrases.accept) and verdict is not False and self._results.current(progress):
            progress.extra["settled"] = True
            return self.moved("accepted", self._finish, progress, "accepted")
        if verdict is False and progress.extra.get("yes") == "pick":
            return self.moved("another", self._answer, progress, heard, Query(another=True))
        if verdict is False:
            return self.moved("declined", self._finish, progress, "left")
        if verdict or said.has(said.english.indifference):
            return self.moved("agreed", self._results.agreed, progress)
        return None

    # Speaking

    def next_slot(self, turn: Turn, progress: Progress) -> Slot | None:
        """Ask only while it helps: many rows are left, and they differ in that column."""
        rows = self._results.matching(progress)
        if len(rows) <= _FEW_ENOUGH or progress.extra.get("shown"):
            return None
        return next(
            (
                s
                for s in self._slots
                if progress.lacks(s) and len(self._results.table.values(s.name, rows)) > 1
            ),
            None,
        )

    def worded(self, turn: Turn, words: str, **values: object) -> str:
        if turn.has_line(words):
            return turn.line(words)
        slot = next(slot for slot in self._slots if slot.question == words)
        return self.line(turn, "ask", label=slot.title)

    def hint(self, turn: Turn, progress: Progress) -> str | None:
        if slot := self.asked(turn, progress):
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
