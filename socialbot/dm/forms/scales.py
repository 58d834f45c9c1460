"""A column of numbers, and limits on it. A limit is text, such as "<400" or ">=2018 <=2020"."""

import operator
import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from socialbot.dm.forms.columns import Column
from socialbot.dm.forms.kinds import Kind, Wording
from socialbot.dm.forms.table import Numbers
from socialbot.dm.turn import Turn

_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "": operator.eq}


def limit(comparison: str, number: float) -> str:
    return f"{comparison}{np.format_float_positional(number, 6, trim='-')}"


def conditions(limits: JsonValue) -> list[tuple[str, float]]:
    return [(test, float(n)) for test, n in re.findall(r"([<>]=?)?(-?\d+(?:\.\d+)?)", str(limits))]


@dataclass(frozen=True, eq=False)
class Scale(Kind):
    """It finds nothing itself, since only `Amounts` can tell which column a number is for."""

    numbers: Numbers
    column: Column
    measure: str = ""
    """What it measures, if that is one of the `measures` of `knowledge/tasks/search.yml`."""
    is_budget: bool = False

    expecting = ("number",)

    @property
    def ends(self) -> tuple[float, float]:
        return float(np.nanmin(self.numbers.cells)), float(np.nanmax(self.numbers.cells))

    def within(self, limits: JsonValue) -> NDArray[np.bool_]:
        fits = np.ones(len(self.numbers.cells), dtype=bool)
        for test, number in conditions(limits):
            fits &= _TESTS[test](self.numbers.cells, number)
        return fits

    def merge(self, old: JsonValue, new: JsonValue) -> JsonValue:
        """ "Under 400" keeps an earlier "over 200", as long as there is room between them."""
        given = conditions(new)
        if len(given) != 1 or not given[0][0]:
            return new
        [(test, number)] = given
        kept = [
            c
            for c in conditions(old)
            if c[0][:1] not in ("", test[0]) and _TESTS[test[0]](c[1], number)
        ]
        return " ".join(limit(*each) for each in sorted([*kept, *given], reverse=True))

    def amount(self, number: float) -> str:
        sign, unit = self.numbers.sign, self.numbers.unit
        figure = f"{number:.2f}" if sign and number % 1 else limit("", number)
        return f"{sign}{figure} {unit}".strip()

    def worded(self, limits: JsonValue, line: Wording) -> str:
        given = conditions(limits)
        return line(
            "limits", tests=[test for test, _ in given], amounts=[self.amount(n) for _, n in given]
        )

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        low, high = self.ends
        return line("hint_amount", low=self.amount(low), high=self.amount(high))
