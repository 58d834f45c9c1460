"""What the knowledge stage hands to the others."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """Where a fact was read."""

    title: str
    url: str

    @property
    def is_wikipedia(self) -> bool:
        return ".wikipedia.org/" in self.url


@dataclass(frozen=True)
class Fact:
    """Something true, worded to be spoken. The bot's own tables give facts with no source."""

    text: str
    source: Source | None = None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Heading:
    """What entity linking needs to know of an article."""

    title: str
    description: str = ""
    category: str = ""
    popularity: float = 0.0
