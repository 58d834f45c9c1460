"""A table to search: the rows of a CSV file, a JSON file or an SQL query."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import create_engine, make_url, text
from sqlalchemy.exc import SQLAlchemyError

from socialbot.content import read_table, read_text
from socialbot.errors import ContentError

Row: TypeAlias = Mapping[str, str]
Positions: TypeAlias = NDArray[np.intp]

_AMOUNT = re.compile(r"([£$€]?) ?(-?(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.\d+)?) ?([^\d\s]*)")
_MOSTLY = 0.75
_SAMPLE = 100


class Numbers(NamedTuple):
    """A column of amounts, such as "£1,200" or "3 miles"."""

    cells: NDArray[np.float64]
    """NaN where a row has none."""
    sign: str
    unit: str


class Table:
    """Every cell is text, and may be empty. Values are compared in lower case."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self._columns: dict[str, tuple[dict[str, int], NDArray[np.int32]]] = {}

    @classmethod
    def read(cls, path: Path, columns: Sequence[str]) -> "Table":
        """A .csv, .json or .jsonl file that has these columns. It is read again once it changes."""
        try:
            stat = path.stat()
        except OSError as error:
            raise ContentError(path, f"cannot be read ({error.strerror}).") from None
        return _read(path, tuple(columns), (stat.st_mtime_ns, stat.st_size))

    @classmethod
    def query(cls, url: str, sql: str, columns: Sequence[str]) -> "Table":
        """The result of one query on the database at this SQLAlchemy URL."""
        source = "the search's database"
        try:
            address = make_url(url)
            source = address.render_as_string(hide_password=True)
            if address.get_backend_name() == "sqlite" and not Path(address.database or "").exists():
                raise ContentError(source, "there is no such database file.")
            engine = create_engine(address)
            try:
                with engine.connect() as connection:
                    records = [dict(row) for row in connection.execute(text(sql)).mappings()]
            finally:
                engine.dispose()
        except (SQLAlchemyError, ImportError) as error:
            raise ContentError(
                source, f"the query failed: {getattr(error, 'orig', error)}"
            ) from None
        return cls(_as_text(source, records, columns))

    def find(
        self, wanted: Mapping[str, Collection[str]], unwanted: Mapping[str, Collection[str]]
    ) -> Positions:
        """The rows that hold a wanted value in each of those columns, and no unwanted one."""
        fits = np.ones(len(self.rows), dtype=bool)
        for values, is_wanted in ((wanted, True), (unwanted, False)):
            for column, listed in values.items():
                numbers, cells = self._column(column)
                allowed = np.full(len(numbers), not is_wanted)
                allowed[[numbers[value] for value in listed if value in numbers]] = is_wanted
                fits &= allowed[cells]
        return np.flatnonzero(fits)

    def values(self, column: str, rows: Positions | None = None) -> list[str]:
        """The different values of a column, in these rows or in all, the commonest first."""
        numbers, cells = self._column(column)
        counts = np.bincount(cells if rows is None else cells[rows], minlength=len(numbers))
        names = list(numbers)
        return [names[n] for n in np.argsort(-counts, kind="stable") if counts[n] and names[n]]

    def numbers(self, column: str) -> Numbers | None:
        """None unless most cells are amounts in one unit. The rest, such as "ask us", are NaN."""
        sample = list(islice(filter(None, (row[column] for row in self.rows)), _SAMPLE))
        if not sample or sum(bool(_AMOUNT.fullmatch(it)) for it in sample) < _MOSTLY * len(sample):
            return None
        texts, cells = self._column(column)
        found = [_AMOUNT.fullmatch(text) for text in texts]
        marks = Counter((it[1], it[3]) for it in found if it and (it[1] or it[3]))
        if len({(sign, unit.removesuffix("s")) for sign, unit in marks}) > 1:
            return None
        amounts = np.array([float(it[2].replace(",", "")) if it else np.nan for it in found])
        return Numbers(amounts[cells], *max(marks, key=marks.__getitem__, default=("", "")))

    def _column(self, column: str) -> tuple[dict[str, int], NDArray[np.int32]]:
        if column not in self._columns:
            numbers: dict[str, int] = {}
            cells = [numbers.setdefault(row[column].lower(), len(numbers)) for row in self.rows]
            self._columns[column] = numbers, np.array(cells, dtype=np.int32)
        return self._columns[column]


@lru_cache(maxsize=8)
def _read(path: Path, columns: tuple[str, ...], _version: tuple[int, int]) -> Table:
    suffix = path.suffix.lower()
    if suffix not in (".json", ".jsonl"):
        return Table(read_table(path, columns))
    whole = read_text(path)
    records: list[object] = []
    for before, part in enumerate(whole.split("\n") if suffix == ".jsonl" else [whole]):
        try:
            parsed = json.loads(part) if part.strip() else []
        except json.JSONDecodeError as error:
            raise ContentError(
                path, f"not valid JSON: {error.msg}.", before + error.lineno
            ) from None
        except RecursionError:
            raise ContentError(path, "this is nested too deeply to be a table.") from None
        records += parsed if isinstance(parsed, list) else [parsed]
    return Table(_as_text(path, records, columns))


def _as_text(source: Path | str, records: Iterable[object], columns: Sequence[str]) -> list[Row]:
    rows = []
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise ContentError(source, f"item {number} must be an object, one for each row.")
        rows.append({str(name).lower(): _cell(value) for name, value in record.items()})
    if rows and (missing := [c for c in columns if not any(c in row for row in rows)]):
        problem = f"missing column: {', '.join(missing)}. The rows must have: {', '.join(columns)}."
        raise ContentError(source, problem)
    return [dict.fromkeys(columns, "") | row for row in rows]


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else " ".join(str(value).split())
