"""What a user may ask of a search's results, and the words for one table's columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import BaseModel

from socialbot.dm.forms.english import English, Listed, Listening, Phrases, plain
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import Choice, Found, position
from socialbot.dm.forms.naming import Names
from socialbot.dm.forms.table import Table
from socialbot.dm.forms.utterance import Utterance
from socialbot.nlu.lexicon import is_known

_LONGEST_UNLISTED = 3


class SearchEnglish(BaseModel, defer_build=True):
    """`knowledge/tasks/search.yml`."""

    another: Listening
    several: Listening
    details: Listening
    checks: Listening
    accept: Listening
    finished: Listening
    musings: Listening


class Column(BaseModel, extra="forbid", defer_build=True):
    label: str = ""
    words: Listed = ()
    """They speak of this column."""
    asks: Listed = ()
    """They ask for it although they hold a value, as "how expensive" does."""
    values: Mapping[str, Listed] = {}
    """Values to recognise even if no row has them, each with other words for it."""
    follows: Listed = ()
    """Any unknown word before one of these is a value, as in "klingon food"."""
    order: Listed = ()
    lower: Listed = ()
    higher: Listed = ()


class TableWords(BaseModel, extra="forbid", defer_build=True):
    """`knowledge/tasks/<the search's name>.yml`, which is optional."""

    nouns: Listed = ()
    """What a row is called. A wish that holds one of these starts the search."""
    words: Listed = ()
    """More words that belong to this search."""
    columns: Mapping[str, Column] = {}


class ColumnChoice(Choice):
    """A column's values. The table's own spelling wins over a synonym of it."""

    def __init__(self, present: Sequence[str], column: Column) -> None:
        others: dict[str, list[str]] = {}
        own = {plain(value): value for value in present}
        for value, synonyms in column.values.items():
            spelt = next((own[key] for w in (value, *synonyms) if (key := plain(w)) in own), value)
            spelt = spelt if plain(spelt) not in map(plain, column.values) else value
            others.setdefault(spelt, []).extend((value, *synonyms))
        super().__init__(present, others)
        self._follows = Phrases.of(column.follows)

    def find(self, said: Utterance, asked: bool, current: object) -> Iterator[Found]:
        found = list(super().find(said, False, None))
        yield from found
        listed = {n for each in found for n in each.span}
        for match in said.find(self._follows):
            stop = start = match.span.start
            clause = said.clause(stop)
            while (
                start > clause.start
                and said.strange([start - 1])
                and said.words[start - 1].isalpha()
            ):
                start -= 1
            if start - 1 in listed or stop in listed or not 0 < stop - start <= _LONGEST_UNLISTED:
                continue
            if asked or said.is_wish or not start:
                yield Found(range(start, stop), " ".join(said.words[start:stop]))


@dataclass
class Query:
    """What one turn asks about the results, apart from any new constraints."""

    columns: list[str] = field(default_factory=list)
    row: int | None = None
    """The row that the user names, or picks by its place."""
    shift: tuple[str, int] | None = None
    """An ordered column and a direction: "cheaper" is (pricerange, -1)."""
    another: bool = False
    several: bool = False
    taken: set[int] = field(default_factory=set)
    """The words that all this accounts for."""

    def __bool__(self) -> bool:
        return (
            bool(self.columns or self.shift or self.another or self.several) or self.row is not None
        )


class Queries:
    def __init__(
        self, table: Table, title: str, details: Sequence[str], columns: Mapping[str, Column],
        english: English, phrases: SearchEnglish,
    ) -> None:  # fmt: skip
        self.phrases = phrases
        self._table, self._title, self._details, self._english = table, title, details, english
        self._asks = Phrases(
            (phrase, name)
            for name, column in columns.items()
            for phrase in (*column.asks, *((name, *column.words) if name in details else ()))
        )
        self._shifts = Phrases(
            (phrase, f"{step} {name}")
            for name, column in columns.items()
            for step, phrases in ((-1, column.lower), (1, column.higher))
            for phrase in phrases
        )

    @property
    def vocabulary(self) -> frozenset[str]:
        general = (phrases.words for name, phrases in self.phrases if name != "musings")
        return self._asks.words.union(self._shifts.words, *general)

    @cached_property
    def names(self) -> Phrases:
        """Each row's title, also without its "the". One that is an everyday word is left out."""
        titles = ((row[self._title], str(n)) for n, row in enumerate(self._table.rows))
        forms = ((t, n) for title, n in titles for t in (title, title.lower().removeprefix("the ")))
        return Phrases(
            (title, n) for title, n in forms if " " in title or not is_known(title.lower())
        )

    def asks_for_column(self, said: Utterance) -> bool:
        return said.has(self._asks) or said.has(self.phrases.details)

    def read(self, said: Utterance, listed: Sequence[int]) -> Query:
        query = Query()
        for match in self.names.find(said.typed):
            if any(said.typed[n] not in self._english.common for n in match.span):
                query.row = int(match.meaning)
                query.taken.update(match.span)
        if query.row is None and listed and (strange := said.strange(said.everything)):
            names = Names([self._table.rows[n][self._title] for n in listed])
            if not (place := names.misheard(said)) and (place := names.shortened(said, strange)):
                place = None if said.strange(said.clause(place[0].start), place[0]) else place
            if place:
                query.row = listed[place[1]]
                query.taken.update(place[0])
        is_refused = query.row is not None and said.follows(
            min(query.taken), said.english.negations
        )
        is_refused = is_refused and len(query.taken) == max(query.taken) - min(query.taken) + 1
        for match in said.find(self._asks):
            if query.taken.isdisjoint(match.span):
                query.columns.append(match.meaning)
                query.taken.update(match.span)
        for match in said.find(self._shifts):
            step, column = match.meaning.split(" ", 1)
            query.shift = column, int(step)
            query.taken.update(match.span)
        place = position(said, len(listed)) if query.row is None else None
        if place and (
            len(said.words) == len(place[0])
            or said.words[place[0].start - 1] == "the"
            or len(place[0]) > 1
        ):
            query.row = listed[place[1]]
            query.taken.update(place[0])
        if not query.columns and said.has(self.phrases.details):
            query.columns = list(self._details)
        query.several = said.has(self.phrases.several)
        query.another = is_refused or said.has(self.phrases.another)
        query.row = None if is_refused else query.row
        return query

    def checked(self, said: Utterance, heard: Heard) -> list[str]:
        """The columns that "is it expensive?" asks about. Its value is no constraint."""
        clauses = (said.clause(match.span.start) for match in said.find(self.phrases.checks))
        inside = {n for clause in clauses for n in clause}
        return [name for name, span in heard.spans.items() if span.start in inside]
