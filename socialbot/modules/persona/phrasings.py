"""Take apart questions that can be about anything, such as "do you like ...?"."""

import re
from dataclasses import dataclass, replace
from typing import Self

from socialbot import Content, ContentError, read_yaml, words

_LONGEST_QUESTION = 30
_LONGEST_THING = 7
_LONGEST_ECHO = 5


@dataclass(frozen=True)
class Asked:
    kind: str
    thing: str
    other: str = ""
    """The second thing in a choice."""


@dataclass(frozen=True)
class Phrasings:
    spellings: dict[str, str]
    lead_ins: list[str]
    trailers: list[str]
    determiners: list[str]
    addressing: set[str]
    reflections: dict[str, str]
    delicate: set[str]
    unclear: set[str]
    tangled: set[str]
    pronouns: set[str]
    follow_ups: dict[str, list[str]]
    tastes: dict[str, list[str]]
    limits: dict[str, list[str]]
    mirrors: dict[str, str]
    about_user: str
    second_question: str
    afterthought: str
    fan: str

    @classmethod
    def read(cls, content: Content, name: str) -> Self:
        """`name` is the bot's, which may open or close any question."""
        path = content.file("knowledge/phrasings.yml")
        read = read_yaml(path, cls)
        if content.own("knowledge/phrasings.yml"):
            groups = (read.follow_ups, read.tastes, read.limits)
            single = (read.about_user, read.second_question, read.afterthought, read.fan)
            for patterns in (read.mirrors, single, *(each for g in groups for each in g.values())):
                for pattern in patterns:
                    try:
                        re.compile(pattern)
                    except re.error as error:
                        raise ContentError(path, f"{pattern!r}: {error}.") from None
        called = " ".join(words(name))
        return replace(read, lead_ins=[*read.lead_ins, called], trailers=[*read.trailers, called])

    def plain(self, text: str) -> str:
        spelled = " ".join(self.spellings.get(w, w) for w in words(text)[:_LONGEST_QUESTION])
        spelled = re.sub(r"\bfav\w*te\b", "favourite", spelled)
        return _trim(re.sub(self.afterthought, "", spelled), self.lead_ins, self.trailers)

    def is_about_user(self, question: str) -> bool:
        return re.search(self.about_user, self.plain(question)) is not None

    def questions_in(self, text: str) -> list[str]:
        """ "What's your name and your age?" holds two."""
        first, *others = re.split(self.second_question, text, maxsplit=1, flags=re.IGNORECASE)
        return [first, *(re.sub(r"^your\b", "what is your", other) for other in others)]

    def taste(self, question: str) -> Asked | None:
        plain = self.plain(question)
        for kind, patterns in self.tastes.items():
            for pattern in patterns:
                if found := re.fullmatch(pattern, plain):
                    return Asked(kind, found["thing"], found.groupdict().get("other", ""))
        return None

    def follow_up(self, question: str) -> str | None:
        plain, kinds = self.plain(question), self.follow_ups
        return next((k for k in kinds if any(re.fullmatch(p, plain) for p in kinds[k])), None)

    def limit(self, question: str) -> Asked | None:
        """Which of the things that a bot lacks the question takes for granted."""
        plain = self.plain(question)
        for kind, patterns in self.limits.items():
            for pattern in patterns:
                if found := re.fullmatch(pattern, plain):
                    return Asked(kind, found.groupdict().get("rest") or "")
        return None

    def said_back(self, phrase: str) -> str | None:
        """The phrase from the bot's side, unless it is too long or leans on something else."""
        said = phrase.split()
        is_plain = (self.unclear - self.reflections.keys() | self.tangled).isdisjoint(said)
        if not (is_plain and 0 < len(said) <= _LONGEST_ECHO):
            return None
        return " ".join(self.reflections.get(word, word) for word in said)

    def mirror(self, statement: str) -> list[str]:
        """The questions that the statement would answer, likeliest first."""
        plain = self.plain(statement)
        matches = ((re.fullmatch(said, plain), asked) for said, asked in self.mirrors.items())
        return [found.expand(asked) for found, asked in matches if found]

    def bare(self, thing: str) -> str:
        return _trim(thing, self.determiners, [])

    def is_clear(self, thing: str) -> bool:
        said = thing.split()
        return len(said) <= _LONGEST_THING and self.unclear.isdisjoint(said) and "not" not in said


def _trim(text: str, starts: list[str], ends: list[str]) -> str:
    while True:
        shorter = [text[len(start) + 1 :] for start in starts if text.startswith(f"{start} ")]
        shorter += [text[: -len(end) - 1] for end in ends if text.endswith(f" {end}")]
        if not shorter:
            return text
        text = min(shorter, key=len)
