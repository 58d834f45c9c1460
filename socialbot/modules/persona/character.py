"""What `knowledge/persona.yml` says of the bot, with an author's file laid over ours."""

import re
from dataclasses import dataclass, field, replace
from typing import Self

from socialbot import Content, read_yaml, words

_SPOKEN_ABOUT = 2
"""So many of an author's `about` lines answer "who are you?"."""


@dataclass(frozen=True)
class Reply:
    """An answer, the reason to give if asked why, and a question that may be put in return."""

    text: str
    why: str | None = None
    back: str | None = None
    about: str | None = None
    """The kind of entity that would answer `back`."""
    is_turned_back: bool = False
    """It answers the question that the bot itself is waiting on."""
    listens: bool = False
    """The user has offered to tell something, so `back` is put whatever else is waiting."""
    step: str | None = None
    is_preface: bool = False
    """It invites a request, so it is left out when the request has come with the question."""


@dataclass(frozen=True)
class Favourite:
    name: str
    because: str
    words: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Question:
    ask: list[str]
    say: list[str]
    why: str | None = None
    back: str | None = None
    sensitive: bool = False
    listens: bool = False
    preface: bool = False


@dataclass
class Character:
    name: str = ""
    about: list[str] = field(default_factory=list)
    favourites: dict[str, Favourite] = field(default_factory=dict)
    opinions: dict[str, str] = field(default_factory=dict)
    dislikes: list[str] = field(default_factory=list)
    leanings: dict[str, list[str]] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)

    @classmethod
    def read(cls, content: Content) -> Self:
        whole = cls()
        for path in content.files("knowledge/persona.yml"):
            part = read_yaml(path, cls)
            whole.name = part.name or whole.name
            if part.about and (built_in := whole.questions.get("identity")):
                said = " ".join(["I'm {name}.", *part.about[:_SPOKEN_ABOUT]])
                whole.questions["identity"] = replace(built_in, say=[said])
            whole.questions |= part.questions
            whole.leanings |= part.leanings
            views = {key(it): view for its, view in part.opinions.items() for it in its.split(",")}
            whole.opinions |= views
            liked = {*views, *(key(favourite.name) for favourite in part.favourites.values())}
            whole.dislikes = [it for it in whole.dislikes if it not in liked]
            whole.dislikes += map(key, part.dislikes)
            for kind, new in part.favourites.items():
                called = whole.favourites.get(kind, new).words
                whole.favourites[kind] = Favourite(new.name, new.because, new.words or called)
        return whole

    def fill(self, text: str, **more: str) -> str:
        """Put in the name and the favourites. Other braces are left as they are."""
        values = {kind: each.name for kind, each in self.favourites.items()} | {"name": self.name}
        values |= more
        return re.sub(r"{(.+?)}", lambda found: values.get(found[1], found[0]), text)


def key(thing: str) -> str:
    """One form for "the octopus" and "Octopuses"."""
    plain = " ".join(words(thing)).removeprefix("the ").removeprefix("a ")
    return re.sub(r"(?:ies?|ys?|(?<=[xoh])es|se?s?)\b", "", plain)
