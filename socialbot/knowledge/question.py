"""A question, made ready to be searched for and read."""

import re
from collections.abc import Sequence

from socialbot.knowledge.english import English
from socialbot.knowledge.names import name_key, unqualified

_WORD = re.compile(r"[^\W_]+")
_WITHIN_SENTENCE = re.compile(r"(?<![.!?:] )(?<!^)\b[^\W_]+")


def self_contained(question: str, about: Sequence[str], english: English) -> str:
    """The question with its first pronoun replaced by whatever in `about` it does not name."""
    said = set(name_key(question).split()) - english.stop_words
    said |= {word.removesuffix("s") for word in said}
    unnamed = [name for name in map(unqualified, about) if said.isdisjoint(name_key(name).split())]
    if unnamed:
        pronouns = english.pronouns
        for word in _WORD.finditer(question):
            if (ending := pronouns.get(word[0].lower())) is not None:
                return question[: word.start()] + unnamed[0] + ending + question[word.end() :]
    return question


def defined_name(question: str, english: English) -> str | None:
    """The X of "who is X" and its like, as a name key. The most specific frame wins."""
    key = name_key(question)
    for frame in sorted(english.definition_questions, key=len, reverse=True):
        before, _, after = frame.partition("*")
        if key.startswith(before) and key.endswith(after) and len(key) >= len(frame):
            return key[len(before) : len(key) - len(after)]
    return None


def cased_like(question: str, text: str, english: English) -> str:
    """The reader takes "everest" and "Everest" for different things, and speech has no capitals."""
    forms = {word.lower(): word for word in _WORD.findall(text)}
    forms |= {word.lower(): word for word in _WITHIN_SENTENCE.findall(text)}

    def recased(word: re.Match[str]) -> str:
        lower = word[0].lower()
        return lower if lower in english.stop_words else forms.get(lower, word[0])

    cased = _WORD.sub(recased, question).rstrip("?.! ")
    return f"{cased[:1].upper()}{cased[1:]}?"
