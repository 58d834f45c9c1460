"""Find whole words and phrases in a text. They are written in lower case, with no punctuation."""

from collections.abc import Iterable
from functools import lru_cache

from socialbot import words


def phrases_in(text: str, phrases: Iterable[str]) -> list[str]:
    said = _spaced(text)
    return [phrase for phrase in phrases if f" {phrase} " in said]


def says(text: str, phrases: Iterable[str]) -> bool:
    return bool(phrases_in(text, phrases))


@lru_cache(maxsize=16)
def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} "
