"""Hear limits such as "under £400" and "2019 or newer", and tell which column each is for."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from math import isfinite

from socialbot.dm.forms.columns import AmountEnglish
from socialbot.dm.forms.english import Match, Phrases
from socialbot.dm.forms.kinds import Found
from socialbot.dm.forms.scales import Scale, limit
from socialbot.dm.forms.utterance import Utterance

_FIGURE = re.compile(r"(?<![\w.])([£$€] ?)?(\d{1,12}(?:,\d{3})*(?:\.\d+)?)(?![\d:])([a-z]*)", re.I)
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_ROUGHLY = "about"
_LEEWAY = 0.2


@dataclass
class _Mention:
    """A number, or the two ends of a range, with the words around it that have been understood."""

    span: range
    numbers: list[float]
    column: str | None = None
    test: str = ""

    def take(self, match: Match) -> str:
        self.span = range(
            min(self.span.start, match.span.start), max(self.span.stop, match.span.stop)
        )
        return match.meaning


class Amounts:
    def __init__(self, scales: Mapping[str, Scale], english: AmountEnglish) -> None:
        self._scales, self._english = scales, english
        self._before, self._after = (
            Phrases((phrase, test) for test, phrases in side.items() for phrase in phrases)
            for side in (english.before, english.after)
        )
        columns = [(name, scale.column) for name, scale in scales.items()]
        self._cues = Phrases(
            (phrase, name)
            for name, it in columns
            for phrase in (name, it.label, *it.words, *it.units)
        )
        self._comparatives = Phrases(
            (phrase, f"{test} {name}")
            for name, it in columns
            for test, phrases in (("<", it.lower), (">", it.higher))
            for phrase in phrases
        )
        self._money = next((n for n, it in scales.items() if it.numbers.sign or it.is_budget), None)

    @property
    def vocabulary(self) -> frozenset[str]:
        lists = (self._before, self._after, self._cues, self._english.ranges)
        return self._english.words.words.union(*(phrases.words for phrases in lists))

    def read(
        self, said: Utterance, asked: str | None, ignored: Collection[int]
    ) -> tuple[dict[str, Found], set[int]]:
        """The limit on each column, and all the words that the limits account for."""
        found: dict[str, Found] = {}
        taken = set(ignored)
        for mention in self._mentions(said, ignored):
            self._widen(said, mention, taken)
            if name := mention.column or self._likeliest(said, mention, asked):
                scale, earlier = self._scales[name], found.get(name)
                value = scale.merge(earlier.value if earlier else None, _limits(mention, scale))
                found[name] = Found(mention.span, value)
                taken.update(mention.span)
        return found, taken

    def _mentions(self, said: Utterance, ignored: Collection[int]) -> list[_Mention]:
        mentions = []
        for figure in _FIGURE.finditer(said.turn.text):
            suffix = figure[3].lower()
            number = float(figure[2].replace(",", "")) * (1000 if suffix == "k" else 1)
            column = self._money if figure[1] else self._cues.meanings.get((suffix,))
            if column or (not figure[1] and suffix in ("", "k")):
                mentions.append(_Mention(said.covering(*figure.span()), [number], column))
        for span, entity in said.entities("number"):
            is_spelt = all(said.typed[n].isalpha() for n in span) and entity.text.lower() != "one"
            if is_spelt and isfinite(number := float(entity.value or "nan")):
                mentions.append(_Mention(span, [number]))
        joined: list[_Mention] = []
        for each in sorted(mentions, key=lambda it: it.span.start):
            if not each.span or any(n in ignored for n in each.span):
                continue
            if joined and self._is_range(said, first := joined[-1], each):
                span = range(first.span.start, each.span.stop)
                joined[-1] = _Mention(
                    span, first.numbers + each.numbers, first.column or each.column
                )
            else:
                joined.append(each)
        return joined

    def _is_range(self, said: Utterance, first: _Mention, second: _Mention) -> bool:
        between = said.words[first.span.stop : second.span.start]
        if not between:
            return bool(
                re.search("[-\u2013]", said.written(range(first.span[-1], second.span.stop)))
            )
        *units, joint = between
        return joint in self._english.ranges.words and self._cues.words.issuperset(units)

    def _widen(self, said: Utterance, mention: _Mention, taken: Collection[int]) -> None:
        """Take in the unit, the comparison and the column's name: "price not over 90 quid"."""

        def behind(phrases: Phrases, gap: int = 0) -> Match | None:
            return next(
                (m for m in said.find(phrases) if m.span.start == mention.span.stop + gap), None
            )

        def ahead(phrases: Phrases) -> Match | None:
            start, slight = mention.span.start, said.english.common | self._english.words.words
            for match in reversed(said.find(phrases)):
                gap = range(match.span.stop, start)
                is_near = match.span.stop <= start and match.span.start in said.clause(start)
                if (
                    is_near
                    and match.span.start not in taken
                    and all(said.words[n] in slight for n in gap)
                ):
                    return match
            return None

        if unit := behind(self._cues):
            mention.column = mention.take(unit)
        is_than = said.follows(mention.span.start, self._english.than)
        if is_than and (word := ahead(self._comparatives)):
            mention.test, mention.column = mention.take(word).split(" ", 1)
        elif word := ahead(self._before):
            mention.test = mention.take(word)
        if said.words[mention.span.stop :][:1] == ["or"] and (
            word := behind(self._comparatives, 1)
        ):
            test, mention.column = mention.take(word).split(" ", 1)
            mention.test = f"{test}="
        elif mention.test not in _OPPOSITES and (word := behind(self._after)):
            mention.test = mention.take(word)
        if mention.test in _OPPOSITES and (word := ahead(said.english.negations)):
            mention.take(word)
            mention.test = _OPPOSITES[mention.test]
        if (cue := ahead(self._cues)) and mention.column in (None, cue.meaning):
            mention.column = mention.take(cue)

    def _likeliest(self, said: Utterance, mention: _Mention, asked: str | None) -> str | None:
        """The column whose numbers are most like this one. A bare number must be among them."""
        number, stop = mention.numbers[0], mention.span.stop
        is_bare = not mention.test and len(mention.numbers) == 1
        if not is_bare and stop in said.clause(stop - 1) and said.strange([stop]):
            return None  # "under 5 minutes" is about something else

        def distance(name: str) -> float:
            low, high = self._scales[name].ends
            return max(low - number, number - high, 0) / (high - low or 1)

        names = sorted(self._scales, key=lambda name: (distance(name), name != asked))
        if not is_bare:
            return names[0]
        if asked in self._scales and (
            distance(names[0]) or not said.strange(said.everything, mention.span)
        ):
            return asked if distance(names[0]) else names[0]
        if not said.typed[mention.span.start][:1].isdigit():
            return None
        scales = ((name, self._scales[name]) for name in names if not distance(name))
        return next((n for n, it in scales if it.is_budget or number in it.numbers.cells), None)


def _limits(mention: _Mention, scale: Scale) -> str:
    low, high = min(mention.numbers), max(mention.numbers)
    if low == high and mention.test == _ROUGHLY:
        least, most = scale.ends
        leeway = _LEEWAY * min(low, most - least)
        leeway = round(leeway) if leeway >= 1 else leeway
        low, high = low - leeway, high + leeway
    if low < high:
        return f"{limit('>=', low)} {limit('<=', high)}"
    if mention.test in _OPPOSITES:
        return limit(mention.test, low)
    return limit("<=" if scale.is_budget and not mention.test else "", low)
