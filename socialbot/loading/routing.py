"""Which module a turn asks for. An author's few examples must hold out against our many."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import compress
from typing import TypeAlias

import numpy as np

from socialbot.encoder import Vectors
from socialbot.knowledge.embedded import stems
from socialbot.nlu import Nlu, Understanding

Route: TypeAlias = Callable[[Understanding], str | None]
Examples: TypeAlias = Mapping[str, Sequence[str]]
Embed: TypeAlias = Callable[[Sequence[str]], Vectors]

_ASKED_FOR = 0.5
_SAME_EXAMPLE = 0.85
"""A built-in example this close to one of the author's gives way to it."""
_NEAR, _NEAR_IF_NAMED = 0.7, 0.5
"""How close a turn must come to an author's example to overrule the classifier."""


def yield_to_own(examples: Examples, own: Collection[str], embed: Embed) -> Examples:
    claimed = [text for name in examples if name in own for text in examples[name]]
    if not claimed:
        return examples
    vectors = embed(claimed)
    return {
        name: list(compress(texts, (embed(texts) @ vectors.T).max(axis=1) < _SAME_EXAMPLE))
        if name not in own
        else texts
        for name, texts in examples.items()
    }


def own_first(route: Route, examples: Examples, own: Collection[str], embed: Embed) -> Route:
    """Go to the author's module if it has the nearest example of all, and that is near enough."""
    if not any(examples.get(name) for name in own):
        return route
    rivals = {name: texts for name, texts in examples.items() if name != "other"}
    owners = [name for name, texts in rivals.items() for _ in texts]
    vectors = np.concatenate([embed(texts) for texts in rivals.values()])

    def overruled(heard: Understanding) -> str | None:
        module = route(heard)
        likeness = vectors @ heard.vector
        nearest = owners[int(likeness.argmax())]
        if module in own or nearest not in own:
            return module
        is_named = set(stems(nearest)) <= set(stems(heard.text))
        return nearest if likeness.max() >= (_NEAR_IF_NAMED if is_named else _NEAR) else module

    return overruled


def beside_rasa(nlu: Nlu, examples: Examples) -> Route:
    """A Rasa project's intents are its own, so a second classifier finds the module asked for."""
    if not any(texts for name, texts in examples.items() if name != "other"):
        return lambda heard: None
    classifier = nlu.classifier(examples)

    def route(heard: Understanding) -> str | None:
        module, confidence = classifier.predict(heard.text)
        return module if confidence >= _ASKED_FOR else None

    return route
