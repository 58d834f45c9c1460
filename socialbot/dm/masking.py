"""Take card numbers and passwords out of a turn before any module, model or store sees it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from socialbot.content import Content, read_yaml

MASK = "[masked]"

_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPOKEN = {name: str(digit) for digit, name in enumerate(_NAMES)} | {"oh": "0"}
_GROUP = rf"(?:\d+|\b(?:{'|'.join(_SPOKEN)})\b)"
_DIGITS = rf"(?>{_GROUP})(?:[ .,-]{{1,3}}(?>{_GROUP}))*"
_CARD_LENGTHS = range(13, 20)


@dataclass(frozen=True)
class _Cues:
    """`knowledge/privacy.yml`, which explains each list."""

    passwords: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    complaints: list[str] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)


class Masker:
    def __init__(self, content: Content) -> None:
        files = [read_yaml(path, _Cues) for path in content.files("knowledge/privacy.yml")]

        def any_of(name: str) -> str:
            phrases = sorted(chain(*(getattr(cues, name) for cues in files)), key=len, reverse=True)
            return rf"\b(?:{'|'.join(map(re.escape, phrases))})\b"

        password, code = any_of("passwords"), any_of("codes")
        purpose = r"(?: (?:for|to|on|at)(?: \S+){1,3}?)?"
        link = rf"{purpose}(?:(?: is| was|'s|[,?]? it's| it is)\b:?| ?[:=]) ?"
        innocent = rf" ?{any_of('complaints')}(?: |\W*$)"
        clause = r"\S.*?(?=[,.?!] | and | but |$)"
        unwordlike = r"(?=\S*(?:\d|\w[@#$%&*_!]\w))\S++"
        three_digits = rf"\d{{3}}|{_GROUP}[ ,-]+{_GROUP}[ ,-]+{_GROUP}"
        patterns = (
            rf"(?:\b(?!a )\S+ |^){password}{link}(?!{innocent})({clause})",
            rf"\b(?:changed|set|reset)(?: \w+){{0,2}} {password} to ({clause})",
            rf"{password} (?:to )?({unwordlike})",
            rf"(?<!\S)({unwordlike}) (?:is|was|as) (?:my|our|the)(?: \w+)? (?:{password}|{code})",
            rf"{code}(?:{link}| )(?={three_digits})({_DIGITS})",
        )
        self._secrets = [re.compile(pattern, re.IGNORECASE) for pattern in patterns]
        self._cue = re.compile(f"{password}|{code}", re.IGNORECASE)
        self._request = re.compile(rf"{any_of('requests')}(?: \w+)? (?:{password}|pin\b)", re.I)

    def mask(self, text: str, previous: str = "") -> str:
        """`previous` is the bot's last question, which may have asked for a secret."""
        if self._request.search(previous) and len(text.split()) == 1 and not text.isalpha():
            return MASK
        text = re.sub(_DIGITS, _without_cards, text, flags=re.IGNORECASE)
        for pattern in self._secrets if self._cue.search(text) else ():
            text = pattern.sub(lambda found: found[0].replace(found[1], MASK), text)
        return text


def _without_cards(run: re.Match[str]) -> str:
    """A run of digits may hold more than the card, such as its expiry date, and all of it goes."""
    groups = [_SPOKEN.get(g.lower(), g) for g in re.findall(_GROUP, run[0], re.IGNORECASE)]
    mistyped = [len(group) for group in groups[:4]] == [4] * 4 and groups[0][0] in "3456"
    return MASK if mistyped or any(map(_is_card, _stretches(groups))) else run[0]


def _stretches(groups: list[str]) -> Iterator[str]:
    for start in range(len(groups)):
        digits = ""
        for group in groups[start : start + _CARD_LENGTHS.stop]:
            digits += group
            if len(digits) in _CARD_LENGTHS:
                yield digits


def _is_card(digits: str) -> bool:
    """An issuer's first digit, and Luhn's checksum."""
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return digits[0] in "23456" and sum(sum(divmod(n, 10)) for n in weighted) % 10 == 0
