"""Plain-text rules that every stage must agree on."""

import re
import unicodedata

_TERMINAL_ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_SENTENCE_GAP = re.compile(
    r"""(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Mt|Jr|Sr|vs)\.)(?<!\bMrs\.)
        (?:(?<=[.!?])|(?<=[.!?]["”)]))\s+(?=["“(]?[A-Z0-9])""",
    re.VERBOSE,
)


def clean(text: str) -> str:
    """One line of printable text: no escapes, control or invisible characters, or odd spaces."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    line = " ".join(_TERMINAL_ESCAPE.sub("", text).split())
    if not line.isprintable():
        line = " ".join("".join(filter(str.isprintable, line)).split())
    return unicodedata.normalize("NFC", line).replace("’", "'")


def words(text: str) -> list[str]:
    """Lower-case words without punctuation. A contraction is one word."""
    return _WORD.findall(text.lower().replace("’", "'"))


def sentences(text: str) -> list[str]:
    """Split edited prose, such as a reply or an article. Users' speech needs the NLU instead."""
    return [sentence for sentence in _SENTENCE_GAP.split(text.strip()) if sentence]
