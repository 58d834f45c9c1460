"""Say what is written in digits: money, dates, times, phone numbers, years and measures."""

import re

from socialbot.nlg.speech.lexicon import Lexicon
from socialbot.nlg.speech.numerals import Numerals
from socialbot.nlg.speech.rules import Match, Rule, any_of, word_after, word_before, words_before

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,20})(?:\.\d{1,20}){0,3}"
_DASH = r"(?:[-–]| [–-] )"
_DAY = r"(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_HALF_DAY = r"(?: ?([ap])(?:m|\.m\.?)| ?([AP])(?:M|\.M\.?))"
_END = r"(?!\w|[.,:]\d)"
_YEAR = re.compile(r"1\d{3}|20\d\d")
_GROUP = re.compile(r"\d+")
_NOTHING_COUNTED = re.compile(r"[,.;!?]|$| (?:or|and|at|if|for)\b")


class Figures:
    def __init__(self, lexicon: Lexicon) -> None:
        self._words = lexicon
        self._say = Numerals(lexicon)

    def rules(self) -> list[Rule]:
        words = self._words
        month, scale, era = any_of(words.months), any_of(words.scales), any_of(words.eras)
        currency, short = any_of(words.currencies), any_of(words.money_scales)
        money = rf"({_NUMBER})(?:{_DASH}{currency}?({_NUMBER}))?(?: ({scale})|({short}))?"
        upper = rf"%?({_DASH}| to )({_NUMBER})(?! {month})"
        quantity = rf"([-−])?({_NUMBER})(?:{upper})?(?: ({scale}))?"
        return [
            (rf"({currency}) ?{money}{_END}", self._money),
            (rf"(\d{{4}})-(0[1-9]|1[0-2])-{_DAY}{_END}", self._iso_date),
            (rf"{_DAY} ({month})\b", self._day_first),
            (rf"({month}) {_DAY}(?:[-–]{_DAY})?{_END}", self._month_first),
            (rf"(2[0-3]|[01]?\d)(?:([:.])([0-5]\d))?{_HALF_DAY}?{_END}", self._time),
            (rf"(?:\+|\((?=\d+\) ))?\d{{1,15}}(?:\)?[ -]\d{{1,8}}){{0,5}}{_END}", self._digits),
            (r"[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|(?=[A-Z]*\d)[A-Z\d]{6,20}\b", self._code),
            (r"(\d{1,15})(?:st|nd|rd|th)\b", lambda match: self._say.ordinal(int(match[1]))),
            (r"((?:[12]\d)?\d0)'?s\b", self._decade),
            (rf"(?:(\d{{1,3}})(?: |(?=\D)))?({any_of(words.fractions)})(?![\w/])", self._fraction),
            (rf"({_NUMBER})([/:])(\d{{1,3}})(?!/){_END}", self._ratio),
            (rf"{quantity}(?:([ -]?)({any_of(words.units)})| ?({era}))?{_END}", self._quantity),
        ]

    def _money(self, match: Match) -> str:
        symbol, amount, upper, scale, short = match.groups()
        unit, units, cent, cents = self._words.currencies[symbol]
        whole, _, hundredths = amount.partition(".")
        scale = scale or self._words.money_scales.get(short)
        if upper or scale or len(hundredths) not in (0, 2):
            amounts = " to ".join(self._say.decimal(each) for each in (amount, upper) if each)
            return " ".join(filter(None, (amounts, scale, unit if _describes(match) else units)))
        main = f"{self._say.decimal(whole)} {unit if whole == '1' or _describes(match) else units}"
        if not (count := int(hundredths or 0)):
            return main
        change = f"{self._say.cardinal(count)} {cent if count == 1 else cents}"
        return change if whole == "0" else f"{main} and {change}"

    def _iso_date(self, match: Match) -> str:
        year, month, day = map(int, match.groups())
        return f"{self._words.months[month - 1]} {self._say.ordinal(day)}, {self._say.year(year)}"

    def _day_first(self, match: Match) -> str:
        article = "" if word_before(match).lower() == "the" else "the "
        return f"{article}{self._say.ordinal(int(match[1]))} of {match[2]}"

    def _month_first(self, match: Match) -> str:
        days = (self._say.ordinal(int(day)) for day in match.groups()[1:] if day)
        return f"{match[1]} {' to '.join(days)}"

    def _time(self, match: Match) -> str | None:
        hour, minute, half = int(match[1]), int(match[3] or 0), (match[4] or match[5] or "").lower()
        if not half and match[2] != ":":
            return None
        if not half and (hour > 12 or not hour):
            if minute and word_before(match).lower() not in self._words.before_times:
                return f"{self._say.cardinal(hour)} {self._say.pair(minute)}"  # a verse, perhaps
            half = "p" if hour else "a"
        said = [self._say.cardinal(hour % 12 or 12)]
        said += [self._say.pair(minute)] if minute else [] if half else ["o'clock"]
        return " ".join([*said, f"{half}.m."] if half else said)

    def _digits(self, match: Match) -> str | None:
        """A phone number or a reference, known by its shape or by the words before it."""
        written, groups = match[0], _GROUP.findall(match[0])
        length = sum(map(len, groups))
        if length < 3 or word_after(match) in self._words.counted:
            return None
        before = [word.lower().strip(":,") for word in words_before(match, 5)]
        has_year = any(map(_YEAR.fullmatch, groups))
        is_thousands = groups[-1] == "000" and len(groups) > 1
        is_grouped = not is_thousands and (len(groups) > 2 or (" " in written and not has_year))
        looks_dialled = written[0] == "0" or (length >= 6 and (is_grouped or written[0] in "+("))
        is_dialled = (not has_year and not self._words.dialling.isdisjoint(before)) or (
            before[-1:] == ["on"] and _NOTHING_COUNTED.match(match.string, match.end())
        )
        is_reference = length >= 4 and len(groups) == 1 and self._is_labelled(before, has_year)
        if not (looks_dialled or is_dialled or is_reference):
            return None
        return "plus " * (written[0] == "+") + ", ".join(map(self._say.characters, groups))

    def _is_labelled(self, before: list[str], like_a_year: bool) -> bool:
        """As in "order 1041" and "your reference is 482913", but not "the order in 1540"."""
        named = [word for word in before if word not in ("is", "number", "no.", "#")]
        return not self._words.labels.isdisjoint(named[-1:] if like_a_year else named[-3:])

    def _code(self, match: Match) -> str | None:
        if match[0].isdecimal() or re.fullmatch(r"\d+[A-Z]+", match[0]):
            return None
        return ", ".join(map(self._say.characters, match[0].split()))

    def _decade(self, match: Match) -> str:
        said = self._say.year(int(match[1]))
        return f"{said[:-1]}ies" if said.endswith("y") else f"{said}s"

    def _fraction(self, match: Match) -> str:
        part = self._words.fractions[match[2]]
        return f"{self._say.decimal(match[1])} and {part}" if match[1] else part

    def _ratio(self, match: Match) -> str:
        is_mark = match[3] in ("5", "10", "100")
        link = " to " if match[2] == ":" else " out of " if is_mark else " "
        return link.join(map(self._say.decimal, (match[1], match[3])))

    def _quantity(self, match: Match) -> str:
        minus, low, link, high, scale, gap, unit, era = match.groups()
        is_count = minus or scale or unit or word_after(match) in self._words.counted
        if not is_count and _YEAR.fullmatch(low):
            if high and len(high) == 2 and high.isdecimal() and link != " to ":
                high = low[:2] + high if high > low[2:] else high  # 1914-18
            ends = [self._year(each) for each in (low, high) if each]
        else:
            ends = [
                (self._year if era else self._say.decimal)(each) for each in (low, high) if each
            ]
        between = link != " to " and word_before(match).lower() == "between"
        said = [minus and "minus", (" and " if between else " to ").join(ends), scale]
        if unit:
            is_one = (low == "1" and not high and not scale) or gap == "-" or _describes(match)
            said.append(self._words.units[unit][not is_one])
        return " ".join(filter(None, [*said, self._words.eras.get(era)]))

    def _year(self, written: str) -> str:
        return self._say.year(int(written)) if written.isdecimal() else self._say.decimal(written)


def _describes(match: Match) -> bool:
    """In "a 5 km run" and "a $20 ticket" the unit is singular."""
    return word_before(match).lower() in ("a", "an")
