"""What can be told about encyclopedia prose from its shape alone."""

import re

from socialbot.text import sentences

HOLE = "\ufffc"
"""Stands where markup could not be turned into words."""

_HOLE_SIGNS = re.compile(
    rf"""{HOLE} | \\displaystyle | \b(?:formula|codice)_\d | \{{\{{ | \}}\}} | \[\[ | \]\]
    | \b(?:of|at|by|about|approximately|around|from|than|between|and|or|an?|the)\ [,.;](?![\w.])
    | \b(?:of|at|between|averaging)\ (?:of|and|at|in|with|per|from)\ (?!least)
    | \b(?:approximately|about|around|over|up\ to|of)\ (?:long|wide|high|tall|deep)(?:[,.]|\ and\b)
    | \b(?:approximately|about|around)\ (?:north|south|east|west){{1,2}}\ of\b
    | \b(?:area|length|height|elevation|depth|speed|altitude|distance|weight)\ of[,.]
    | \b(?:approximately|roughly)\ (?:of|and|per|away|apart)\b
    | ^[,.;:] | \bAs\ of\ ?,""",
    re.VERBOSE,
)
_GAP = re.compile(r'[\w,]  +[\w,.]|\w [,.;](?![\w.]| \.)|^[a-z]+ |^[!|]|\w="')
_BEFORE_LOST_OPENING = re.compile(r"(?<=\.) (?=, |" + HOLE + ")")
_ASIDE = re.compile(r"( ?)\(([^()]*)\)")
_LIFE_SPAN = re.compile(r"\((?:born |died |c\.\s)?\d{1,4}(?:\)|[^()]{0,8}[–-])")
_HE_OR_SHE = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|who)\b")
_BORN = re.compile(r"^[^.(]{0,80}\([^()]*(?:\bborn\b|\d{4}[^()]*[–-][^()]*\d{4})")
_NAMED_THING = re.compile(r"^(?:The|An?|In) |\bIts? ")


def has_hole(sentence: str) -> bool:
    """Whether a number, name or formula seems to have been stripped out with its template."""
    return bool(_HOLE_SIGNS.search(sentence))


def is_finished(sentence: str) -> bool:
    return sentence.rstrip("\"”')").endswith((".", "!", "?"))


def whole_sentences(text: str) -> str:
    """Wikipedia text without its headings, list items and sentences that have holes.

    A hole within brackets costs only its part of the brackets.
    """
    lines = []
    for line in text.splitlines():
        pieces = _BEFORE_LOST_OPENING.split(_ASIDE.sub(_whole_aside, line))
        parts = [part for piece in pieces for part in sentences(piece)]
        kept = [p for p in parts if is_finished(p) and not has_hole(p) and not _GAP.search(p)]
        if kept:
            lines.append(" ".join(kept))
    return "\n".join(lines)


def _whole_aside(aside: re.Match[str]) -> str:
    parts = (part.strip(" ,") for part in aside[2].split(";") if not has_hole(part.strip(" ,")))
    kept = "; ".join(" ".join(part.split()) for part in parts if part)
    return f"{aside[1]}({kept})" if kept else ""


def is_biography(lead: str, description: str = "") -> bool:
    if _NAMED_THING.search(lead[:400]):
        return False
    pronouns = len(_HE_OR_SHE.findall(lead))
    dated = bool(_LIFE_SPAN.search(description) or _BORN.search(lead))
    return (dated and pronouns > 0) or bool(re.search(r"[.\n]\s?(?:He|She|His|Her) ", lead[:500]))
