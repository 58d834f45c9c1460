"""When a request fits two tasks equally well, ask which one is meant."""

from collections.abc import Mapping, Set

from socialbot.dm.forms.english import English, plain
from socialbot.dm.forms.kinds import position
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.turn import Turn

_TIE = 0.02
_NEAR = 0.15
_FITS = 0.45
_EXAMPLE = 0.98
"""This close, the request is one of the task's own examples."""


def rival(turn: Turn, own: str, subjects: Mapping[str, Set[str]], english: English) -> str | None:
    """Another task that is as close to the request, and has each word that points to `own`."""
    mine = turn.likeness(own)
    said = set(plain(turn.text)) - english.common
    others = {
        n: turn.likeness(n) for n in subjects if n != own and said & subjects[own] <= subjects[n]
    }
    name = max(others, key=others.__getitem__, default=None)
    if name is None or others[name] < _FITS or mine >= _EXAMPLE > others[name]:
        return None
    return name if mine - others[name] <= (_NEAR if said <= subjects[name] else _TIE) else None


def picked(said: Utterance, titles: Mapping[str, str]) -> str | None:
    """Which of the offered tasks the answer names, by its place or by words of its own."""
    if place := position(said, len(titles)):
        return list(titles)[place[1]]
    words = {name: set(plain(title)) for name, title in titles.items()}
    telling = set(said.words) - set.intersection(*words.values())
    first, second = sorted(titles, key=lambda name: -len(words[name] & telling))
    named = words[first] & telling
    if len(named) > len(words[second] & telling) and not said.strange(
        n for n, word in enumerate(said.words) if word not in words[first] | words[second]
    ):
        return first
    return said.turn.requested if said.turn.requested in titles else None
