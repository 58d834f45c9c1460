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
_LONGEST_SPACED = 12
_MOST_GUESSES = 400


def undisguise(text: str, known: Callable[[str], bool], weight: Callable[[str], float]) -> str:
    """ASCII text in which each disguised spelling of a `known` lower-case word is that word.

    Swapped letters are put right to make the word of most `weight`, if any has some.
    """

    def respell(token: str) -> str:
        word = token.lower()
        if len(word) > _LONGEST_WORD or known(word) or _QUANTITY.fullmatch(word):
            return token
        guess = next(filter(known, islice(_guesses(word), _MOST_GUESSES)), None)
        # A capital marks a name, which need not be a known word.
        return guess or (_unswap(word, weight) if token.islower() else token)

    def close_up(match: re.Match[str]) -> str:
        letters = "".join(_TOKEN.findall(match[0].replace("*", " ")))
        if not any(map(str.isalpha, letters)):
            return match[0]
        word = respell(letters.lower())
        return word if known(word) else " ".join(_fewest_words(word, known))

    text = _SPACED.sub(close_up, to_ascii(text))
    return _TOKEN.sub(lambda match: respell(match[0]), text)


def _fewest_words(letters: str, known: Callable[[str], bool]) -> list[str]:
    """Find where the words end in "y o u f o o l"."""
    best = [(0, 0)]  # for each length: the fewest words, and where the last of them starts
    for end in range(1, len(letters) + 1):
        starts = range(max(end - _LONGEST_SPACED, 0), end)
        best.append(
            min((best[at][0] + 1, at) for at in starts if at == end - 1 or known(letters[at:end]))
        )
    found, end = [], len(letters)
    while end:
        found.append(letters[best[end][1] : end])
        end = best[end][1]
    return found[::-1]


def _unswap(word: str, weight: Callable[[str], float]) -> str:
    if len(word) < 4:
        return word
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
    return max((word, *swaps), key=weight)


def to_ascii(text: str) -> str:
    if (text := clean(text)).isascii():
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
