"""Undo the disguises of a word: spacing, repeats, digits for letters, look-alike characters."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import islice, product

from anyascii import anyascii

from socialbot.text import clean

# Transliteration goes by sound, and would read the Cyrillic look-alike of "p" as "r".
_LOOK_ALIKES = str.maketrans(
    "аевкмнорстухѕіјԁпиαβεηικνορτυχςАВЕКМНОРСТУХЅІΗΡΥΧ",
    "aebkmhopctyxsijdnuabenikvoptuxcABEKMHOPCTYXSIHPYX",
)
_STANDS_FOR = {
    **{"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "8": "b", "9": "g"},
    **{"@": "au", "$": "s", "!": "i", "|": "il", "+": "t", "*": "uiaoech", "#": "uiaoech"},
}
_TOKEN = re.compile(r"[A-Za-z0-9@$]+(?:[!|+*#]+[A-Za-z0-9@$]+)*")
_SPACED = re.compile(r"(?<![\w'])[A-Za-z0-9@$](?:[ ._*/,-]{1,3}[A-Za-z0-9@$](?![\w'])){2,}")
_QUANTITY = re.compile(r"\$?\d+(?:[a-z]{0,2}|bce)|[a-z]\d+|\d[\d!|+*#$@]*")
_RUN = re.compile(r"(.)\1*")
_LONGEST_WORD = 30
_MOST_GUESSES = 400


def undisguise(text: str, known: Callable[[str], bool]) -> str:
    """ASCII text in which each disguised spelling of a `known` lower-case word is that word."""

    def respell(token: str) -> str:
        word = token.lower()
        if len(word) > _LONGEST_WORD or known(word) or _QUANTITY.fullmatch(word):
            return token
        return next(filter(known, islice(_guesses(word), _MOST_GUESSES)), token)

    def close_up(match: re.Match[str]) -> str:
        letters = "".join(_TOKEN.findall(re.sub(r"\*", " ", match[0])))
        if not any(map(str.isalpha, letters)):
            return match[0]
        # The run may have swallowed the word before it: "a f o o l".
        if not known(respell(letters).lower()) and known(respell(letters[1:]).lower()):
            return f"{letters[0]} {letters[1:]}"
        return letters

    text = _SPACED.sub(close_up, _ascii(clean(text)))
    return _TOKEN.sub(lambda match: respell(match[0]), text)


def _ascii(text: str) -> str:
    if text.isascii():
        return text
    return anyascii(unicodedata.normalize("NFKD", text).translate(_LOOK_ALIKES))


def _guesses(word: str) -> Iterator[str]:
    for letters in product(*(_STANDS_FOR.get(char, char) for char in word)):
        spelling = "".join(letters)
        yield spelling
        runs = [match[0] for match in _RUN.finditer(spelling)]
        # A doubled letter is ordinary spelling: "Shiite" and "assess" disguise nothing.
        if any(len(run) > 2 for run in runs):
            lengths = ((run[0], run[:2]) if len(run) > 2 else (run[:2], run[0]) for run in runs)
            yield from map("".join, product(*map(dict.fromkeys, lengths)))
