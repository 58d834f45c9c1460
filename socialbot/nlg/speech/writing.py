"""A reply as it is shown."""

import re
from collections.abc import Sequence

from socialbot.text import clean

_SPACE_BEFORE_MARK = re.compile(r" +(?=[,.!?;:](?:\s|$))")


def tidy(text: str) -> str:
    """One part as a clean line that ends like a sentence. The gate judges this very text."""
    line = _SPACE_BEFORE_MARK.sub("", clean(text))
    ends_in_address = "://" in line.rpartition(" ")[2]
    return f"{line}." if line[-1:].isalnum() and not ends_in_address else line


def to_text(parts: Sequence[str]) -> str:
    return " ".join(parts)
