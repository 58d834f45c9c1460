"""Slots for a day, a time of day, or both, on the user's own clock.

They are stored as "2027-03-10", "19:30" and "2027-03-10T19:30". Either half of the last may be
missing while the user is still giving it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from pydantic import JsonValue

from socialbot.dm.forms.english import plain
from socialbot.dm.forms.kinds import Found, Kind, Wording
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.turn import Turn
from socialbot.nlg.templates import spoken_time


def spoken_day(day: date, turn: Turn) -> str:
    ahead = (day - turn.now.date()).days
    if ahead in (0, 1):
        return turn.line("form.tomorrow" if ahead else "form.today")
    year = "" if day.year == turn.now.year else f" {day.year}"
    return f"{day:%A} {day.day} {day:%B}{year}"


def spoken_moment(moment: datetime, turn: Turn) -> str:
    """ "tomorrow at 7:30 pm", in the user's time zone."""
    local = moment.astimezone(turn.now.tzinfo)
    return f"{spoken_day(local.date(), turn)} at {spoken_time(local.time())}"


@dataclass(frozen=True)
class Day(Kind):
    past: bool = False
    expecting = ("date",)

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        for span, entity in said.entities("date"):
            if not entity.value:
                continue
            day = date.fromisoformat(entity.value)
            # After "next friday", "no, saturday" is the one beside it.
            if current and f"{day:%A}".lower().startswith(entity.text.lower()):
                weeks = round((date.fromisoformat(str(current)) - day).days / 7)
                day += timedelta(weeks=max(weeks, 0))
            if day == said.turn.now.date() and _is_a_week_on(said, entity.text):
                day += timedelta(weeks=1)
            yield Found(span, day.isoformat())
        today, english = said.turn.now.date(), said.english
        for match in said.find(english.holidays):
            if not said.follows(match.span.start, english.clock_cues):  # "before christmas"
                yield Found(match.span, self._nearest(today, match.meaning))
        numbers = said.entities("number") if asked and not said.entities("date") else []
        if len(numbers) == 1 and (number := numbers[0][1].value or "").isdecimal():
            span = numbers[0][0]
            is_bare = said.words[: span.start] in ([], ["the"], ["on", "the"])
            if is_bare and 1 <= int(number) <= 31 and span.stop + 1 >= len(said.words):
                yield Found(span, self._nearest(today, f"-{int(number):02}"))

    def _nearest(self, today: date, ending: str) -> str | None:
        """The next day whose ISO form ends so, or the last if the slot takes days gone by."""
        days = (today + timedelta(-n if self.past else n) for n in range(367))
        return next((str(day) for day in days if str(day).endswith(ending)), None)

    def fits(self, value: JsonValue) -> bool:
        return bool(re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)))

    def problem(self, value: JsonValue, turn: Turn, line: Wording) -> str | None:
        gone = date.fromisoformat(str(value)) < turn.now.date()
        return line("past") if gone and not self.past else None

    def load(self, value: JsonValue, turn: Turn) -> date:
        return date.fromisoformat(str(value))

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        return spoken_day(self.load(value, turn), turn)

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        return line("hint_day")


@dataclass(frozen=True)
class Time(Kind):
    hours: tuple[time, time] | None = None
    expecting = ("time",)

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        """Of the two readings of "at eight", take the allowed one, or that nearer the old time."""
        hour = time.fromisoformat(str(current)).hour if current else None
        for span, entity in said.entities("time"):
            readings = [time.fromisoformat(t) for t in (entity.value, *entity.alternatives) if t]
            best = min(
                readings,
                key=lambda t: (not self._allows(t), hour is not None and abs(t.hour - hour)),
            )
            yield Found(span, f"{best:%H:%M}")
        step = said.has(said.english.later) - said.has(said.english.earlier)
        for match in said.find(said.english.durations) if current and step else ():
            shift = timedelta(minutes=step * int(match.meaning))
            moved = datetime.combine(said.turn.now, self.load(current, said.turn)) + shift
            yield Found(match.span, f"{moved:%H:%M}")
        # In "not 7, 8", only the time that stands now shows that the numbers are hours.
        numbers = [
            (s, int(e.value)) for s, e in said.entities("number") if e.value and e.value.isdecimal()
        ]
        if hour is not None and len(numbers) == 2 and hour % 12 in (n % 12 for _, n in numbers):
            for span, number in numbers if said.has(said.english.negations) else ():
                clock = f"{hour // 12 * 12 + number % 12:02}:00"
                if 1 <= number <= 12:
                    yield Found(span, current if number % 12 == hour % 12 else clock)

    def near(self, current: JsonValue, hour: int) -> tuple[float, str] | None:
        """How many hours from the time that stands this hour is, and its value."""
        if not self.fits(current):
            return None
        old = time.fromisoformat(str(current))
        allowed = filter(self._allows, (time(hour % 12), time(hour % 12 + 12)))
        gaps = ((abs(new.hour - old.hour - old.minute / 60), f"{new:%H:%M}") for new in allowed)
        return min(gaps, default=None)

    def fits(self, value: JsonValue) -> bool:
        return bool(re.fullmatch(r"\d\d:\d\d", str(value)))

    def problem(self, value: JsonValue, turn: Turn, line: Wording) -> str | None:
        if not self.hours or self._allows(self.load(value, turn)):
            return None
        opens, closes = map(spoken_time, self.hours)
        return line("outside_hours", opens=opens, closes=closes)

    def load(self, value: JsonValue, turn: Turn) -> time:
        return time.fromisoformat(str(value))

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        return spoken_time(self.load(value, turn))

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        if not self.hours:
            return line("hint_time")
        opens, closes = map(spoken_time, self.hours)
        return line("hint_hours", opens=opens, closes=closes)

    def samples(self) -> list[time]:
        """Times from all over the allowed day, the middle one first."""
        first, last = self.hours or (time(9), time(21))
        return [max(time((first.hour + last.hour) // 2), first), first, last]

    def _allows(self, clock: time) -> bool:
        return not self.hours or self.hours[0] <= clock <= self.hours[1]


@dataclass(frozen=True)
class Moment(Kind):
    day: Day
    time: Time
    expecting = ("date", "time")

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        day, clock = _halves(current)
        days = list(self.day.find(said, asked and bool(clock) and not day, day))
        times = list(self.time.find(said, asked, clock))
        day = str(days[-1].value) if days else day
        clock = str(times[-1].value) if times else clock
        week_on = self._week_on(said, day, clock, days)
        for found in days:
            yield found._replace(value=f"{week_on or found.value}T")
        for found in times:
            yield found._replace(value=f"{week_on}T{found.value}")

    def _week_on(self, said: Utterance, day: str, clock: str, days: list[Found]) -> str:
        """On a Saturday evening, "saturday at five" is a week away. "Today at five" is not."""
        now = said.turn.now
        if self.day.past or day != f"{now:%Y-%m-%d}" or not "" < clock < f"{now:%H:%M}":
            return ""
        texts = [said.written(found.span) for found in days] or [p.user for p in said.turn.history]
        is_named = any(f"{now:%A}".lower() in text.lower() for text in texts)
        return f"{now + timedelta(weeks=1):%Y-%m-%d}" if is_named else ""

    def near(self, current: JsonValue, hour: int) -> tuple[float, str] | None:
        near = self.time.near(_halves(current)[1], hour)
        return near and (near[0], f"T{near[1]}")

    def merge(self, old: JsonValue, new: JsonValue) -> JsonValue:
        return "T".join(b or a for a, b in zip(_halves(old), _halves(new), strict=True))

    def without(self, old: JsonValue, refused: JsonValue) -> JsonValue:
        left = ["" if b else a for a, b in zip(_halves(old), _halves(refused), strict=True)]
        return "T".join(left) if any(left) else None

    def fits(self, value: JsonValue) -> bool:
        day, clock = _halves(value)
        return (not day or self.day.fits(day)) and (not clock or self.time.fits(clock))

    def lacking(self, value: JsonValue) -> str | None:
        day, clock = _halves(value)
        return "ask_day" if not day else "ask_time" if not clock else None

    def salvage(self, value: JsonValue, turn: Turn) -> JsonValue:
        day, _ = _halves(value)
        return f"{day}T" if day and self.day.load(day, turn) >= turn.now.date() else None

    def problem(self, value: JsonValue, turn: Turn, line: Wording) -> str | None:
        day, clock = _halves(value)
        if day and clock and not self.day.past and self.load(value, turn) < turn.now:
            return line("past")
        problem = self.day.problem(day, turn, line) if day else None
        return problem or (self.time.problem(clock, turn, line) if clock else None)

    def load(self, value: JsonValue, turn: Turn) -> datetime:
        return datetime.fromisoformat(str(value)).replace(tzinfo=turn.now.tzinfo)

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        halves = zip((self.day, self.time), _halves(value), strict=True)
        return " at ".join(kind.spoken(half, label, turn) for kind, half in halves if half)

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        day, clock = _halves(value)
        if bool(day) == bool(clock):
            return line("hint_moment", example=spoken_time(self.time.samples()[0]))
        return (self.time if day else self.day).hint(None, turn, line)

    def same_day(self, value: JsonValue) -> list[str]:
        return [f"{_halves(value)[0]}T{clock:%H:%M}" for clock in self.time.samples()]

    def without_day(self, value: JsonValue) -> str:
        return f"T{_halves(value)[1]}"


def _is_a_week_on(said: Utterance, day: str) -> bool:
    """On a Saturday, "saturday" is a week away once the user has said "not today"."""
    turn = said.turn
    recent = [turn.text, *(past.user for past in turn.history[-2:])]
    is_ruled_out = any(next(said.english.not_today.find(plain(text)), None) for text in recent)
    return is_ruled_out and f"{turn.now:%A}".lower() in day.lower()


def _halves(value: JsonValue) -> tuple[str, str]:
    day, _, clock = str(value or "").partition("T")
    return day, clock
