"""Simple arithmetic, percentages and conversions between units: `knowledge/sums.yml`."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from functools import partial, reduce

from socialbot import Bid, Module, Say, Setup, Tier, Turn, answer, read_yaml, remark

_NUMBER = r"(?<![\w.])-?(?:\d{1,12}(?:\.\d{1,12})?|\.\d{1,12})(?!\.?\d)"
_SENTENCE_END = re.compile(r"[?!;]|[.,](?: |$)")
_FIGURES = Context(prec=4)
_EXACT = Context(prec=200)
"""Enough for the product of seven of the longest numbers."""
_SPEAKABLE = Decimal(10) ** 24
_OPERATIONS: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "over": operator.truediv,
    "percent_of": lambda share, whole: whole * share / 100,
    "percent_off": lambda share, whole: whole * (100 - share) / 100,
}


@dataclass(frozen=True)
class Unit:
    names: list[str]
    """The singular, the plural, then any others."""
    size: Decimal
    zero: Decimal = Decimal(0)


@dataclass(frozen=True)
class Vocabulary:
    asking: list[str]
    trailing: list[str]
    rewordings: dict[str, str]
    phrasings: dict[str, str]
    fillers: list[str]
    operations: dict[str, list[str]]
    conversions: list[str]
    units: dict[str, list[Unit]]


class Sums(Module):
    name = "sums"

    def setup(self, setup: Setup) -> None:
        self._words = words = read_yaml(setup.content.file("knowledge/sums.yml"), Vocabulary)
        self._operations = {s: name for name, said in words.operations.items() for s in said}
        names = {name for units in words.units.values() for unit in units for name in unit.names}
        sign, unit = _either(self._operations), _either(names)
        start = rf"(?:^|\b(?:{_either(words.asking)}) )"
        end = rf"(?: ?(?:{_either(words.trailing)}))*$"
        self._reworded = re.compile(rf"\b(?:{_either(words.rewordings)})\b")
        self._term = re.compile(rf"({sign}) ?({_NUMBER})")
        self._sum = re.compile(rf"{start}({_NUMBER})((?: ?(?:{sign}) ?{_NUMBER}){{1,6}}){end}")
        powers = rf"(?P<base>{_NUMBER}) \^ (?P<power>\d{{1,2}}|0\.5)"
        self._power = re.compile(start + powers + end)
        self._fillers = re.compile(rf"\b(?:{_either(words.fillers)})\b,? ")
        self._phrasings = {
            re.compile(said.format(n=f"({_NUMBER})")): plain
            for said, plain in words.phrasings.items()
        }
        given = rf"(?:an? )?(?:(?P<amount>{_NUMBER}) ?)?(?P<given>{unit})"
        frames = (f.format(given=given, wanted=f"(?P<wanted>{unit})") for f in words.conversions)
        self._conversions = [
            re.compile((r"\b" if frame.startswith("how") else start) + frame + end)
            for frame in frames
        ]

    def bids(self, turn: Turn) -> Iterator[Bid]:
        for said in self._sentences(turn):
            if found := self._power.search(said):
                yield Bid(Tier.REQUEST, partial(_raise, found), "asked for a power", 0.97)
                return
            if (found := self._sum.search(said)) and not _may_be_a_value(turn, found):
                yield Bid(Tier.REQUEST, partial(self._work_out, found), "asked for a sum", 0.97)
                return
            for found in filter(None, (frame.search(said) for frame in self._conversions)):
                if found["given"] == found["wanted"] or not (found["amount"] or "how" in found[0]):
                    continue  # "day to day"
                yield Bid(Tier.REQUEST, partial(self._convert, found), "asked to convert", 0.97)
                return

    def _sentences(self, turn: Turn) -> Iterator[str]:
        """The last first. Speech has no full stops, so a question may also end with its segment."""
        last = max((e.end for e in turn.understanding.entities if e.value), default=len(turn.text))
        asked = [s.end for s in turn.segments[:-1] if s.is_question and s.end >= last]
        for end in (len(turn.text), *asked[:1]):
            yield from map(str.strip, reversed(_SENTENCE_END.split(self._with_digits(turn, end))))

    def _with_digits(self, turn: Turn, end: int) -> str:
        text = turn.text[:end]
        for entity in sorted(turn.understanding.entities, key=lambda entity: -entity.start):
            if entity.label == "number" and entity.value and entity.text[0].isalpha():
                text = text[: entity.start] + entity.value + text[entity.end :]
        text = re.sub(r"(?<=\d),(?=\d{3})|[$£€°]", "", text.lower())
        text = re.sub(r"(?<=\d)([x-])(?=\d)", r" \1 ", text)
        text = self._reworded.sub(lambda said: self._words.rewordings[said[0]], text)
        text = self._fillers.sub("", text)
        for pattern, plain in self._phrasings.items() if re.search(r"\d", text) else ():
            text = pattern.sub(plain, text)
        return text

    def _work_out(self, found: re.Match[str], turn: Turn) -> Say:
        first = Decimal(found[1])
        terms, spoken = [first], [_spoken(first)]
        for sign, digits in self._term.findall(found[2]):
            name, number = self._operations[sign], Decimal(digits)
            spoken += [self._words.operations[name][0], _spoken(number)]
            if name == "over" and not number:
                return _reply(turn, turn.line("sums.by_zero"))
            with localcontext(_EXACT):
                if name in ("plus", "minus"):  # these wait until the products are done
                    terms.append(_OPERATIONS[name](Decimal(0), number))
                else:
                    terms[-1] = _OPERATIONS[name](terms[-1], number)
        return _result(turn, " ".join(spoken), reduce(_EXACT.add, terms))

    def _convert(self, found: re.Match[str], turn: Turn) -> Say:
        for units in self._words.units.values():  # an ounce is a mass or a volume, as needed
            named = {name: unit for unit in units for name in unit.names}
            if (given := named.get(found["given"])) and (wanted := named.get(found["wanted"])):
                break
        else:
            return _reply(turn, turn.line("sums.unlike"))
        amount = Decimal(found["amount"] or 1)
        result = (amount - given.zero) * given.size / wanted.size + wanted.zero
        return _result(turn, f"{_spoken(amount)} {given.names[amount != 1]}", result, wanted)


def _raise(found: re.Match[str], turn: Turn) -> Say | None:
    base, power = Decimal(found["base"]), Decimal(found["power"])
    is_root = 0 < power < 1
    if not base or (is_root and base < 0) or abs(value := _EXACT.power(base, power)) > _SPEAKABLE:
        return None
    key = "sums.root" if is_root else "sums.square" if power == 2 else "sums.power"
    return _result(turn, turn.line(key, base=_spoken(base), power=power), value)


def _may_be_a_value(turn: Turn, found: re.Match[str]) -> bool:
    """Unless it is asked for, "3-0" is a score. Even then, "9/11" is a date."""
    is_unasked = found.start(1) == 0 and (turn.in_task or not re.search(r"[a-z+*×÷%=]", found[0]))
    return is_unasked or found[1] + found[2] in ("9/11", "24/7")


def _result(turn: Turn, asked: str, value: Decimal, unit: Unit | None = None) -> Say:
    exact = Decimal(f"{value:.6f}")
    is_short = exact == Decimal(f"{value:.3f}") and (exact or not value)
    shown = (
        exact if is_short else Decimal(f"{value:.2f}") if abs(value) >= 1 else _FIGURES.plus(value)
    )
    result = _spoken(shown) + (f" {unit.names[shown != 1]}" if unit else "")
    key = "sums.exact" if is_short else "sums.rounded"
    return _reply(turn, turn.line(key, asked=asked, result=result))


def _reply(turn: Turn, line: str) -> Say:
    return answer(line) if turn.in_task else remark(line)


def _spoken(number: Decimal) -> str:
    return f"{_EXACT.normalize(_EXACT.plus(number)):,f}"


def _either(phrases: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=lambda each: (-len(each), each))))
