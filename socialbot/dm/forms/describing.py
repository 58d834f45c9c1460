"""How a search puts a row, and what the user wanted, into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from string import capwords

from pydantic import JsonValue

from socialbot.dm.forms.answering import Answering
from socialbot.dm.forms.english import plain
from socialbot.dm.forms.shortlist import Shortlist
from socialbot.dm.forms.slots import Progress
from socialbot.dm.forms.table import Row
from socialbot.dm.turn import Turn


@dataclass(frozen=True)
class Describing(Shortlist):
    task: Answering

    def value(self, turn: Turn, name: str, value: str) -> str:
        """A value or a limit that the user gave."""
        if scale := self.catalogue.scales.get(name):
            return scale.worded(value, partial(self._line, turn))
        key = f"value_{name}"
        return self._line(turn, key, value=value) if self._is_reworded(turn, key) else value

    def _describe(self, turn: Turn, progress: Progress, key: str) -> str:
        """A detail is told too, once the user has limited it or sorted by it."""
        row, order = self.current(progress) or {}, progress.extra.get("sorted")
        told = [
            *self.catalogue.searched,
            *progress.values,
            *(order if isinstance(order, list) else ()),
        ]
        values = {name: row[name] for name in self.catalogue.columns if name in told and row[name]}
        what = self._phrase(turn, "described", values)
        return self._line(turn, key, name=self._titled(row), what=what)

    def _wanted(self, turn: Turn, values: Mapping[str, JsonValue]) -> str:
        scales = self.catalogue.scales
        said = {
            n: self.value(turn, n, str(v)) if n in scales else str(v) for n, v in values.items()
        }
        return self._phrase(turn, "wanted", said)

    def _phrase(self, turn: Turn, key: str, values: Mapping[str, str]) -> str:
        """ "a red" and "bike" come first, and the other columns follow: "priced at 90"."""
        if self._is_reworded(turn, key):
            return " ".join(self._line(turn, key, row=dict(values)).split())
        catalogue, features, has = self.catalogue, [], []
        adjectives: dict[str, int] = {}
        for name, value in values.items():
            label, scale = catalogue.label(name), catalogue.scales.get(name)
            head = "".join(plain(label)[-1:])
            if head in catalogue.phrases.adjectives and not scale:
                adjectives[value] = catalogue.phrases.adjectives.index(head)
                continue
            sort = scale.measure if scale else "place" if head in catalogue.phrases.places else ""
            if turn.has_line(f"search.feature_{sort}"):
                features.append(self._line(turn, f"feature_{sort}", value=value))
            else:
                has.append(self._line(turn, "has", label=label, value=value, is_number=bool(scale)))
        kinds = " ".join(sorted(adjectives, key=adjectives.__getitem__))
        said = self._line(
            turn,
            key,
            row=dict(values),
            kinds=kinds,
            noun=catalogue.noun,
            features=features,
            has=has,
        )
        return " ".join(said.split())

    def _is_reworded(self, turn: Turn, key: str) -> bool:
        return turn.has_line(f"{self.task.name}.{key}")

    def _name(self, row: int) -> str:
        return self._titled(self.table.rows[row])

    def _titled(self, row: Row) -> str:
        title = row[self.catalogue.title]
        return capwords(title) if title.islower() else title

    def _line(self, turn: Turn, key: str, **values: object) -> str:
        return self.task.line(turn, key, **values)
