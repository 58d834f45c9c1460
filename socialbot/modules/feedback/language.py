"""The patterns of `knowledge/feedback.yml`, and what any text must be to serve as a reply."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from socialbot import Content, ContentError, read_yaml, words

LONGEST_REPLY = 60


@dataclass(frozen=True)
class Language:
    corrected: frozenset[str]
    grave: frozenset[str]
    private: frozenset[str]
    patterns: dict[str, str]
    swaps: dict[str, str]
    before_subject: frozenset[str]
    deeds: dict[str, str]
    about: str
    indirectly: str
    someone: str

    @classmethod
    def read(cls, content: Content) -> Self:
        path = content.file("knowledge/feedback.yml")
        language = read_yaml(path, cls)
        if content.own("knowledge/feedback.yml"):
            for pattern in (*(f"<{name}>" for name in language.patterns), *language.deeds):
                try:
                    language.compiled(pattern)
                except (re.error, KeyError, RecursionError) as error:
                    raise ContentError(
                        path, f"{pattern} is not a valid pattern: {error}."
                    ) from None
        return language

    def compiled(self, pattern: str) -> re.Pattern[str]:
        """In `pattern`, <name> stands for the file's pattern of that name."""
        if pattern not in self._compiled:
            self._compiled[pattern] = re.compile(self._expand(pattern), re.IGNORECASE)
        return self._compiled[pattern]

    def search(self, pattern: str, text: str) -> re.Match[str] | None:
        return self.compiled(pattern).search(text)

    def sayable(self, text: str, names: Collection[str] = ()) -> str | None:
        """The text as a sentence that addresses none of `names`. None if it is still personal."""
        if name := _any_of(names):
            greeting = self._expand("<greeting>")
            address = rf"^{name}[,!] |,\s*{name}(?=[,.!?]|$)|(\b{greeting}) {name}(?!')"
            text = re.sub(address, lambda found: found[1] or "", text, flags=re.IGNORECASE)
            if re.search(name, text, re.IGNORECASE):
                return None
        if not 0 < len(words(text)) <= LONGEST_REPLY or self.search("<personal>", text):
            return None
        return self.written(text)

    def without(self, text: str, names: Collection[str]) -> str:
        name = _any_of(names)
        return re.sub(name, self.someone, text, flags=re.IGNORECASE) if name else text

    def written(self, text: str) -> str:
        """With capitals and a final mark."""
        text = re.sub(r" (?=[,.!?](?!\w))", "", text.strip(" ,;:"))
        text = re.sub(r"\bi\b(?!\.\w)", "I", text)
        if not text.rstrip("\"')”").endswith((".", "!", "?")):
            text += "?" if self.search("<asks>", re.split(r"[.!?] ", text)[-1]) else "."
        return re.sub(r"(?:^|(?<=[.!?] ))[a-z]", lambda first: first[0].upper(), text)

    @cached_property
    def _compiled(self) -> dict[str, re.Pattern[str]]:
        return {}

    def _expand(self, pattern: str) -> str:
        return re.sub(
            r"(?<!\(\?P)<(\w+)>", lambda it: f"(?:{self._expand(self.patterns[it[1]])})", pattern
        )


def _any_of(names: Collection[str]) -> str:
    """A pattern for each name, whole or in part."""
    parts = {re.escape(part) for name in names for part in (name, *name.split()) if len(part) > 1}
    longest_first = sorted(parts, key=lambda part: (-len(part), part))
    return rf"\b(?:{'|'.join(longest_first)})\b" if parts else ""
