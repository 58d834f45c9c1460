"""What can be told about encyclopedia prose from its shape alone."""

import re

from socialbot.text import sentences

HOLE = "\ufffc"
"""Stands where markup could not be turned into words."""

_HOLE_SIGNS = re.compile(
    rf"""{HOLE} | \\displaystyle | \b(?:formula|codice)_\d | \{{\{{ | \}}\}} | \[\[ | \]\]
    | \b(?:of|is|are|was|were|at|by|about|approximately|around|from|to|than|between|and|or)
      \ [,.;](?!\w|\.)
    | \b(?:of|at|approximately|about|than|between|some)\ \ ?(?:of|and\ \ |to\ \ |long|wide|high|tall)(?=[ ,.])
      (?!\ [a-z]+(?:s|ed|ing|ity|ure|ion|nce|al|y)\b)
    | \b(?:is|are|was|were|lies|located|situated)\ (?:long|wide|high|tall|deep)\ and\ (?:wide|high|deep)\b
    | \b(?:a|an|the)\ [,.;] | ^[,.;:] | \bAs\ of\ ?,""",
    re.VERBOSE,
)
_GAP = re.compile(r"[a-z,]  +[a-z,.]")
_LIFE_SPAN = re.compile(r"\((?:born |died |c\.\s)?\d{1,4}(?:\)|[^()]{0,8}[–-])")
_HE_OR_SHE = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|who)\b")
_BORN = re.compile(r"^[^.(]{0,80}\([^()]*(?:\bborn\b|\d{4}[^()]*[–-][^()]*\d{4})")
_NAMED_THING = re.compile(r"^(?:The|An?|In) |\bIts? ")


def has_hole(sentence: str) -> bool:
    """Whether a number, name or formula seems to have been stripped out with its template."""
    return bool(_HOLE_SIGNS.search(sentence) or _GAP.search(sentence))


def without_holes(paragraph: str) -> str:
    return " ".join(part for part in sentences(paragraph) if not has_hole(part))


def is_biography(lead: str, description: str = "") -> bool:
    if _NAMED_THING.search(lead[:400]):
        return False
    pronouns = len(_HE_OR_SHE.findall(lead))
    dated = bool(_LIFE_SPAN.search(description) or _BORN.search(lead))
    return (dated and pronouns > 0) or bool(re.search(r"[.\n]\s?(?:He|She|His|Her) ", lead[:500]))
