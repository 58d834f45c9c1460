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


_Reader = Callable[[Mapping[str, str], _Scene], list[str]]
"""From a match's groups to its readings, the likeliest first."""


class _Rule:
    def __init__(self, pattern: str, read: _Reader, *, if_expected: bool = False) -> None:
        self.pattern = re.compile(rf"(?<!\w)(?<!\d[:.,])(?:{pattern})(?!\w|[:.,]\d)")
        self.read, self.if_expected = read, if_expected


class Values:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._months = _numbered(enumerate(calendar.months, 1))
        self._weekdays = _numbered(enumerate(calendar.weekdays))
        self._ahead = _numbered(calendar.days_ahead.items())
        self._hours = _numbered(calendar.hours.items())
        self._amounts = _numbered(calendar.amounts.items())
        self._rules = {
            "date": self._date_rules(),
            "time": self._time_rules(),
            "ordinal": [_Rule(r"(?<!\ba )(?<!\b1 )(?P<digits>\d{1,9})(?:st|nd|rd|th)", _decimal)],
            "number": [
                _Rule(rf"(?P<amount>{_any(self._amounts)})", self._amount),
                _Rule(r"(?P<digits>-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)", _decimal),
            ],
        }

    def find(self, text: str, expecting: Collection[str], now: datetime) -> Iterator[Entity]:
        """The first rule to match some characters has them. An impossible date is no entity."""
        numerals = with_digits(text, self._calendar, "number" in expecting or "time" in expecting)
        said = set(re.findall(r"\w+", numerals.text))
        half = "a" if said & self._calendar.before_noon else None
        scene = _Scene(now, "p" if said & self._calendar.after_noon else half)
        taken: set[int] = set()
        for label, rules in self._rules.items():
            wanted = label in expecting and not (label == "time" and "number" in expecting)
            for rule in rules:
                if rule.if_expected and not wanted:
                    continue
                for match in rule.pattern.finditer(numerals.text):
                    if taken.isdisjoint(range(*match.span())):
                        taken.update(range(*match.span()))
                        groups = {name: part for name, part in match.groupdict().items() if part}
                        if readings := rule.read(groups, scene):
                            wanted = False
                            yield _entity(text, numerals, match, label, readings)

    def _date_rules(self) -> list[_Rule]:
        month = f"(?P<month>{_any(self._months)})"
        weekday = f"(?P<weekday>{_any(self._weekdays)})"
        sure_weekday = _any(self._weekdays.keys() - self._calendar.doubtful_weekdays)
        on = f"(?:(?:{_any(self._weekdays)}),? )?"
        span = r"(?P<count>\d{1,3}|an?) (?P<unit>day|week|fortnight)s?"
        near = f"(?P<ahead>{_any(self._ahead)})"
        pair = r"(?P<a>\d\d?)/(?P<b>\d\d?)"
        nth = rf"{_DAY}(?<!\d)(?! one| time| floor)"
        return [
            _Rule(r"(?P<year>\d{4})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)", self._on),
            _Rule(rf"{on}(?:the )?{_DAY} (?:of )?{month}(?! (?:i|we|be)\b){_YEAR}", self._on),
            _Rule(rf"{on}{month}\.? (?:the )?{_DAY}(?![:.]\d| ?[ap]m){_YEAR}", self._on),
            _Rule(r"(?P<a>\d\d?)[/.-](?P<b>\d\d?)[/.-](?P<year>(?:\d\d){1,2})", self._both),
            _Rule(rf"(?<=on ){pair}", self._both),
            _Rule(pair, self._both, if_expected=True),
            _Rule(rf"{weekday},? (?:the )?{nth}", self._on),
            _Rule(rf"(?:(?<=on )|(?<=for ))the {nth}(?=$|\W*(?:at|for|please)\b|[.,!?])", self._on),
            _Rule(rf"(?:the )?{nth}", self._on, if_expected=True),
            _Rule(rf"(?<!for ){span} (?:from|after|on) (?:now|{near}|{weekday})", self._relative),
            _Rule(rf"in {span}(?:'? time)?", self._relative),
            _Rule(rf"{weekday} (?P<week>next) week", self._relative),
            _Rule(rf"(?P<week>next) week,? (?:on )?{weekday}", self._relative),
            _Rule(rf"(?P<which>this coming|this|next|last) {weekday}", self._relative),
            _Rule(rf"(?<=on ){weekday}", self._relative),
            _Rule(rf"(?P<weekday>{sure_weekday})", self._relative),
            _Rule(weekday, self._relative, if_expected=True),
            _Rule(near, self._relative),
        ]

    def _time_rules(self) -> list[_Rule]:
        uncounted = rf"(?! (?:{_any(self._calendar.counted)})\b)"
        clock = rf"{_HOUR}(?:[:. ](?P<minute>[0-5]\d)| (?:oh|o|0) (?P<single>\d))?"
        # "5 to 7" is a time only at the start or after "at": elsewhere it is likelier a range.
        offset = r"half|quarter|\d\d? minutes|\d\d?(?= past)|(?:(?<=at )|^)(?:5|10|20|25)"
        way = "(?P<way>past|after|to|till|before)"
        at = r"(?:(?<=\bat )|(?<=\bat about )|(?<=\bat around ))"
        today = _any(self._calendar.days_ahead[0] | self._calendar.days_ahead[1])
        return [
            _Rule(r"in (?P<count>\d{1,3}|an?|half an) (?P<unit>hour|min)(?:ute)?s?", _soon),
            _Rule(rf"(?:a )?(?P<offset>{offset}) {way} {_HOUR}{_HALF}?{uncounted}", _clock),
            _Rule(rf"(?P<offset>half) {_HOUR}{_HALF}?{uncounted}", _clock),
            _Rule(rf"{clock}(?: ?o'? ?clock)?{_HALF}", _clock),
            _Rule(rf"{_HOUR}(?P<minute>[0-5]\d){_HALF}", _clock),
            _Rule(rf"{_HOUR} ?(?:o'? ?clock|-?ish)", _clock),
            _Rule(rf"{_HOUR}[:h](?P<minute>[0-5]\d)", _clock),
            _Rule(rf"(?:12 )?(?P<named>{_any(self._hours)})", self._named_hour),
            _Rule(rf"{at}{clock}{uncounted}", _clock),
            _Rule(rf"{_HOUR} (?P<minute>15|30|45){uncounted}", _clock),
            _Rule(rf"(?<!for )(?<!of ){clock}(?= (?:{today}))", _clock),
            _Rule(rf"(?<!table for )(?<!of ){clock}{uncounted}", _clock, if_expected=True),
            _Rule(rf"{_HOUR}(?P<minute>[0-5]\d)", _clock, if_expected=True),
        ]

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
