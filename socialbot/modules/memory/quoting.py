"""Keep the user's own sentences for a while, to answer from when no fact was made of them."""

import re

from socialbot import Turn, sentences, words

from .language import Language
from .shelves import stem

_KEY = "said"
_MOST = 30
_LENGTHS = range(4, 31)
"""In words."""
_SHARED_WORD = 0.3
_ALIKE = 0.55
NAMING = frozenset({"name", "names", "named", "called"})
_CAPITAL = re.compile(r" [A-Z][a-z]")


def jot(turn: Turn, language: Language) -> bool:
    """Note this turn's statements about the user. True if the notes have changed."""
    if not language.unsaying.isdisjoint(words(turn.text)):
        wipe(turn)
        return True
    told = [
        sentence
        for segment in turn.segments
        if not segment.is_question
        for sentence in sentences(segment.plain)
        if len(said := words(sentence)) in _LENGTHS and not language.personal.isdisjoint(said)
    ]
    if not told or turn.understanding.abusive or turn.understanding.harmful:
        return False
    turn.notes[_KEY] = [*(_jotted(turn) + told)[-_MOST:]]
    return True


def wipe(turn: Turn) -> None:
    """What the user has taken back must not be quoted."""
    turn.notes.pop(_KEY, None)


def quote(turn: Turn, language: Language) -> list[str]:
    """The sentence closest to the question, by its telling words and its meaning."""
    own = [s for s in turn.segments if s.is_question and language.personal & {*words(s.text)}]
    question = (own[-1] if own else turn.question or turn.segments[-1]).text
    wanted, jotted = _telling(question, language), _jotted(turn)
    if NAMING & {*words(question)}:
        jotted = [it for it in jotted if NAMING & {*words(it)} or _CAPITAL.search(it)]
    if not (wanted and jotted):
        return []
    asked, *vectors = turn.embed([question, *jotted])
    scores = [
        float(asked @ vector) + _SHARED_WORD * len(wanted & _telling(sentence, language))
        for sentence, vector in zip(jotted, vectors, strict=True)
    ]
    score, sentence = max(zip(scores, jotted, strict=True))
    is_found = score >= _ALIKE and turn.is_safe(sentence)
    return [turn.line("memory.quote", said=sentence.rstrip(".!, "))] if is_found else []


def _jotted(turn: Turn) -> list[str]:
    kept = turn.notes.get(_KEY)
    return list(map(str, kept)) if isinstance(kept, list) else []


def _telling(text: str, language: Language) -> set[str]:
    said = " ".join(language.spellings.get(word, word) for word in words(text)).split()
    telling = (word for word in said if word not in language.unclear | language.asking)
    return {stem(language.synonyms.get(word, word)) for word in telling} - {""}
