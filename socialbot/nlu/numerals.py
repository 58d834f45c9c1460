"""Rewrite number words as digits, and remember where each character came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from text_to_num import find_numbers

from socialbot.nlu.lexicon import Calendar
from socialbot.nlu.reading import Word, split


@dataclass(frozen=True)
class Numerals:
    text: str
    """In lower case."""
    origins: Sequence[tuple[int, int]]
    """For each character, the stretch of the original text that it stands for."""


class _Token:
    """A word as text2num wants it."""

    def __init__(self, word: str, apart: bool, barred: bool) -> None:
        self._word, self._apart, self._barred = word, apart, barred

    def text(self) -> str:
        return self._word

    def nt_separated(self, previous: object) -> bool:
        return self._apart

    def not_a_number_part(self) -> bool:
        return self._barred


def with_digits(text: str, calendar: Calendar, expected: bool) -> Numerals:
    pieces: list[tuple[str, int, int]] = []
    position = 0
    for digits, start, end in [*_numbers(text, calendar, expected), ("", len(text), len(text))]:
        pieces += [(text[at].lower()[0], at, at + 1) for at in range(position, start)]
        pieces += [(digit, start, end) for digit in digits]
        position = end
    return Numerals("".join(piece[0] for piece in pieces), [piece[1:] for piece in pieces])


def _numbers(text: str, calendar: Calendar, expected: bool) -> Iterator[tuple[str, int, int]]:
    words = split(text)
    if expected and len(words) == 1 and words[0].text in calendar.misheard:
        yield str(calendar.misheard[words[0].text]), words[0].start, words[0].end
        return
    padded = [Word("", 0, 0), *words, Word("", 0, 0)]
    tokens = []
    for before, word, after in zip(padded, words, padded[2:], strict=False):
        pronoun = word.text == "one" and (
            before.text in calendar.before_pronoun_one or after.text in calendar.after_pronoun_one
        )
        barred = (pronoun and not (expected and before.text in ("have", "want", "of"))) or (
            word.text in ("o", "oh")
        )
        tokens.append(_Token(word.text, text[before.end : word.start] not in (" ", "-"), barred))
    for number in find_numbers(tokens, "en", threshold=0):
        yield number.text, words[number.start].start, words[number.end - 1].end
