"""The words for a table's columns, and for searches in general."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from socialbot.dm.forms.english import Listed, Listening, Phrases, plain
from socialbot.dm.forms.kinds import Choice, Found
from socialbot.dm.forms.utterance import Utterance

_LONGEST_UNLISTED = 3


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
    lowest: Listed = ()
    highest: Listed = ()
    units: Listed = ()
    """They follow a number of this column, as "quid" does."""

    def joined(self, other: "Column") -> "Column":
        lists = ("asks", "lower", "higher", "lowest", "highest", "units")
        return self.model_copy(update={n: getattr(self, n) + getattr(other, n) for n in lists})


class Measure(Column, extra="forbid", defer_build=True):
    """Words for any column of numbers that has one of these names."""

    names: Listed
    is_budget: bool = False
    """A bare amount is the most that will do."""


class AmountEnglish(BaseModel, defer_build=True):
    before: Mapping[str, Listed]
    after: Mapping[str, Listed]
    than: Listening
    ranges: Listening
    words: Listening
    any_column: Column
    measures: Mapping[str, Measure]


class SearchEnglish(BaseModel, defer_build=True):
    """`knowledge/tasks/search.yml`."""

    another: Listening
    several: Listening
    details: Listening
    checks: Listening
    accept: Listening
    finished: Listening
    musings: Listening
    stocks: Listening
    amounts: AmountEnglish
    adjectives: Listed
    places: Listed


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
