"""The author's own entities: spans learned from marked examples, lookups, regexes and synonyms."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from socialbot.knowledge.names import name_key
from socialbot.models import built
from socialbot.nlu.classifier import fingerprint
from socialbot.nlu.data import Example, TrainingData
from socialbot.nlu.gazetteer import Gazetteer
from socialbot.nlu.lexicon import Grammar, windows
from socialbot.nlu.parsing import Parse
from socialbot.nlu.tagger import OUTSIDE, Tagger, Tags
from socialbot.nlu.understanding import Entity

_FORMAT = 1
_WELL_TAUGHT = 100
_EXPECTED_ODDS = 20.0
_UNSPLIT_ODDS = 20.0
"""Two values of one slot are rarely side by side, so one long value is this much likelier."""


class Slots:
    def __init__(
        self,
        data: TrainingData,
        examples: Sequence[Example],
        background: Sequence[str],
        grammar: Grammar,
        cache: Path,
    ) -> None:
        self._grammar = grammar
        marked = [(e.text[m.start : m.end], m) for e in examples for m in e.marks]
        pairs = [(way, value) for value, ways in data.synonyms.items() for way in (value, *ways)]
        pairs += [(said, mark.value) for said, mark in marked if mark.value]
        self._synonyms = {name_key(way): value for way, value in pairs}
        values = [(label, value) for label, known in data.lookups.items() for value in known]
        self._lookups = Gazetteer(self._spellings(values, data))
        self._regexes = [
            (label, re.compile(pattern, re.IGNORECASE))
            for label, patterns in data.regexes.items()
            for pattern in patterns
        ]
        counts = Counter(mark.label for _, mark in marked)
        self.labels = {label for label, count in counts.items() if count >= _WELL_TAUGHT}
        """Labels with so many examples that the built-in entities of that name give way."""
        self._abbreviations = _abbreviations(examples)
        self._tagger = None
        if marked:
            swaps = values + [
                (m.label, w) for said, m in marked for w in data.synonyms.get(m.value or said, ())
            ]

            def build(folder: Path) -> None:
                from socialbot.nlu.training.slots import train

                train(examples, swaps, background, folder / "weights.npz")

            key = fingerprint(_FORMAT, examples, swaps, background)
            folder = built(cache / "slots" / key, build, "Learning the slots from their examples")
            self._tagger = Tagger(folder / "weights.npz")

    def find(self, parse: Parse, expecting: Collection[str]) -> list[Entity]:
        """Where two of them claim the same words, a learned span wins, then a pattern."""
        listed = list(self._listed(parse, expecting))
        found: list[Entity] = []
        for source in (self._learned(parse, expecting), self._matched(parse.reading.text), listed):
            earlier = list(found)
            found += [new for new in source if not any(overlap(new, old) for old in earlier)]
        known = {(entity.start, entity.end, entity.label): entity.value for entity in listed}
        for index, entity in enumerate(found):
            value = known.get((entity.start, entity.end, entity.label)) or entity.text
            value = self._synonyms.get(name_key(value), value)
            found[index] = replace(entity, name=value, value=value)
        return found

    def _spellings(
        self, values: Sequence[tuple[str, str]], data: TrainingData
    ) -> Iterator[tuple[str, tuple[str, str]]]:
        for label, value in values:
            for way in (value, *data.synonyms.get(value, ())):
                yield way, (label, value)

    def _learned(self, parse: Parse, expecting: Collection[str]) -> Iterator[Entity]:
        if self._tagger and parse.words:
            tags = self._tagger.tag(parse.reading.features)["slot"]
            for name, span in _spans(tags, expecting):
                label, _, role = name.partition("\n")
                text, (start, end) = parse.reading.text, parse.reading.bounds(span)
                end += (
                    text[end : end + 1] == "." and _ending(text[start:end]) in self._abbreviations
                )
                yield Entity(text[start:end], start, end, label, text[start:end], role=role or None)

    def _matched(self, text: str) -> Iterator[Entity]:
        for label, pattern in self._regexes:
            for match in pattern.finditer(text):
                if match[0]:
                    yield Entity(match[0], *match.span(), label, match[0])

    def _listed(self, parse: Parse, expecting: Collection[str]) -> Iterator[Entity]:
        free = set(range(len(parse.words)))
        spans = sorted(windows(len(parse.words), self._lookups.longest), key=len, reverse=True)
        for exactly in (True, False):
            for span in filter(free.issuperset, spans):
                plain = self._grammar.function_words.issuperset(parse.words[span.start : span.stop])
                alone = len(span) == len(parse.words)
                if exactly:
                    hits = self._lookups.exact(parse.key(span))
                elif plain or parse.words[span[-1]] in self._grammar.function_words:
                    continue
                else:
                    hits = self._lookups.near(parse.key(span), expected=alone and bool(expecting))
                asked = [hit for hit in hits if hit[0] in expecting]
                if plain and not (alone or parse.is_capitalised(span)):
                    continue
                for label, value in asked or hits:
                    free.difference_update(span)
                    yield replace(parse.entity(span, label), value=value)


def overlap(one: Entity, other: Entity) -> bool:
    return one.start < other.end and other.start < one.end


def _ending(value: str) -> str:
    return value.lower().rstrip(".").rpartition(" ")[2].lstrip("0123456789:")


def _abbreviations(examples: Sequence[Example]) -> set[str]:
    """Last words, such as "p.m", whose full stop the author mostly marks as part of the value."""
    votes: Counter[str] = Counter()
    for text, marks in examples:
        for mark in marks:
            inside, outside = text[mark.end - 1] == ".", text[mark.end : mark.end + 1] == "."
            votes[_ending(text[mark.start : mark.end])] += inside - outside
    return {ending for ending, count in votes.items() if ending and count > 0}


def _spans(tags: Tags, expecting: Collection[str]) -> Iterator[tuple[str, range]]:
    """The likeliest tags in which each "I" (inside) follows a "B" (begin) or "I" of its slot."""
    slots = np.array([label[1:] if label != OUTSIDE else "" for label in tags.labels])
    inside = np.array([label[0] == "I" for label in tags.labels])
    same = slots[:, None] == slots
    steps = np.where(inside & ~same, -np.inf, 0.0)
    steps[same & ~inside & (slots != "")] = -np.log(_UNSPLIT_ODDS)
    scores = np.log(tags.chances + 1e-9)
    if expecting:
        expected = [slot.partition("\n")[0] in expecting for slot in slots]
        scores += np.log(_EXPECTED_ODDS) * np.array(expected)
    best, came_from = np.where(inside, -np.inf, scores[0]), []
    for row in scores[1:]:
        paths = best[:, None] + steps
        came_from.append(paths.argmax(axis=0))
        best = paths.max(axis=0) + row
    path = [int(best.argmax())]
    for origins in reversed(came_from):
        path.append(int(origins[path[-1]]))
    path.reverse()
    for start, tag in enumerate(path):
        if slots[tag] and not inside[tag]:
            stop = next((i for i in range(start + 1, len(path)) if not inside[path[i]]), len(path))
            yield str(slots[tag]), range(start, stop)
