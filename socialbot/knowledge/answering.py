"""Decide whether the evidence is good enough to speak, and put it into few enough words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from socialbot.knowledge.english import English
from socialbot.knowledge.evidence import Evidence
from socialbot.knowledge.facts import Fact
from socialbot.knowledge.names import unqualified

MAX_WORDS = 54
"""Leaves room for a few words of the module's own within a reply of sixty."""

_WORTH_SAYING = 1.5
_SURE = 6.0
_CLOSE_SECOND = 6.0
_CLAUSE_GAP = re.compile(r"(?<=[,;:—]) ")


@dataclass(frozen=True)
class Answer(Fact):
    subject: str = ""
    """The title of the article, or the name in the tables, that it came from."""
    gist: str = ""
    """The short answer within it."""
    sure: bool = True
    """If not, the words are true to their source but may not be what was asked for."""


def compose(evidence: Sequence[Evidence], english: English) -> Answer | None:
    """The best sentence, with what it needs to be understood, and a close second if that fits."""
    if not evidence:
        return None
    best, passage = evidence[0], evidence[0].sentence.passage
    seconds = [
        other
        for other in evidence[1:]
        if other.sentence.passage.source == passage.source
        and other.sentence.passage.title == passage.title
        and other.sentence.passage.starter == passage.starter
        and other.merit > best.merit - _CLOSE_SECOND
        and _words(best) not in _words(other)
        and _length(_words(best), _words(other)) <= MAX_WORDS
    ]
    spoken = [best, *seconds[:1]]
    if (confidence := max(each.confidence for each in spoken)) < _WORTH_SAYING:
        return None
    if seconds and (best.before == seconds[0].sentence or not best.sentence.alone):
        spoken.reverse()
    first, lines = spoken[0], [_words(each) for each in spoken]
    if len(spoken) > 1 and spoken[1].before == first.sentence:
        lines[1] = spoken[1].sentence.following(lines[1])
    if not first.sentence.alone:
        before = first.before
        if before and before.alone and _length(before.text, *lines) <= MAX_WORDS:
            lines.insert(0, before.text)
        else:
            lines[0] = english.context.format(name=unqualified(passage.title), sentence=lines[0])
    text = shortened(" ".join(lines), best.answer)
    return Answer(text, passage.source, passage.title, best.answer, confidence >= _SURE)


def shortened(text: str, keep: str = "") -> str:
    """Within `MAX_WORDS`, by leaving off clauses at the end and then ones before `keep`."""
    if _length(text) <= MAX_WORDS:
        return text
    clauses = _CLAUSE_GAP.split(text)
    while len(clauses) > 1 and _length(*clauses) > MAX_WORDS:
        if keep in " ".join(clauses[:-1]):
            clauses.pop()
        elif len(clauses) > 2 and keep in " ".join(clauses[2:]):
            del clauses[1]
        else:
            break
    return " ".join(clauses).rstrip(",;:—.") + "."


def _words(evidence: Evidence) -> str:
    """What stood in brackets is spoken only if the answer is there."""
    sentence = evidence.sentence
    start = evidence.answer.partition(", ")[0].strip(" ,.")
    return sentence.text if start in sentence.text else sentence.full


def _length(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)
