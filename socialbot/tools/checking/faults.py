"""What a check finds."""

from dataclasses import dataclass
from pathlib import Path

from socialbot.errors import ContentError


@dataclass(frozen=True)
class Fault:
    path: Path
    line: int | None
    problem: str
    is_warning: bool = False
    """The bot works, but probably not as its author meant."""

    @classmethod
    def of(cls, error: ContentError) -> "Fault":
        return cls(error.path, error.line, error.problem)

    def __str__(self) -> str:
        return str(ContentError(self.path, "warning: " * self.is_warning + self.problem, self.line))
