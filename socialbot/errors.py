"""Errors that a person can act on. Each message names the cause and, where it can, the fix."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path


class SocialbotError(Exception):
    """The base of every error that socialbot raises on purpose."""


class ContentError(SocialbotError):
    """A file that the author or operator supplied cannot be used."""

    def __init__(self, path: Path | str, problem: str, line: int | None = None) -> None:
        super().__init__(f"{path}, line {line}: {problem}" if line else f"{path}: {problem}")
        self.path, self.problem, self.line = Path(path), problem, line


class SettingsError(SocialbotError):
    """A setting is unknown or has a value that is not allowed."""


class ModelError(SocialbotError):
    """A model cannot be fetched, loaded or reached."""


class StorageError(SocialbotError):
    """The database cannot be read or written."""


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """A hint to end an error with: the closest option, or else all of them."""
    known = sorted(options)
    if close := get_close_matches(word, known, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"The options are: {', '.join(known)}."


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put this around the imports of an optional feature, to name the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SocialbotError(
            f"This needs {error.name}, which is not installed. "
            f'In a clone of socialbot, run: pip install ".[{extra}]"'
        ) from None
