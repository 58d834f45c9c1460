"""Take apart questions that can be about anything, such as "do you like ...?"."""

import re
from dataclasses import dataclass, replace
from typing import Self

from socialbot import Content, ContentError, read_yaml, words

_LONGEST_QUESTION = 30
_LONGEST_THING = 7
_LONGEST_ECHO = 5
_OF_A_LIFE = frozenset({"possession", "never", "did_not", "habit", "ability", "manner"})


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
    naming_the_chat: set[str]
    of_the_chat: set[str]
    of_the_mind: set[str]
    of_the_user: set[str]
    reflections: dict[str, str]
    delicate: set[str]
    unclear: set[str]
    tangled: set[str]
    pronouns: set[str]
    follow_ups: dict[str, list[str]]
    tastes: dict[str, list[str]]
    limits: dict[str, list[str]]
    mirrors: dict[str, str]
    clipped: dict[str, str]
    emphasis: str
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
            flat = (read.mirrors, read.clipped, single, (read.emphasis,))
            for patterns in (*flat, *(each for g in groups for each in g.values())):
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
        spelled = re.sub(self.emphasis, "", re.sub(self.afterthought, "", spelled))
        return _trim(spelled, self.lead_ins, self.trailers)

    def in_full(self, question: str) -> str:
        """With any "have you" or "do you" that was left off, as in "got any pets?"."""
        plain = self.plain(question)
        matches = ((re.fullmatch(said, plain), full) for said, full in self.clipped.items())
        return next((found.expand(full) for found, full in matches if found), question)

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
                    rest = found.groupdict().get("rest") or ""
                    return Asked(self._unless_of_talk(kind, rest), rest)
        return None

    def _unless_of_talk(self, kind: str, rest: str) -> str:
        """It takes a body to ride a camel, but not to pick from a list or to wonder."""
        others = {
            "workings": self.of_the_chat,
            "inner": self.of_the_mind,
            "personal": self.of_the_user,
        }
        fitting = (other for other, signs in others.items() if not signs.isdisjoint(rest.split()))
        return next(fitting, kind) if kind in _OF_A_LIFE else kind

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
