"""Train a slot tagger on an author's marked examples."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from socialbot.nlu.data import Example, Mark
from socialbot.nlu.reading import Reading, read
from socialbot.nlu.tagger import OUTSIDE
from socialbot.nlu.training.network import Plan, Targets, fit

_PLENTY = 1500


def train(
    examples: Sequence[Example],
    values: Sequence[tuple[str, str]],
    background: Sequence[str],
    out: Path,
) -> None:
    """`values` are further values for each label. Scarce examples are varied with them."""
    marked = [example for example in examples if example.marks]
    slots = sorted({_slot(mark) for example in marked for mark in example.marks})
    options: dict[str, list[str]] = {}
    seen = [(m.label, e.text[m.start : m.end]) for e in marked for m in e.marks]
    for label, value in dict.fromkeys([*seen, *values]):
        options.setdefault(label, []).append(value)
    known = {value.lower() for _, value in seen}
    chance = random.Random(0)
    varied = [
        _vary(chance.choice(marked), options, chance)
        for _ in range(min(_PLENTY - len(marked), 12 * len(marked)))
    ]
    plain = [Example(t, ()) for t in background if known.isdisjoint(t.lower().split())]
    labels = [OUTSIDE, *(place + slot for slot in slots for place in "BI")]
    plan = Plan({"slot": labels}, layers=1, epochs=8, least_steps=300)
    fit(_lessons([*examples, *varied, *plain]), plan, out)


def _slot(mark: Mark) -> str:
    return f"{mark.label}\n{mark.role}" if mark.role else mark.label


def _vary(example: Example, options: dict[str, list[str]], chance: random.Random) -> Example:
    text, position, marks = "", 0, []
    for mark in example.marks:
        if mark.start >= position:
            text += example.text[position : mark.start]
            value = chance.choice(options[mark.label])
            marks.append(mark._replace(start=len(text), end=len(text) + len(value)))
            text, position = text + value, mark.end
    text += example.text[position:]
    lower = text.lower()
    return Example(
        lower if len(lower) == len(text) and chance.random() < 0.5 else text, tuple(marks)
    )


def _lessons(examples: Sequence[Example]) -> Iterator[tuple[Reading, Targets]]:
    for example in examples:
        reading = read(example.text)
        tags = [OUTSIDE] * len(reading.words)
        for mark in reversed(example.marks):
            span = reading.covering(mark.start, mark.end)
            for index in span:
                tags[index] = ("I" if index > span.start else "B") + _slot(mark)
        yield reading, {"slot": [[tag] for tag in tags]}
