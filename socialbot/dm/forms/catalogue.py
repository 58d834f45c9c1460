"""A search's table with all that is known of it: its slots, its scales and its words."""

from collections import Counter
from collections.abc import Sequence

from socialbot.content import Content, line_of, read_yaml
from socialbot.dm.forms.columns import Column, ColumnChoice, SearchEnglish, TableWords
from socialbot.dm.forms.english import Phrases, plain, read_english
from socialbot.dm.forms.scales import Scale
from socialbot.dm.forms.slots import Slot
from socialbot.dm.forms.table import Row, Table
from socialbot.errors import ContentError, did_you_mean
from socialbot.nlu.lexicon import is_known


class Catalogue:
    """`searched` columns are asked for. A measure among the `details` takes limits unasked."""

    def __init__(
        self, content: Content, name: str, table: Table, title: str,
        searched: Sequence[str], details: Sequence[str], examples: Sequence[str],
    ) -> None:  # fmt: skip
        self.title, self.searched, self.details = title, searched, details
        self.table = Table([self._tidied(row) for row in table.rows if row[title]])
        self.phrases = read_yaml(content.file("knowledge/tasks/search.yml"), SearchEnglish)
        path = content.file(f"knowledge/tasks/{name}.yml")
        self.words = read_yaml(path, TableWords) if path.exists() else TableWords()
        self.columns = {n: self.words.columns.get(n, Column()) for n in (*searched, *details)}
        for stray in self.words.columns if content.own(f"knowledge/tasks/{name}.yml") else ():
            if stray not in self.columns:
                problem = f"the search has no column {stray!r}. {did_you_mean(stray, self.columns)}"
                raise ContentError(path, problem, line_of(path, "columns", stray))
        self.scales = {n: scale for n in self.columns if (scale := self._scale(n))}
        self.columns |= {n: scale.column for n, scale in self.scales.items()}
        self.slots = [
            Slot(
                n,
                f"{name}.ask_{n}" if n in searched else "",
                self.scales.get(n) or ColumnChoice(self.table.values(n), column),
                column.label,
                optional=True,
                cues=column.words,
            )
            for n, column in self.columns.items()
            if n in searched or n in self.scales
        ]
        nouns = self.words.nouns or self._nouns_in(name, examples, read_english(content).common)
        self.noun = nouns[0] if nouns else None
        self.nouns = Phrases.of(nouns)

    def label(self, name: str) -> str:
        return self.columns[name].label or name.replace("_", " ")

    def _tidied(self, row: Row) -> Row:
        """A cell typed as "Italian." holds the value Italian."""
        return {**row, **{name: row[name].removesuffix(".") for name in self.searched}}

    def _scale(self, name: str) -> Scale | None:
        """Numbers that have words for their values are a choice, and a code is no measure."""
        column, english = self.columns[name], self.phrases.amounts
        if column.values or not (numbers := self.table.numbers(name)):
            return None
        label = self.label(name)
        own = {*plain(f"{name.replace('_', ' ')} {label}"), *(["price"] if numbers.sign else ())}
        measures = english.measures.items()
        key = next((k for k, it in measures if own & set(it.names)), "")
        is_worded = column.lower or column.higher or column.lowest or column.highest or column.units
        if not (name in self.searched or key or numbers.unit or is_worded):
            return None
        general = {
            field: tuple(f"{word} {label}" for word in words)
            for field, words in english.any_column
            if words
        }
        unit = numbers.unit.removesuffix("s")
        general["units"] = (unit, f"{unit}s") if unit else ()
        column = column.joined(Column.model_validate(general))
        if not key:
            return Scale(numbers, column)
        measure = english.measures[key]
        return Scale(numbers, column.joined(measure), key, measure.is_budget)

    def _nouns_in(self, name: str, examples: Sequence[str], common: frozenset[str]) -> list[str]:
        """What a row is called: a word that several examples end in, or the search's own name."""
        ends = Counter(_singular(word) for example in examples for word in plain(example)[-1:])
        used = {_singular(word) for example in examples for word in plain(example)}
        named = [word for word in map(_singular, plain(name.replace("_", " "))) if word in used]
        nouns = [*named[-1:], *(word for word, count in ends.most_common() if count > 1)]
        nouns = [word for word in nouns or list(ends)[:1] if word not in common]
        return [
            form for word in nouns for form in (word, f"{word}s", f"{word}es", f"{word[:-1]}ies")
        ]


def _singular(word: str) -> str:
    for ending, stem in (
        ("ies", "y"),
        ("sses", "ss"),
        ("shes", "sh"),
        ("ches", "ch"),
        ("xes", "x"),
    ):
        if word.endswith(ending) and not is_known(word[:-1]):
            return word.removesuffix(ending) + stem
    return word if word.endswith(("ss", "us")) else word.removesuffix("s")
