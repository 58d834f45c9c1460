"""Rebuild the turn tagger that ships with the package."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from socialbot.nlu.reading import Reading, read
from socialbot.nlu.tagger import OUTSIDE
from socialbot.nlu.training.corpora import Teacher
from socialbot.nlu.training.lesson import Lesson
from socialbot.nlu.training.network import Plan, Targets, fit
from socialbot.nlu.training.written import Writer

WRITTEN_TURNS = 80_000


def train(data: Path, examples: Path, out: Path, teacher: str = "en_core_web_sm") -> None:
    writer = Writer(examples)
    lessons = chain(Teacher(teacher, writer.acts).lessons(data), writer.lessons(WRITTEN_TURNS))
    fit(readings(lessons), plan(writer.acts), out)


def plan(acts: Sequence[str], epochs: int = 6) -> Plan:
    heads = {
        "start": ("inside", "clause", "sentence"),
        "act": acts,
        "sentiment": ("neutral", "positive", "negative"),
        "part": (OUTSIDE, "noun", "adjective", "verb", "number"),
        "name": (OUTSIDE, "person", "place", "group", "work"),
        "role": (OUTSIDE, "user_name", "name", "to", "away", "elsewhere"),
        "salient": (OUTSIDE, "yes"),
    }
    return Plan(
        heads,
        2,
        epochs,
        emphasis={"start": 3, "act": 0.5, "sentiment": 0.3, "part": 0.5, "role": 3},
    )


def readings(lessons: Iterable[Lesson]) -> Iterator[tuple[Reading, Targets]]:
    for lesson in lessons:
        reading = read(lesson.text)
        if len(reading.words) == len(lesson.words):
            heads = {head for word in lesson.words for head in word}
            yield reading, {head: [word.get(head, ()) for word in lesson.words] for head in heads}
