"""Tell the time and the date."""

from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from socialbot import Say, Turn, answer, spoken_time


def tell_time(turn: Turn) -> Say:
    if not (place := turn.entity("place")):
        return answer(turn.line("manners.time", time=spoken_time(turn.now.time())))
    if not (zone := _zones().get(place.name.removesuffix(" City").lower())):
        return answer(turn.line("manners.no_zone", place=place, time=spoken_time(turn.now.time())))
    there = turn.now.astimezone(ZoneInfo(zone)).time()
    return answer(turn.line("manners.time_there", place=place, time=spoken_time(there)))


@cache
def _zones() -> dict[str, str]:
    """By the city that each is named after."""
    names = sorted(available_timezones())
    return {name.rpartition("/")[2].replace("_", " ").lower(): name for name in names}


def tell_date(turn: Turn) -> Say | None:
    if turn.entity("holiday"):
        return None
    asked, today = turn.entity("date"), turn.now.date()
    day = date.fromisoformat(asked.value) if asked and asked.value else today
    key = "date" if day == today else "other_date"
    return answer(turn.line(f"manners.{key}", date=f"{day:%A, %B} {day.day}, {day.year}"))
