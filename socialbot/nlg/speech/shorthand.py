"""Say what is written short: addresses, titles, abbreviations, Roman numerals and symbols."""

import re

from socialbot.nlg.speech.lexicon import Lexicon
from socialbot.nlg.speech.numerals import Numerals, from_roman
from socialbot.nlg.speech.rules import Match, Rule, any_of, word_after, word_before, words_before

_HOST = r"(?:[A-Za-z\d-]{1,63}\.){1,5}"
_PATH = r"""(?::\d+)?((?:[/?#](?:[^\s"<>(]*(?:\([^\s()]*\)|[^\s"<>(.,;:!?)]))?)?)"""
_SHORT_PATH = re.compile(r"(?:/[a-z]{1,15}(?:-[a-z]{1,15}){0,2})?/?")
_ROMAN = r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})"


class Shorthand:
    def __init__(self, lexicon: Lexicon) -> None:
        self._words = lexicon
        self._say = Numerals(lexicon)
        self._marks = re.compile(any_of(lexicon.address_marks))

    def rules(self) -> list[Rule]:
        words = self._words
        places = any_of([*words.titles, *words.streets])
        return [
            (rf"https?://(?:www\.)?([\w.-]*\w){_PATH}", self._web_address),
            (rf"(?:www\.)?({_HOST}{any_of(words.domains)})\b(?![@-]){_PATH}", self._web_address),
            (rf"[\w.+-]{{1,64}}@{_HOST}[a-z]{{2,20}}", lambda match: self._spelled(match[0])),
            (rf"({any_of(words.connectives)})(?!\w)", lambda match: words.connectives[match[1]]),
            (rf"({any_of(words.abbreviations)})(?![\w/])", self._abbreviation),
            (rf"({any_of(words.before_numbers)})(?= ?\d)", self._before_number),
            (rf"({places})\.(?= [A-Z])|({places})(?= [A-Z])", self._title),
            (rf"({any_of(words.streets)})\b\.?", self._street),
            (rf"({_ROMAN})('s)?(?![\w'-])", self._roman),
            (any_of(words.symbols), lambda match: words.symbols[match[0]]),
            (rf"{any_of(words.units)}(?<![a-zA-Z\d])", self._bare_unit),
        ]

    def _web_address(self, match: Match) -> str:
        """Nobody can take down a long address by ear, so only its site is named."""
        if _SHORT_PATH.fullmatch(match[2]):
            return self._spelled(match[1] + match[2].rstrip("/"))
        return f"a page on {self._spelled(match[1])}"

    def _spelled(self, address: str) -> str:
        return self._marks.sub(lambda mark: f" {self._words.address_marks[mark[0]]} ", address)

    def _abbreviation(self, match: Match) -> str:
        return _with_stop(match, self._words.abbreviations[match[1]])

    def _before_number(self, match: Match) -> str:
        is_joined = match.string[match.end()] != " "
        return self._words.before_numbers[match[1]] + " " * is_joined

    def _title(self, match: Match) -> str | None:
        short = match[1] or match[2]
        if short in self._words.streets and self._follows_a_name(match):
            return None
        return self._words.titles.get(short)

    def _street(self, match: Match) -> str | None:
        is_named = word_before(match)[:1].isupper() or word_before(match)[:1].isdecimal()
        return _with_stop(match, self._words.streets[match[1]]) if is_named else None

    def _follows_a_name(self, match: Match) -> bool:
        """A capital that only opens the sentence, as in "Ask Dr. Lee", makes no name."""
        earlier, name = [".", ".", *words_before(match, 2)][-2:]
        is_name = name[0].isdecimal() or (name[0].isupper() and earlier[-1] not in ".!?:")
        return is_name and name[-1].isalpha() and name not in self._words.before_saints

    def _roman(self, match: Match) -> str | None:
        name, number, owns = word_before(match), from_roman(match[1]), match[2] or ""
        if name in self._words.rulers and "L" not in match[1]:
            return f"the {self._say.ordinal(number)}{owns}"
        is_sequel = len(match[1]) > 1 and "L" not in match[1] and name.istitle()
        if is_sequel or name in self._words.series:
            return self._say.cardinal(number) + owns
        return None

    def _bare_unit(self, match: Match) -> str:
        """As in "people per km²"."""
        return self._words.units[match[0]][word_before(match) != "per"]


def _with_stop(match: Match, said: str) -> str:
    """The full stop of "etc." may also be the sentence's."""
    after = word_after(match)
    is_last = after[:1].isupper() or match.end() == len(match.string)
    return f"{said}." if match[0].endswith(".") and is_last and not said.endswith(".") else said
