"""Digits as English words."""

from socialbot.nlg.speech.lexicon import Lexicon

_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}


class Numerals:
    def __init__(self, lexicon: Lexicon) -> None:
        self._words = lexicon

    def cardinal(self, number: int) -> str:
        words = self._words
        if number < 20:
            return words.ones[number]
        if number < 100:
            tens, ones = divmod(number, 10)
            return words.tens[tens - 2] + (f"-{words.ones[ones]}" if ones else "")
        power = (len(str(number)) - 1) // 3
        if power > len(words.scales):
            return self.characters(str(number))
        size, name = (1000**power, words.scales[power - 1]) if power else (100, "hundred")
        count, rest = divmod(number, size)
        head = f"{self.cardinal(count)} {name}"
        return f"{head} {self.cardinal(rest)}" if rest else head

    def ordinal(self, number: int) -> str:
        words = self.cardinal(number)
        last = words.replace("-", " ").rpartition(" ")[2]
        regular = f"{last[:-1]}ieth" if last.endswith("y") else f"{last}th"
        return words.removesuffix(last) + self._words.irregular_ordinals.get(last, regular)

    def decimal(self, written: str) -> str:
        """Such as 5,895 or 3.14."""
        whole, *fractions = written.replace(",", "").split(".")
        return " point ".join([self.cardinal(int(whole)), *map(self.characters, fractions)])

    def year(self, year: int) -> str:
        if not 1000 < year < 10000 or year % 1000 < 10:
            return self.cardinal(year)
        century, rest = divmod(year, 100)
        return f"{self.cardinal(century)} {self.pair(rest) if rest else 'hundred'}"

    def pair(self, number: int) -> str:
        """The last two digits of a year or a time."""
        return self.cardinal(number) if number >= 10 else f"oh {self.cardinal(number)}"

    def characters(self, code: str) -> str:
        """One by one, with a breath after every third in a long run."""
        said = [self._words.ones[int(c)] if c.isdecimal() else f"{c}." for c in code]
        if len(said) <= 5:
            return " ".join(said)
        starts = range(0, len(said) - 1, 3)
        ends = [*starts[1:], len(said)]
        return ", ".join(" ".join(said[a:b]) for a, b in zip(starts, ends, strict=True))


def from_roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))
