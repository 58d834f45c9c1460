"""What a sentence claims, judged by its words: does a source back it, or a past turn deny it?"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from socialbot import words

_CLAUSE = re.compile(r"[^.,;!?]+[.,;!?]?")
_BUT = re.compile(r" (?=(?:but|so|because|though|and i)\b)", re.IGNORECASE)
_SAME_CLAIM = 0.5
_BACKED = 0.8


@dataclass(frozen=True)
class Claims:
    """The `claims` section of `knowledge/generation/checks.yml`."""

    myself: frozenset[str]
    yourself: frozenset[str]
    denials: frozenset[str]
    hedges: frozenset[str]
    pointers: frozenset[str]
    question_words: frozenset[str]
    empty_words: frozenset[str]

    def contradicts(self, reply: str, own: Iterable[str], theirs: Iterable[str] = ()) -> bool:
        """Does it deny what the bot has said of itself, or the user of themselves?"""
        return any(
            denied != was_denied and len(about & was) >= _SAME_CLAIM * max(len(about), len(was))
            for subject, earlier in ((self.myself, list(own)), (self.yourself, list(theirs)))
            for about, denied in self._made(reply, subject)
            for text in earlier
            for was, was_denied in self._made(text, self.myself)
        )

    def is_backed(self, reply: str, source: str) -> bool:
        """Is nearly all that it says in the source, with nothing of the speaker's own?"""
        stated, known = self.content(reply), self.content(source)
        numbers = {word for word in stated if word.isdigit()}
        return (
            self.myself.isdisjoint(words(reply))
            and numbers <= known
            and len(stated & known) >= _BACKED * len(stated)
            and self.denials.isdisjoint(set(words(reply)) - set(words(source)))
        )

    def content(self, text: str) -> set[str]:
        kept = set(words(text)) - self.empty_words - self.myself - self.yourself - self.denials
        return {stem(word) for word in kept - self.question_words}

    def _made(self, text: str, subject: frozenset[str]) -> Iterator[tuple[set[str], bool]]:
        """Each clause about `subject`: its content, and whether that is denied.

        "Do you ski?" claims nothing, but "Where do you ski?" does.
        """
        for clause in _CLAUSE.findall(_BUT.sub(", ", text)):
            said = set(words(clause))
            is_open = clause.endswith("?") and not said & self.question_words
            about = self.content(clause)
            if about and said & subject and not said & self.hedges and not is_open:
                yield about, bool(said & self.denials)


def stem(word: str) -> str:
    return word.removesuffix("'s").removesuffix("s")
