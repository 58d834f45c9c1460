"""One labelled text for the turn tagger, and the ways that speech and typing wear it down."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from socialbot.nlu.reading import split


@dataclass(frozen=True)
class Lesson:
    text: str
    words: Sequence[dict[str, set[str]]]
    """For each word, the labels that each head may give it."""

    def spoken(self) -> "Lesson":
        """As a speech recogniser writes it."""
        return Lesson(" ".join(word.text for word in split(self.text)), self.words)

    def mistyped(self, chance: random.Random, share: float) -> "Lesson":
        text = self.text
        for word in reversed(split(text)):
            written = text[word.start : word.end]
            if "'" in written:
                written = written.replace("'", "") if chance.random() < 5 * share else written
            elif len(written) > 3 and chance.random() < share:
                written = typo(written, chance)
            text = text[: word.start] + written + text[word.end :]
        return Lesson(text, self.words)


def typo(word: str, chance: random.Random) -> str:
    """The word with a letter dropped, doubled, replaced or swapped with the next."""
    at = chance.randrange(1, len(word) - 1)
    letter, following = word[at], word[at + 1]
    wrong = chance.choice("abcdefghijklmnopqrstuvwxyz")
    middles = (following, letter * 2 + following, wrong + following, following + letter)
    return word[:at] + chance.choice(middles) + word[at + 2 :]


def is_question(act: str) -> bool:
    return "question" in act
