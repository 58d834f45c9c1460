"""The slot for a number."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isfinite

from pydantic import JsonValue

from socialbot.dm.forms.kinds import Found, Kind, Wording
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.turn import Turn


@dataclass(frozen=True)
class Number(Kind):
    whole: bool = True
    low: float | None = None
    high: float | None = None
    counted: str = ""
    """The slot's name, such as nights or guests."""

    expecting = ("number",)
    speaks_for_itself = False

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        english, counts_days = said.english, self.counted in ("days", "nights")
        for span, entity in said.entities("number"):
            if not isfinite(number := float(entity.value or "nan")):
                continue
            following = said.words[span.stop : span.stop + 1]
            longer = range(span.start, span.stop + 1)
            step = len(list(english.more.find(following))) - len(
                list(english.fewer.find(following))
            )
            if step and not isinstance(current, int | float):
                yield Found(longer, None)
                continue
            if step:
                span, number = longer, float(str(current)) + step * number
            elif counts_days and following in (["week"], ["weeks"]):
                span, number = longer, 7 * number
            yield Found(span, int(number) if number.is_integer() else number)
        for match in said.find(english.week) if counts_days else ():
            yield Found(match.span, 7)
        # While a time is expected, the NLU takes the "four" of "no, make it four" for one.
        for span, entity in said.entities("time"):
            hour, _, minutes = (entity.value or "").partition(":")
            bare = len(span) == 1 and entity.alternatives and minutes == "00"
            after_at = said.follows(span.start, english.clock_cues)
            after_at |= any(day.stop == span.start for day, _ in said.entities("date"))
            if bare and not after_at and (current is None or said.has(said.english.corrections)):
                yield Found(span, int(hour) % 12 or 12)
        nobody = list(self._zeros(said, asked))
        yield from (Found(span, 0) for span in nobody)
        if asked and not nobody:
            yield from (Found(match.span, 1) for match in said.find(said.english.only_me))
        is_party = self.counted in english.families["people"].names
        pair = _pair(said) if is_party and not said.entities("number") else None
        if pair and (asked or said.words[pair.start - 1] == "for"):
            yield Found(pair, 2)

    def _zeros(self, said: Utterance, asked: bool) -> Iterator[range]:
        """Where "no kids" stands or, in answer to the question, "none"."""
        english = said.english
        is_children = self.counted in ("children", *english.counted["children"])
        if not (self.low == 0 or (self.low is None and is_children)):
            return
        names = (
            self.counted,
            self.counted.removesuffix("s"),
            *english.counted.get(self.counted, ()),
        )
        numbers = [span for span, _ in said.entities("number")]
        for match in said.find(english.without):
            rest = range(match.span.stop, said.clause(match.span.start).stop)
            is_counted = any(span.start in rest[:3] for span in numbers)
            if rest and said.words[rest.start] in names and not is_counted:
                yield match.span
                return
        alone = said.find(english.only_us) + said.find(english.only_me) if is_children else []
        bare = alone or ([] if numbers else said.find(english.zero))
        if (
            asked
            and bare
            and not said.entities("date")
            and not said.strange(said.everything, bare[0].span)
        ):
            is_answer = alone or bare[0].span.stop + 1 >= len(said.words) or "none" in said.words
            if is_answer:  # and not the "no" of "no, make it friday"
                yield bare[0].span

    def fits(self, value: JsonValue) -> bool:
        return isinstance(value, int | float)

    def problem(self, value: JsonValue, turn: Turn, line: Wording) -> str | None:
        number = float(str(value))
        if self.low is not None and number < self.low:
            return line("too_low", low=self.low)
        if self.high is not None and number > self.high:
            return line("too_high", high=self.high)
        return line("not_whole") if self.whole and not number.is_integer() else None

    def load(self, value: JsonValue, turn: Turn) -> object:
        return value if self.whole else float(str(value))

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        irregular = turn.has_line(key := f"form.one_of_{label}")
        if not (irregular or label.endswith("s")):
            return f"{label} {value}"
        if value == 1:
            return f"1 {turn.line(key) if irregular else label[:-1]}"
        return f"{value or 'no'} {label}"

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        return line("hint_number", low=self.low, high=self.high)


def _pair(said: Utterance) -> range | None:
    """Where "me and darlene" or "my wife and i" stands, if nobody else is listed."""
    english = said.english
    others = [span for span, _ in said.entities("name") or said.entities("person")]
    others = [match.span for match in said.find(english.companions)] or others
    if said.words.count("and") != 1 or len(others) != 1:
        return None
    joint, other = said.words.index("and"), others[0]
    start = other.start - said.follows(other.start, english.determiners)
    for me in said.find(english.me):
        if (me.span.stop, start) == (joint, joint + 1):
            return range(me.span.start, other.stop)
        if (other.stop, me.span.start) == (joint, joint + 1) and start in said.clause(0):
            return range(start, me.span.stop)
    return None
