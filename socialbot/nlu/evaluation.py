"""How well a bot's intents are told apart."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from socialbot.nlu.classifier import Classifier
from socialbot.nlu.data import TrainingData, parse

FOLDS = 5


@dataclass(frozen=True)
class Outcome:
    """None stands for out of scope."""

    text: str
    expected: str | None
    found: str | None
    confidence: float

    @property
    def right(self) -> bool:
        return self.expected == self.found


def cross_validate(
    data: TrainingData, learn: Callable[[Mapping[str, Sequence[str]]], Classifier]
) -> Iterator[Outcome]:
    """Judge each example by a classifier that has not seen it. An only example is not judged."""
    texts = {
        name: [parse(example).text for example in group] for name, group in data.intents.items()
    }
    for fold in range(FOLDS):
        held = {name: group[fold::FOLDS] for name, group in texts.items() if len(group) > 1}
        kept = {
            name: [t for t in group if t not in held.get(name, ())] for name, group in texts.items()
        }
        classifier = learn(kept)
        for name, group in held.items():
            for text in group:
                yield Outcome(
                    text, None if name == data.negative else name, *classifier.predict(text)
                )


def confusions(outcomes: Sequence[Outcome]) -> Counter[tuple[str | None, str | None]]:
    return Counter((outcome.expected, outcome.found) for outcome in outcomes)
