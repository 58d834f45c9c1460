"""A subject's talking points, as written in `knowledge/topics/<name>.yml`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Self, TypeAlias

from pydantic import BeforeValidator, ConfigDict, with_config

from socialbot import ContentError, line_of, read_yaml

Lines: TypeAlias = Annotated[
    tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Reaction:
    """What a user may say, and the bot's reply to it."""

    heard: Lines = ()
    """Examples, matched by meaning. One that ends in "?" matches a question."""
    words: Lines = ()
    """Words or phrases that give it away."""
    say: Lines = ()
    fact: str = ""
    """An article's title and then, after a `|`, words that choose one of its sentences."""
    then: str = ""
    """The point to raise next."""


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Point(Reaction):
    """One thing to talk about. A user brings it up by saying what is in `heard`."""

    lead: str = ""
    """An opinion or remark, for when the bot brings the point up."""
    ask: str = ""
    mine: str = ""
    expecting: Lines = ()
    answers: dict[str, Reaction] = field(default_factory=dict)
    """Those named `yes` and `no` need no examples."""
    other: Lines = ()
    """For any other answer. `{it}` is the thing that the user named."""
    settles: Lines = ()
    """Points that need not be asked once the user has brought this one up."""
    offered: bool = True
    sad: bool = False


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Script:
    about: str = ""
    """How to name the subject in a sentence."""
    examples: Lines = ()
    points: dict[str, Point] = field(default_factory=dict)

    @classmethod
    def read(cls, paths: Iterable[Path]) -> Self:
        """A later file adds points, and replaces those of the same name."""
        whole = cls()
        for path in paths:
            part = read_yaml(path, cls)
            points = whole.points | part.points
            for name, point in part.points.items():
                thens = (reaction.then for reaction in (point, *point.answers.values()))
                for other in filter(None, (*thens, *point.settles)):
                    if other not in points:
                        problem = f"{name}: there is no point called {other!r}."
                        raise ContentError(path, problem, line_of(path, "points", name))
            whole = cls(part.about or whole.about, whole.examples + part.examples, points)
        return whole

    def offers(self) -> list[str]:
        """The points that the bot may bring up unprompted, in the file's order."""
        points = self.points.values()
        follow_ups = {each.then for point in points for each in (point, *point.answers.values())}
        return [
            name
            for name, point in self.points.items()
            if point.offered and name not in follow_ups and (point.lead or not point.heard)
        ]
