"""What the readers of figures and of shorthand share."""

import re
from collections.abc import Callable, Iterable
from typing import TypeAlias

Match: TypeAlias = re.Match[str]

Rule: TypeAlias = tuple[str, Callable[[Match], str | None]]
"""A pattern, and how to say what it matched. None leaves it to the next rule."""

_NEARBY = 60


def any_of(options: Iterable[str]) -> str:
    """A pattern that prefers the longest option."""
    longest_first = sorted(options, key=lambda option: (-len(option), option))
    return f"(?:{'|'.join(map(re.escape, filter(None, longest_first))) or '(?!)'})"


def words_before(match: Match, count: int) -> list[str]:
    return match.string[max(0, match.start() - _NEARBY) : match.start()].split()[-count:]


def word_before(match: Match) -> str:
    return "".join(words_before(match, 1)).lstrip('("“')


def word_after(match: Match) -> str:
    return "".join(match.string[match.end() : match.end() + _NEARBY].split()[:1]).rstrip(",.;:!?)")
