"""Decide whether the evidence is good enough to speak, and put it into few enough words."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from socialbot.knowledge.embedded import stems
from socialbot.knowledge.english import English
from socialbot.knowledge.evidence import Evidence
from socialbot.knowledge.facts import Fact
from socialbot.knowledge.names import unqualified
from socialbot.text import words

MAX_WORDS = 56
"""Leaves room for a few words of the module's own within a reply of sixty."""

ENDING = 25
"""A sentence is known by its last characters, since a pronoun may replace its first."""

_WORTH_SAYING = 0.5
_SURE = 6.5
_DECISIVE = 8.0
_SHORT_CLAUSE = 6
_CLOSE = 6.0
_MAX_SENTENCES = 3
_CLAUSE_GAP = re.compile(r"(?<=[,;:—]) ")


@dataclass(frozen=True)
class Answer(Fact):
    subject: str = ""
    """The title of the article, or the name in the tables, that it came from."""
    gist: str = ""
    """The short answer within it."""
    sure: bool = True
    """If not, the words are true to their source but may not be what was asked for."""


def compose(evidence: Sequence[Evidence], english: English, told: str = "") -> Answer | None:
    """The best sentence, with its close rivals and what it needs to be understood, as they fit."""
    chosen = _chosen(evidence, told)
    confidence = max((each.confidence for each in chosen), default=-math.inf)
    if confidence < _WORTH_SAYING:
        return None
    best, passage = chosen[0], chosen[0].sentence.passage
    # A starter article is only a lead, so a doubtful sentence from it is seldom the answer.
    backed = (best.margin >= 0 or best.claims_record) and best.lacking < 0.01
    if confidence < _SURE and passage.starter and not backed:
        return None
    chosen.sort(key=lambda each: (each.sentence.passage != passage, each.sentence.position))
    lines = [_words(chosen[0])]
    if len(chosen) == 1 and best.margin > _DECISIVE:
        lines = [_without_afterthought(lines[0], best.answer, english)]
    for earlier, each in pairwise(chosen):
        adjoining = each.before == earlier.sentence
        lines.append(each.sentence.following(_words(each)) if adjoining else _words(each))
    if not chosen[0].sentence.alone:
        before = chosen[0].before
        if before and before.alone and _length(before.text, *lines) <= MAX_WORDS:
            lines.insert(0, before.text)
        else:
            lines[0] = english.context.format(name=unqualified(passage.title), sentence=lines[0])
    elif _only_hints_at_subject(" ".join(lines), passage.title, english):
        named = english.context.format(name=unqualified(passage.title), sentence=lines[0])
        lines[0] = named if _length(named, *lines[1:]) <= MAX_WORDS else lines[0]
    text = shortened(" ".join(lines), best.answer)
    return Answer(text, passage.source, passage.title, best.answer, confidence >= _SURE)


def _chosen(evidence: Sequence[Evidence], told: str) -> list[Evidence]:
    chosen = list(evidence[:1])
    # Sentences that we word ourselves say one plain thing, and neither need nor make company.
    rivals = [] if chosen and chosen[0].sentence.made else evidence[1:]
    for other in (each for each in rivals if not each.sentence.made):
        best, lines = chosen[0], [_words(each) for each in chosen]
        room = MAX_WORDS - (0 if best.sentence.alone else _length(best.sentence.passage.title) + 1)
        if (
            len(chosen) < _MAX_SENTENCES
            and _article(other) == _article(best)
            and other.merit > best.merit - _CLOSE
            and other.sentence.text[-ENDING:] not in " ".join([told, *lines])
            and _length(*lines, _words(other)) <= room
        ):
            chosen.append(other)
    return chosen


def _without_afterthought(text: str, answer: str, english: English) -> str:
    """Leave off a long tail such as ", with a population of...", if the answer comes before it."""
    tail = re.search("|".join(map(re.escape, english.afterthoughts)), text)
    head, rest = (text[: tail.start()], text[tail.start() :]) if tail else (text, "")
    spare = answer in head and _length(head) >= _SHORT_CLAUSE and _length(rest) > 2 * _SHORT_CLAUSE
    return f"{head}." if spare else text


def _only_hints_at_subject(text: str, title: str, english: English) -> bool:
    unnamed = set(stems(unqualified(title))).isdisjoint(stems(text))
    return unnamed and not english.pronouns.keys().isdisjoint(words(text))


def _article(evidence: Evidence) -> tuple[str, str, bool]:
    passage = evidence.sentence.passage
    return passage.title, passage.url, passage.starter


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
