"""Numbers, dates and times, as they are spoken and as they are typed."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal

from socialbot.nlu.lexicon import Calendar
from socialbot.nlu.numerals import Numerals, with_digits
from socialbot.nlu.understanding import Entity

_HOUR = r"(?P<hour>2[0-3]|[01]?\d)"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d))?"
_HALF = r"(?: ?(?P<half>[ap])\.? ?m\b| in the (?:morning|afternoon|evening)| at night)"


@dataclass(frozen=True)
class _Scene:
    now: datetime
    half: str | None
    """Whether the turn speaks of the morning (a) or of later (p)."""


_Rule = Callable[[Mapping[str, str], _Scene], list[str]]
"""From a match's groups to its readings, the likeliest first."""


class Values:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._months = _numbered(enumerate(calendar.months, 1))
        self._weekdays = _numbered(enumerate(calendar.weekdays))
        self._ahead = _numbered(calendar.days_ahead.items())
        self._hours = _numbered(calendar.hours.items())
        self._amounts = _numbered(calendar.amounts.items())
        month = f"(?P<month>{_any(self._months)})"
        weekday = f"(?P<weekday>{_any(self._weekdays)})"
        sure_weekday = f"(?P<weekday>{_any(self._weekdays.keys() - calendar.doubtful_weekdays)})"
        on = f"(?:(?:{_any(self._weekdays)}),? )?"
        span = r"(?P<count>\d{1,3}|an?) (?P<unit>day|week|fortnight)s?"
        uncounted = f"(?! (?:{_any(calendar.counted)})\\b)"
        clock = rf"{_HOUR}(?:[:. ](?P<minute>[0-5]\d)| (?:oh|o|0) (?P<single>\d))?"
        today = f"(?P<ahead>{_any(self._ahead)})"
        near = _any(calendar.days_ahead[0])
        # Each rule is: label, whether it applies only when that label is expected, pattern, reader.
        rules: list[tuple[str, bool, str, _Rule]] = [
            ("date", False, r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)", self._on),
            ("date", False, rf"{on}(?:the )?{_DAY} (?:of )?{month}{_YEAR}", self._on),
            ("date", False, rf"{on}{month}\.? (?:the )?{_DAY}(?![:.]\d| ?[ap]m){_YEAR}", self._on),
            ("date", False, r"(?P<a>\d\d?)[/.-](?P<b>\d\d?)[/.-](?P<year>(?:\d\d){1,2})", self._both),
            ("date", False, r"(?<=on )(?P<a>\d\d?)/(?P<b>\d\d?)", self._both),
            ("date", True, r"(?P<a>\d\d?)/(?P<b>\d\d?)", self._both),
            ("date", False, rf"{weekday},? (?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)", self._on),
            ("date", False, rf"(?:(?<=on )|(?<=for ))the {_DAY}(?<!\d)(?! one| time| floor)", self._on),
            ("date", True, rf"(?:the )?{_DAY}(?<!\d)(?! one)", self._on),
            ("date", False, rf"{span} (?:from|after|on) (?:now|{today}|{weekday})", self._relative),
            ("date", False, rf"in {span}(?:'? time)?", self._relative),
            ("date", False, rf"{weekday} (?P<week>next) week", self._relative),
            ("date", False, rf"(?P<week>next) week,? (?:on )?{weekday}", self._relative),
            ("date", False, rf"(?P<which>this coming|this|next|last) {weekday}", self._relative),
            ("date", False, rf"(?<=on ){weekday}", self._relative),
            ("date", False, sure_weekday, self._relative),
            ("date", True, weekday, self._relative),
            ("date", False, today, self._relative),
            ("time", False, r"in (?P<count>\d{1,3}|an?|half an) (?P<unit>hour|min)(?:ute)?s?", _soon),
            (
                "time",
                False,
                rf"(?:a )?(?P<offset>half|quarter|\d\d? minutes|\d\d?(?= past)|(?:(?<=at )|^)(?:5|10|20|25))"
                rf" (?P<way>past|after|to|till|before) {_HOUR}{_HALF}?{uncounted}",
                _clock,
            ),
            ("time", False, rf"(?P<offset>half) {_HOUR}{_HALF}?{uncounted}", _clock),
            ("time", False, rf"{clock}(?: ?o'? ?clock)?{_HALF}", _clock),
            ("time", False, rf"{_HOUR}(?P<minute>[0-5]\d){_HALF}", _clock),
            ("time", False, rf"{_HOUR} ?(?:o'? ?clock|ish)", _clock),
            ("time", False, rf"{_HOUR}[:h](?P<minute>[0-5]\d)", _clock),
            ("time", False, rf"(?:12 )?(?P<named>{_any(self._hours)})", self._named_hour),
            ("time", False, rf"(?:(?<=\bat )|(?<=\bat about )|(?<=\bat around )){clock}{uncounted}", _clock),
            ("time", False, rf"{_HOUR} (?P<minute>15|30|45){uncounted}", _clock),
            ("time", False, rf"(?<!for )(?<!of ){clock}(?= (?:{near}))", _clock),
            ("time", True, rf"(?<!table for )(?<!of ){clock}{uncounted}", _clock),
            ("time", True, rf"{_HOUR}(?P<minute>[0-5]\d)", _clock),
            ("ordinal", False, r"(?<!\ba )(?<!\b1 )(?P<digits>\d{1,9})(?:st|nd|rd|th)", _decimal),
            ("number", False, rf"(?P<amount>{_any(self._amounts)})", self._amount),
            ("number", False, r"(?P<digits>-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)", _decimal),
        ]  # fmt: skip
        self._rules = [
            (
                label,
                if_expected,
                re.compile(rf"(?<!\w)(?<!\d[:.,])(?:{pattern})(?!\w|[:.,]\d)"),
                rule,
            )
            for label, if_expected, pattern, rule in rules
        ]

    def find(self, text: str, expecting: Collection[str], now: datetime) -> Iterator[Entity]:
        numerals = with_digits(text, self._calendar, "number" in expecting or "time" in expecting)
        said = set(re.findall(r"\w+", numerals.text))
        half = "a" if said & self._calendar.before_noon else None
        scene = _Scene(now, "p" if said & self._calendar.after_noon else half)
        taken: set[int] = set()
        found: set[str] = set()
        for label, if_expected, pattern, rule in self._rules:
            if if_expected and (label not in expecting or label in found):
                continue
            if if_expected and label == "time" and "number" in expecting:
                continue
            for match in pattern.finditer(numerals.text):
                if taken.isdisjoint(range(*match.span())):
                    taken.update(range(*match.span()))
                    groups = {name: part for name, part in match.groupdict().items() if part}
                    if readings := rule(groups, scene):
                        found.add(label)
                        yield _entity(text, numerals, match, label, readings)

    def _on(self, parts: Mapping[str, str], scene: _Scene) -> list[str]:
        """The first such day from today on."""
        today = scene.now.date()
        month = self._months.get(parts.get("month", "")) or int(parts.get("month", -1))
        given = int(parts.get("year", 0))
        years = [given + 2000 * (given < 100)] if given else range(today.year, today.year + 5)
        for year in years:
            for each in range(1, 13) if month < 0 else [month]:
                try:
                    day = date(year, each, int(parts["day"]))
                except ValueError:
                    continue
                if given or day >= today:
                    return [day.isoformat()]
        return []

    def _both(self, parts: Mapping[str, str], scene: _Scene) -> list[str]:
        """3/4 may be in March or in April."""
        orders = ((parts["a"], parts["b"]), (parts["b"], parts["a"]))
        days = {d for a, b in orders for d in self._on({**parts, "day": a, "month": b}, scene)}
        return sorted(days, key=lambda day: (day < scene.now.date().isoformat(), day))

    def _relative(self, parts: Mapping[str, str], scene: _Scene) -> list[str]:
        today = scene.now.date()
        ahead = [self._ahead.get(parts.get("ahead", ""), 0)]
        if "weekday" in parts:
            in_week = self._weekdays[parts["weekday"]] - today.weekday()
            coming = in_week % 7
            if "week" in parts:
                ahead = [in_week + 7]
            elif parts.get("which") == "next":
                ahead = [coming or 7, *([in_week + 7] if in_week > 0 else [])]
            else:
                ahead = [coming - 7 if parts.get("which") == "last" else coming]
        unit = {"day": 1, "week": 7, "fortnight": 14}.get(parts.get("unit", ""), 0)
        count = int(parts["count"]) if parts.get("count", "").isdecimal() else 1
        return [(today + timedelta(days + unit * count)).isoformat() for days in ahead]

    def _named_hour(self, parts: Mapping[str, str], scene: _Scene) -> list[str]:
        return [f"{self._hours[parts['named']]:02}:00"]

    def _amount(self, parts: Mapping[str, str], scene: _Scene) -> list[str]:
        return [str(self._amounts[parts["amount"]])]


def _clock(parts: Mapping[str, str], scene: _Scene) -> list[str]:
    """With nothing to go by, one to nine o'clock are taken to be after noon."""
    hour = int(parts["hour"])
    minutes = int(parts.get("minute") or parts.get("single") or 0)
    if offset := parts.get("offset"):
        minutes = {"half": 30, "quarter": 15}.get(offset) or int(offset.split()[0])
        minutes *= -1 if parts.get("way") in ("to", "till", "before") else 1
    half = parts.get("half") or scene.half
    if hour > 12 or hour == 0 or (parts["hour"].startswith("0") and "half" not in parts):
        hours = [hour]
    elif half and (hour != 12 or "half" in parts):
        hours = [hour % 12 + 12 * (half == "p")]
    else:
        hours = [hour, (hour + 12) % 24] if hour > 9 else [hour + 12, hour]
    return ["{:02}:{:02}".format(*divmod((each * 60 + minutes) % 1440, 60)) for each in hours]


def _soon(parts: Mapping[str, str], scene: _Scene) -> list[str]:
    count = float({"a": "1", "an": "1", "half an": "0.5"}.get(parts["count"], parts["count"]))
    later = scene.now + timedelta(minutes=count * (60 if parts["unit"] == "hour" else 1))
    return [f"{later:%H:%M}"]


def _decimal(parts: Mapping[str, str], scene: _Scene) -> list[str]:
    return [f"{Decimal(parts['digits'].replace(',', '')):f}"]


def _entity(
    text: str, numerals: Numerals, match: re.Match[str], label: str, readings: list[str]
) -> Entity:
    start, end = numerals.origins[match.start()][0], numerals.origins[match.end() - 1][1]
    said = text[start:end]
    return Entity(
        said, start, end, label, said, value=readings[0], alternatives=tuple(readings[1:])
    )


def _numbered(entries: Iterable[tuple[int, frozenset[str]]]) -> dict[str, int]:
    return {phrase: number for number, phrases in entries for phrase in phrases}


def _any(phrases: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase))))
