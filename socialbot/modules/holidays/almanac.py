"""When holidays fall: `knowledge/holidays.csv`, and the `holidays` library for those that move."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from pydantic import TypeAdapter, ValidationError

from socialbot import Content, ContentError, read_table, words
from socialbot.modules.subject import phrases_in, says

log = logging.getLogger(__name__)

_DAY = timedelta(days=1)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass(frozen=True)
class Holiday:
    name: str
    aliases: str = ""
    date: str = ""
    """Month and day. With `weekday`, the earliest date on which it can fall."""
    weekday: str = ""
    calendar: str = ""
    """Instead of `date`: a country, and how the name starts in its calendar in the library."""
    shift: int = 0
    days: int = 1
    countries: str = ""
    """Where the row holds. For each name, the first row that holds is used."""
    known: str = ""
    """If filled, the bot may mention the day unasked, wherever it is."""
    caveat: str = ""
    point: str = ""
    """The talking point that suits it."""
    remark: str = ""

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Occasion:
    holiday: Holiday
    day: date
    is_public: bool = False


class Almanac:
    def __init__(self, content: Content, country: str | None) -> None:
        self.country = (country or "").upper()
        self._by_name: dict[str, Holiday] = {}
        path, shape = content.file("knowledge/holidays.csv"), TypeAdapter(Holiday)
        for row in read_table(path, ["name", "date"]):
            try:
                holiday = shape.validate_python({k: v for k, v in row.items() if v})
                if not holiday.calendar:
                    _fixed(holiday, 2001)
            except (ValidationError, ValueError):
                problem = f"{row['name']}: give a date such as 12-25, or a calendar."
                raise ContentError(path, problem) from None
            if not holiday.countries or self.country in holiday.countries.split("|"):
                for name in (holiday.name.removeprefix("the "), *holiday.aliases.split("|")):
                    self._by_name.setdefault(_key(name), holiday)
        self._by_name.pop("", None)
        self.holidays = list(dict.fromkeys(self._by_name.values()))

    def named_in(self, text: str) -> Holiday | None:
        """The longest name wins, so "Chinese New Year" is not New Year's Day."""
        return self._by_name.get(self._name_in(text))

    def first_in(self, parts: Iterable[str]) -> Holiday | None:
        """The one in the earliest sentence: Easter, in "Easter. It beats Christmas"."""
        return next(filter(None, map(self.named_in, parts)), None)

    def masked(self, text: str) -> str:
        """With Easter standing in for whichever holiday it names."""
        name = self._name_in(text)
        return _key(text).replace(name, "easter") if name else text

    def _name_in(self, text: str) -> str:
        return max(phrases_in(text, self._by_name), key=len, default="")

    def public_named_in(self, text: str, today: date) -> Holiday | None:
        """One that only the country's own calendar has, such as its Independence Day."""
        named = (o.holiday for o in self._public(today.year) if says(text, [_key(o.holiday.name)]))
        return max(named, key=lambda holiday: len(holiday.name), default=None)

    def dates(self, holiday: Holiday, year: int) -> list[date]:
        """Its first days, from the year before to the year after. A calendar may run out."""
        if holiday.date:
            return [_fixed(holiday, each) for each in (year - 1, year, year + 1)]
        country, _, name = holiday.calendar.partition(": ")
        found = {
            day for day, each in _listed(country, year, True) if f"{each} ".startswith(name + " ")
        }
        return sorted(day + holiday.shift * _DAY for day in found if day - _DAY not in found)

    def around(self, today: date) -> list[Occasion]:
        """The country's public holidays and the widely known ones, in order."""
        public = list(self._public(today.year))
        taken = {(each.holiday.name, each.day) for each in public}
        known = [
            Occasion(holiday, day)
            for holiday in self.holidays
            if holiday.known
            for day in self.dates(holiday, today.year)
            if (holiday.name, day) not in taken
        ]
        return sorted([*public, *known], key=lambda occasion: occasion.day)

    def has_calendar(self, today: date) -> bool:
        return any(self._public(today.year))

    def _public(self, year: int) -> Iterator[Occasion]:
        for day, name in _listed(self.country, year, False) if self.country else ():
            own = Holiday(name, calendar=f"{self.country}: {name}")
            holiday = self._by_name.get(_key(name), own)
            is_same = not holiday.date or day == _fixed(holiday, day.year)
            yield Occasion(holiday if is_same else own, day, is_public=True)


def _fixed(holiday: Holiday, year: int) -> date:
    day = date.fromisoformat(f"{year:04}-{holiday.date}")
    if not holiday.weekday:
        return day
    return day + (_WEEKDAYS.index(holiday.weekday.lower()) - day.weekday()) % 7 * _DAY


@lru_cache(maxsize=64)
def _listed(country: str, year: int, optional_too: bool) -> list[tuple[date, str]]:
    from holidays import country_holidays

    try:
        kinds = country_holidays(country).supported_categories if optional_too else None
        calendar = country_holidays(
            country,
            years=range(year - 1, year + 2),
            language="en_US",
            observed=not optional_too,
            categories=kinds,
        )
    except NotImplementedError:
        log.warning("The `country` setting, %s, has no calendar of public holidays.", country)
        return []
    return [(day, name) for day in sorted(calendar) for name in calendar.get_list(day)]


def _key(name: str) -> str:
    return " ".join(words(name))
