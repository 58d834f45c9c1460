"""What an author adds to a bot in Python, and whose fault it is when that code raises."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias, cast

from socialbot.dm.forms import Form
from socialbot.dm.module import Module
from socialbot.errors import ContentError, SocialbotError
from socialbot.knowledge.own import KnowledgeStore
from socialbot.nlg.generation import Generator
from socialbot.nlu.annotators import Annotator

Part: TypeAlias = Module | type[Form] | Generator | KnowledgeStore | Annotator


@dataclass
class Parts:
    modules: dict[str, Module] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)
    """Where each module was found, if it came from a file."""
    generator: Generator | None = None
    store: KnowledgeStore | None = None
    annotators: list[Annotator] = field(default_factory=list)
    packages: list[Path] = field(default_factory=list)
    """The folders of installed packages, which may hold `templates/` and `knowledge/`."""

    def add(self, part: Part, file: Path | None = None) -> None:
        """It replaces an earlier module of its name, or an earlier generator or store."""
        if isinstance(part, Module):
            if isinstance(part.examples, str):
                raise SocialbotError(f'Make the examples a list: examples=["{part.examples}"].')
            part.is_own = True
            self.modules[part.name] = part
            self.files |= {part.name: file} if file else {}
        elif hasattr(part, "as_module"):
            self.add(part.as_module(), file)
        elif isinstance(part, type):
            self.add(cast(Part, part()), file)
        elif hasattr(part, "sample"):
            self.generator = cast(Generator, part)
        elif hasattr(part, "search"):
            self.store = cast(KnowledgeStore, part)
        elif hasattr(part, "annotate"):
            self.annotators.append(part)
        else:
            raise SocialbotError(f"{part!r} is no module, form, generator, store or annotator.")


class CodeError(ContentError):
    """A fault that showed in an author's Python `file`. `path` may be a file that it reads."""

    def __init__(self, file: Path, path: Path, problem: str, line: int | None) -> None:
        super().__init__(path, problem, line)
        self.file = file


@contextmanager
def blaming(file: Path | None) -> Iterator[None]:
    """Report what an author's code raises by the last line of theirs that ran."""
    try:
        yield
    except Exception as error:
        if file is None:
            raise
        if isinstance(error, ContentError):
            raise CodeError(file, error.path, error.problem, error.line) from error
        places = [(Path(f.filename), f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        problem = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            places.append((Path(error.filename or file), error.lineno))
            problem = f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, SocialbotError):
            problem = str(error)
        theirs = [place for place in places if place[0].is_relative_to(file.parent)]
        path, line = theirs[-1] if theirs else (file, None)
        raise CodeError(file, path, problem, line) from error
