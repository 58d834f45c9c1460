"""The forms in which names are indexed and looked up. Changing them changes the index format."""

import re
import unicodedata
from urllib.parse import quote

_QUALIFIER = re.compile(r"\s+\([^()]*\)$")
_SILENT = re.compile(r"['’.\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+[+#]*")
MAX_LENGTH = 200


def name_key(name: str) -> str:
    """A name without case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", name[:MAX_LENGTH].casefold())
    return " ".join(_WORD.findall(_SILENT.sub("", plain).replace("&", " and ")))


def sound_key(key: str) -> str:
    """How a name sounds, wherever speech recognition put the spaces."""
    from jellyfish import metaphone

    return metaphone(key.replace(" ", ""))


def unqualified(title: str) -> str:
    """The name in a title: "Mercury" for "Mercury (planet)"."""
    return _QUALIFIER.sub("", title) if title.endswith(")") else title


def wikipedia_url(title: str, base: str = "https://en.wikipedia.org/wiki/") -> str:
    return base + quote(title.replace(" ", "_"), safe="(),:/'!")
