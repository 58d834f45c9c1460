"""What a user may ask of a search's results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from socialbot.dm.forms.amounts import Amounts
from socialbot.dm.forms.catalogue import Catalogue
from socialbot.dm.forms.english import English, Phrases, plain
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import Found, position
from socialbot.dm.forms.naming import Names
from socialbot.dm.forms.utterance import Utterance
from socialbot.nlu.lexicon import is_known


@dataclass
class Query:
    """What one turn asks about the results, apart from any new constraints."""

    columns: list[str] = field(default_factory=list)
    row: int | None = None
    """The row that the user names, or picks by its place."""
    namesakes: list[int] = field(default_factory=list)
    """All the rows that a part of a name fits, such as a make. `row` is the first."""
    shift: tuple[str, int] | None = None
    """An ordered column and a direction: "cheaper" is (pricerange, -1)."""
    utmost: bool = False
    """The shift goes all the way: "the cheapest"."""
    bounds: dict[str, Found] = field(default_factory=dict)
    """Limits on columns of numbers. These are constraints, and so ask nothing."""
    another: bool = False
    several: bool = False
    taken: set[int] = field(default_factory=set)
    """The words that all this accounts for."""

    def pick(self, said: Utterance, row: int, span: Sequence[int]) -> None:
        """ "Not Jade Kettle" asks for another."""
        self.taken.update(span)
        if said.follows(span[0], said.english.negations):
            self.another = True
        else:
            self.row = row

    def __bool__(self) -> bool:
        return (
            bool(self.columns or self.shift or self.another or self.several) or self.row is not None
        )


class Queries:
    """With `in_part`, a word of its name picks a row even if that has not been listed."""

    def __init__(self, catalogue: Catalogue, english: English, in_part: bool) -> None:
        self.phrases, self._nouns = catalogue.phrases, catalogue.nouns
        self._table, self._title, self._details = (
            catalogue.table,
            catalogue.title,
            catalogue.details,
        )
        self._english, self._in_part = english, in_part
        self._searched = {slot.name for slot in catalogue.slots}
        self._amounts = (
            Amounts(catalogue.scales, catalogue.phrases.amounts) if catalogue.scales else None
        )
        columns = catalogue.columns.items()
        self._asks = Phrases(
            (phrase, name)
            for name, column in columns
            for phrase in (*column.asks, *((name, *column.words) if name in self._details else ()))
        )
        self._utmost = Phrases.of(p for _, it in columns for p in (*it.lowest, *it.highest))
        self._shifts = Phrases(
            (phrase, f"{step} {name}")
            for name, it in columns
            for step, phrases in ((-1, it.lower + it.lowest), (1, it.higher + it.highest))
            for phrase in phrases
        )

    @property
    def vocabulary(self) -> frozenset[str]:
        it = self.phrases
        general = [it.another, it.several, it.details, it.checks, it.accept, it.finished]
        general += [self._shifts, *([it.stocks] if self._in_part else ())]
        amounts = self._amounts.vocabulary if self._amounts else ()
        return self._asks.words.union(amounts, *(phrases.words for phrases in general))

    @cached_property
    def _rows_by_word(self) -> dict[str, set[int]]:
        rows: dict[str, set[int]] = {}
        for n, row in enumerate(self._table.rows):
            for word in plain(row[self._title]):
                rows.setdefault(word, set()).add(n)
        return rows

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

    def read(self, said: Utterance, listed: Sequence[int], asked: str | None = None) -> Query:
        query = Query()
        for match in self.names.find(said.typed):
            if any(said.typed[n] not in self._english.common for n in match.span):
                query.pick(said, int(match.meaning), match.span)
        if self._amounts:
            query.bounds, query.taken = self._amounts.read(said, asked, query.taken)
        if query.row is None and listed:
            self._name_among(said, query, listed)
        if query.row is None and self._in_part:
            self._name_in_part(said, query, is_open=bool(listed))
        for match in said.find(self._shifts):
            if query.taken.isdisjoint(match.span):
                step, column = match.meaning.split(" ", 1)
                query.shift = column, int(step)
                query.utmost = any(it.span == match.span for it in said.find(self._utmost))
                query.taken.update(match.span)
        for match in said.find(self._asks):
            is_waived = match.meaning in self._searched and (
                said.follows(match.span.start, said.english.any)
                or said.has(said.english.indifference)
            )
            if query.taken.isdisjoint(match.span) and not is_waived:
                query.columns.append(match.meaning)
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
        is_refused = query.another and query.row is None
        query.another = is_refused or said.has(self.phrases.another)
        return query

    def _name_among(self, said: Utterance, query: Query, listed: Sequence[int]) -> None:
        """A row that was just listed may be misheard, or shortened."""
        if not (strange := said.strange(said.everything, query.taken)):
            return
        titles = [self._table.rows[n][self._title] for n in listed]
        names = Names(titles)
        place = names.misheard(said)
        if not place or place[0].start in query.taken:
            if not (place := names.shortened(said, strange)):
                return
            span, initials = place[0], {word[0] for word in plain(titles[place[1]])[1:]}
            if span.stop in strange and said.words[span.stop][0] in initials:
                place = range(span.start, span.stop + 1), place[1]  # the rest of it was misheard
            if said.strange(said.clause(span.start), {*place[0], *query.taken}):
                return
        query.pick(said, listed[place[1]], place[0])

    def _name_in_part(self, said: Utterance, query: Query, is_open: bool) -> None:
        """An everyday word is a name only where a row is being asked for."""
        strange, index = said.strange(said.everything, query.taken), self._rows_by_word
        words = [said.typed[n] for n in strange]
        fitting = [index.get(word) or index.get(word.removesuffix("s"), set()) for word in words]
        if not any(map(str.isalpha, words)) or not (rows := set.intersection(*fitting)):
            return
        signs = (self.phrases.stocks, self._nouns, self._asks)
        if not (is_open or any(map(said.has, signs)) or not all(map(is_known, words))):
            return
        query.pick(said, min(rows), strange)
        query.namesakes = [] if query.row is None else sorted(rows)

    def checked(self, said: Utterance, heard: Heard) -> list[str]:
        """The columns that "is it expensive?" asks about. Its value is no constraint."""
        clauses = (said.clause(match.span.start) for match in said.find(self.phrases.checks))
        inside = {n for clause in clauses for n in clause}
        return [name for name, span in heard.spans.items() if span.start in inside]
