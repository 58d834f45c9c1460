"""Holidays: what today is, what has just been, what comes next, and how the user marks them."""

from calendar import month_name
from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import cast

from socialbot import Act, Bid, Say, Setup, Tier, Turn, Words, acknowledge, ask, words
from socialbot.modules.holidays import telling
from socialbot.modules.holidays.almanac import Almanac, Holiday
from socialbot.modules.subject import (
    Subject,
    follow_up,
    go_on,
    is_under_way,
    keep_favourite,
    next_point,
    plain_answer,
    says,
    was_raised,
)

_SURE = 0.7
_STILL_FRESH = 7
"""For this many days it is natural to ask how a holiday went."""
_AVERSE = -0.3
_BETTER_THAN_A_NAME = 0.85
_A_STORY, _OPENING = 14, 6


class Holidays(Subject):
    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self.almanac = Almanac(setup.content, setup.settings.country)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        holiday = self.almanac.named_in(turn.text)
        if not holiday and self._means_a_trip(turn):
            return
        yield from super().bids(turn)
        if turn.in_task:
            return
        if turn.question or turn.has(Act.COMMAND):
            was_ours = turn.previous and turn.previous.module == self.name
            follows = was_ours or turn.entity("holiday", pronouns=True)
            if holiday or follows or self._is_related(turn) or "day" in turn.text.lower():
                wish, confidence = turn.meaning("holidays", self.almanac.masked(turn.text))
                if wish and confidence >= _SURE:
                    yield Bid(Tier.REQUEST, partial(telling.reply_to, wish), f"asked: {wish}", 0.97)
        elif holiday and not turn.rejected:
            yield Bid(Tier.START, self.follow_user, f"named {holiday}", 0.75)

    def _means_a_trip(self, turn: Turn) -> bool:
        """In British English a holiday is a vacation."""
        if not says(turn.text, ("holiday", "holidays")):
            return False
        has_place = turn.entity("place") and not turn.question
        return bool(has_place) or says(turn.text, self.script.points["trip"].words)

    def follow_user(self, turn: Turn) -> Say | None:
        holiday, cue = _meant(turn), self.matcher.cue(turn)
        is_told = turn.understanding.navigation or not turn.question
        if holiday and is_told and not (cue and cue.score >= _BETTER_THAN_A_NAME):
            return _named(turn, holiday) or super().follow_user(turn)
        return super().follow_user(turn)


holidays = Holidays("holidays", entities=["holiday"])


@holidays.course
def course(turn: Turn, *said: Words) -> Say | None:
    if turn.first("today") and (say := _timely(turn, *said)):
        return say
    if not was_raised(turn, "abstains") and turn.first("favourite"):
        known = str(turn.user.recall("favourites").get("holiday", ""))
        if holiday := telling.almanac_of(turn).named_in(known):
            return next_point(turn, *said, _countdown(turn, holiday, "recalled"))
        news = telling.coming(turn, turn.now.date()) if turn.notes.get("quiet") else None
        question, mine = turn.line("holidays.ask_favourite"), turn.line("holidays.my_favourite")
        return ask(*said, news, question, then=heard_favourite, expecting="holiday", mine=mine)
    if (
        is_under_way(turn, "colours")
        and turn.first("birthday")
        and not turn.user.recall("birthday")
    ):
        question, mine = turn.line("holidays.ask_birthday"), turn.line("holidays.my_birthday")
        return ask(*said, question, then=heard_birthday, expecting="date", mine=mine)
    return next_point(turn, *said)


@holidays.step
def heard_if_marked(turn: Turn, holiday: str) -> Say | None:
    subject = _holidays(turn)
    how = (
        None if turn.is_dubious else subject.matcher.answer(turn, subject.script.points["marking"])
    )
    if line := how and turn.fresh(how.say):
        return go_on(turn, acknowledge(line))
    if turn.no:
        upcoming = telling.coming(turn, turn.now.date())
        return go_on(turn, acknowledge(turn.line("holidays.unmarked", holiday=holiday)), upcoming)
    if turn.yes and turn.is_flat:
        question, mine = (
            turn.line("holidays.ask_how", holiday=holiday),
            turn.line("holidays.my_day"),
        )
        return ask(question, then=heard_if_marked, mine=mine, holiday=holiday)
    if say := subject.follow_user(turn):
        return say
    if turn.unsure or turn.understanding.sentiment < 0 or not turn.is_benign:
        return None
    return go_on(turn, acknowledge(turn.line("holidays.marked", holiday=holiday)))


@holidays.step
def heard_favourite(turn: Turn) -> Say | None:
    if holiday := telling.almanac_of(turn).first_in(_clauses(turn)):
        if not _is_refused(turn):
            keep_favourite(turn, "holiday", holiday.name)
        return _named(turn, holiday, is_favourite=True)
    cue = _holidays(turn).matcher.cue(turn)
    if (cue and cue.is_sure) or turn.unsure or not turn.is_benign or not (it := plain_answer(turn)):
        return None
    question, mine = turn.line("holidays.ask_strange", holiday=it), turn.line("holidays.my_day")
    return ask(question, then=heard_if_marked, mine=mine, holiday=it)


@holidays.step
def heard_birthday(turn: Turn) -> Say | None:
    said = turn.entity("date")
    if not (said and said.value):
        month = next((name for name in month_name if name.lower() in words(turn.text)), None)
        return go_on(turn, acknowledge(turn.line("holidays.month", month=month))) if month else None
    born = date.fromisoformat(said.value[:10])
    turn.user.remember("birthday", day=turn.line("holidays.date", day=born), on=f"{born:%m-%d}")
    return go_on(turn, acknowledge(telling.birthday(turn) or ""))


def _clauses(turn: Turn) -> list[str]:
    return [clause for segment in turn.segments for clause in segment.text.split(",")]


def _meant(turn: Turn) -> Holiday | None:
    """The holiday that the turn is about. In a long story, a later one only says when it was."""
    clauses = _clauses(turn)
    is_story = len(words(turn.text)) > _A_STORY and not turn.understanding.navigation
    if is_story and turn.requested != holidays.name:
        clauses = [" ".join(turn.text.split()[:_OPENING])]
    return telling.almanac_of(turn).first_in(clauses)


def _timely(turn: Turn, *said: Words) -> Say | None:
    """Ask about today's holiday or the one just gone, without assuming that the user keeps it."""
    last = telling.latest(turn)
    if not last or (turn.now.date() - last.day).days > _STILL_FRESH:
        turn.notes["quiet"] = True
        return None
    holiday, is_today = last.holiday, last.day == turn.now.date()
    was_told = turn.notes.get("holiday") == holiday.name
    turn.notes["holiday"] = holiday.name
    key = "holidays.ask_today" if is_today else "holidays.ask_lately"
    when = telling.from_now(turn, last.day)
    question = turn.line(key, holiday=holiday, when=when, long=holiday.days > 1)
    again, mine = turn.line(f"{key}_again", holiday=holiday), turn.line("holidays.my_day")
    question = again if was_told else question
    return ask(*said, question, then=heard_if_marked, again=again, mine=mine, holiday=holiday.name)


def _named(turn: Turn, holiday: Holiday, is_favourite: bool = False) -> Say | None:
    is_new = turn.first(f"holiday {holiday}")
    if turn.is_dubious or turn.is_gentle or not (is_new or is_favourite):
        return None
    turn.notes.update(holiday=holiday.name, today=True)
    if _is_refused(turn):
        return go_on(turn, acknowledge(turn.line("holidays.refused", holiday=holiday)))
    is_fond = is_favourite or turn.understanding.sentiment > -_AVERSE
    said = (acknowledge(_countdown(turn, holiday, "countdown")), turn.fresh([holiday.remark]))
    if is_fond:
        turn.first("favourite")
    return follow_up(turn, holiday.point if is_fond else "", *said)


def _countdown(turn: Turn, holiday: Holiday, key: str) -> str:
    today = turn.now.date()
    dates = telling.almanac_of(turn).dates(holiday, today.year)
    lately = next((day for day in dates if 0 < (today - day).days <= 2 * _STILL_FRESH), None)
    if lately and holiday.days == 1:
        return turn.line("holidays.just_gone", holiday=holiday, wait=telling.from_now(turn, lately))
    day = telling.next_day(turn, holiday)
    if not day or day < today:
        return turn.line("holidays.noted", holiday=holiday)
    return turn.line(f"holidays.{key}", holiday=holiday, wait=telling.from_now(turn, day))


def _is_refused(turn: Turn) -> bool:
    denies = _holidays(turn).matcher.stance.of(turn.text)[0]
    return turn.understanding.sentiment <= _AVERSE or (denies and turn.understanding.sentiment <= 0)


def _holidays(turn: Turn) -> Holidays:
    return cast(Holidays, turn.module)
