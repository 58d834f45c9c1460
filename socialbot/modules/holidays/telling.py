"""Say when a holiday is, and what today is."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING, cast

from socialbot import Say, Turn, answer
from socialbot.modules.holidays.almanac import Almanac, Holiday, Occasion

if TYPE_CHECKING:
    from socialbot.modules.holidays import Holidays

_DAYS_TO_A_LEAP_DAY = 8 * 366
_YEARS = range(1950, 2100)


def almanac_of(turn: Turn) -> Almanac:
    return cast("Holidays", turn.module).almanac


def spoken(turn: Turn, day: date, with_year: bool = False) -> str:
    return turn.line("holidays.day", day=day, year=day.year if with_year else 0)


def from_now(turn: Turn, day: date) -> str:
    days = (day - turn.now.date()).days
    key = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days, "ahead" if days > 0 else "ago")
    return turn.line(f"holidays.{key}", days=abs(days))


def next_day(turn: Turn, holiday: Holiday) -> date | None:
    """When it next begins, or when it began if it is under way."""
    earliest = turn.now.date() - timedelta(days=holiday.days - 1)
    return next((d for d in almanac_of(turn).dates(holiday, turn.now.year) if d >= earliest), None)


def latest(turn: Turn) -> Occasion | None:
    """Today's holiday, or else the one that has just been."""
    today = turn.now.date()
    past = [each for each in almanac_of(turn).around(today) if each.day <= today]
    return max(past, key=lambda occasion: occasion.day, default=None)


def coming(turn: Turn, after: date, public_only: bool = False) -> str | None:
    for each in almanac_of(turn).around(turn.now.date()):
        if each.day > after and (each.is_public or not public_only):
            key = "holidays.next_public" if public_only else "holidays.next"
            day, wait = spoken(turn, each.day), from_now(turn, each.day)
            return turn.line(key, holiday=each.holiday, day=day, wait=wait)
    return None


def birthday(turn: Turn) -> str | None:
    """How long until the user's birthday, if they have told it."""
    today, on = turn.now.date(), turn.user.recall("birthday").get("on")
    days = (today + timedelta(days=ahead) for ahead in range(_DAYS_TO_A_LEAP_DAY if on else 0))
    if not (day := next((each for each in days if f"{each:%m-%d}" == on), None)):
        return None
    key = "holidays.birthday_today" if day == today else "holidays.birthday"
    return turn.line(key, day=day, wait=from_now(turn, day))


def reply_to(wish: str, turn: Turn) -> Say | None:
    """Answer a question of `knowledge/meanings/holidays.yml`."""
    almanac, today = almanac_of(turn), turn.now.date()
    if wish == "birthday":
        return answer(birthday(turn) or turn.line("holidays.no_birthday"))
    if wish == "next":
        return answer(coming(turn, today, almanac.has_calendar(today)))
    if wish == "last":
        last = latest(turn)
        return answer(_dated(turn, last.holiday, last.day)) if last else None
    if wish == "today":
        return _what_day(turn)
    meant = [entity.name for entity in turn.understanding.entities if entity.pronoun]
    holiday = almanac.named_in(" ".join([turn.text, *meant]))
    own = almanac.public_named_in(turn.text, today)
    if own and (not holiday or _is_local_form(own, holiday)):
        holiday = own
    if not holiday and not turn.entity():
        holiday = almanac.named_in(str(turn.notes.get("holiday")))
    if not holiday:
        return None
    turn.notes["holiday"] = holiday.name
    year = next((int(word) for word in turn.text.strip("?.").split() if _is_year(word)), None)
    year = year or (today.year + 1 if "next year" in turn.text.lower() else None)
    if year:
        day = next((each for each in almanac.dates(holiday, year) if each.year == year), None)
    elif wish == "was":
        day = max((d for d in almanac.dates(holiday, today.year) if d <= today), default=None)
    else:
        day = next_day(turn, holiday)
    if not day:
        return answer(turn.line("holidays.no_date", holiday=holiday))
    return answer(_dated(turn, holiday, day, bool(year)), holiday.caveat)


def _is_local_form(own: Holiday, general: Holiday) -> bool:
    """Labor Day is in May for a bot in Germany."""
    return own.name.lower() in (general.name.lower(), *general.aliases.split("|"))


def _is_year(word: str) -> bool:
    return len(word) == 4 and word.isdecimal() and int(word) in _YEARS


def _dated(turn: Turn, holiday: Holiday, day: date, with_year: bool = False) -> str:
    since = (turn.now.date() - day).days
    key = "starts" if holiday.days > 1 else "falls"
    if since > 0:
        key = "under_way" if since < holiday.days else "fell"
    return turn.line(
        f"holidays.{key}",
        holiday=holiday,
        day=spoken(turn, day, with_year or day.year != turn.now.year),
        wait="" if with_year else from_now(turn, day),
    )


def _what_day(turn: Turn) -> Say:
    almanac, today = almanac_of(turn), turn.now.date()
    asked = turn.entity("date")
    day = date.fromisoformat(asked.value[:10]) if asked and asked.value else today
    when = from_now(turn, day) if abs((day - today).days) <= 1 else spoken(turn, day)
    has_calendar = almanac.has_calendar(today)
    found = [each for each in almanac.around(day) if each.day == day]
    if not found:
        key = "holidays.ordinary" if has_calendar else "holidays.ordinary_somewhere"
        return answer(
            turn.line(key, when=when, past=day < today), coming(turn, max(day, today), has_calendar)
        )
    key = "public" if found[0].is_public else "not_public" if has_calendar else "special"
    names = [each.holiday for each in found if each.is_public == found[0].is_public]
    turn.notes["holiday"] = names[0].name
    return answer(turn.line(f"holidays.{key}", when=when, names=names, past=day < today))
