"""Which rows fit a search so far, and which of them the user has been told of."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from socialbot.dm.forms.catalogue import Catalogue
from socialbot.dm.forms.kinds import DONTCARE
from socialbot.dm.forms.slots import Progress
from socialbot.dm.forms.table import Positions, Row, Table

SEEN = 50


@dataclass(frozen=True)
class Shortlist:
    """In `progress.extra`, `listed` are the rows last named, `seen` those described, the current
    one last, and `sorted` is a column with the end that comes first: -1 for the lowest."""

    catalogue: Catalogue

    @property
    def table(self) -> Table:
        return self.catalogue.table

    def matching(self, progress: Progress, **instead: Collection[str] | None) -> Positions:
        """`instead` replaces a column's constraint with these values, or with none."""
        given = {s.name: progress.values.get(s.name, DONTCARE) for s in self.catalogue.slots}
        wanted = {name: [str(value)] for name, value in given.items() if value != DONTCARE}
        unwanted = {
            n: list(map(str, progress.refused.get(n, ()))) for n in given if n not in instead
        }
        both: dict[str, Collection[str] | None] = {**wanted, **instead}
        scales = self.catalogue.scales
        limits = {name: both.pop(name, None) or () for name in scales}
        rows = self.table.find({n: v for n, v in both.items() if v is not None}, unwanted)
        for name, each in limits.items():
            rows = rows[scales[name].within(" ".join(each))[rows]]
        match progress.extra.get("sorted"):
            case [str(name), int(step)] if name in scales:
                return rows[np.argsort(-step * scales[name].numbers.cells[rows], kind="stable")]
        return rows

    def listed(self, progress: Progress) -> list[int]:
        return self._rows(progress, "listed")

    def current(self, progress: Progress) -> Row | None:
        seen = self._rows(progress, "seen")
        return self.table.rows[seen[-1]] if seen else None

    def reset(self, progress: Progress) -> None:
        for key in ("listed", "seen", "told"):
            progress.extra.pop(key, None)

    def _see(self, progress: Progress, row: int) -> None:
        seen = [n for n in self._rows(progress, "seen") if n != row]
        progress.extra["seen"] = [*seen[1 - SEEN :], row]
        progress.extra["title"] = self.table.rows[row][self.catalogue.title]

    def _rows(self, progress: Progress, key: str) -> list[int]:
        """Nothing, if the table has changed under the saved positions."""
        seen, saved = progress.extra.get("seen"), progress.extra.get(key)
        if not isinstance(seen, list) or not isinstance(saved, list):
            return []
        rows, last = self.table.rows, int(str(seen[-1]))
        if last >= len(rows) or rows[last][self.catalogue.title] != progress.extra.get("title"):
            return []
        return [n for n in saved if isinstance(n, int) and n < len(rows)]
