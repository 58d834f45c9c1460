"""When a request fits two tasks equally well, ask which one is meant."""

from collections.abc import Mapping

from socialbot.dm.forms.english import English, plain
from socialbot.dm.forms.kinds import position
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.turn import Turn

_CLOSE, _TIE = 0.75, 0.02
_FITS, _NEAR = 0.45, 0.15


def rival(turn: Turn, own: str, titles: Mapping[str, str], english: English) -> str | None:
    """Another task that fits the request as well as `own` does.

    Either the request is as close to its examples, or it holds only words of both their titles.
    """
    mine = turn.likeness(own)
    said = set(plain(turn.text)) - english.common
    for name in sorted(titles.keys() - {own}, key=lambda name: (-turn.likeness(name), name)):
        theirs = turn.likeness(name)
        is_vague = said and said <= set(plain(titles[own])) & set(plain(titles[name]))
        if theirs >= (max(_FITS, mine - _NEAR) if is_vague else max(_CLOSE, mine - _TIE)):
            return name
    return None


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
