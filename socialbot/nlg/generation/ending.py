"""Where a reply ends. Every generator cuts its text by this one rule."""

import re

from socialbot.text import clean, sentences

MAX_TOKENS = 40

_ENDED = re.compile(r"""[.!?]["”)]?$""")


def whole_sentences(text: str, limit: int) -> list[str]:
    """The finished sentences of the first line: `limit` at most, and none after a question."""
    kept: list[str] = []
    for sentence in sentences(clean(text.strip().partition("\n")[0]))[:limit]:
        if not is_finished(sentence):
            break
        kept.append(sentence)
        if sentence.endswith("?"):
            break
    return kept


def is_finished(text: str) -> bool:
    """False after "Dr." too, since no new sentence could begin there."""
    return bool(_ENDED.search(text)) and sentences(f"{text} Next")[-1] == "Next"
