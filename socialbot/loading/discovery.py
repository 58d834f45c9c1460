"""Find an author's parts: in installed packages, and in the bot's `modules/` folder."""

import importlib
import importlib.util
import inspect
import pkgutil
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from importlib.machinery import ModuleSpec
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import cast

from socialbot.content import Content
from socialbot.dm.forms import Form
from socialbot.dm.module import Module
from socialbot.errors import ContentError, SocialbotError
from socialbot.knowledge.own import KnowledgeStore
from socialbot.loading.parts import Part, Parts, blaming
from socialbot.nlg.generation import Generator
from socialbot.nlu.annotators import Annotator

ENTRY_POINTS = "socialbot.modules"
_SEAMS = frozenset({Generator, KnowledgeStore, Annotator})


def own_parts(content: Content, given: Iterable[Part]) -> Parts:
    """The host program's parts replace the folder's, which replace those of packages."""
    parts = Parts()
    _add_installed(parts)
    if folder := content.own("modules"):
        _add_folder(parts, folder, content.hidden)
    for part in given:
        parts.add(copy(part) if isinstance(part, Module) else part)
    return parts


def parts_in(file: ModuleType) -> Iterator[Part]:
    """Each `Topic`, and one of each public class of part that the file or its package defines."""
    made = {id(value): value for value in vars(file).values() if _is_part(type(value))}
    kinds_made = {type(value) for value in made.values()}
    for name, value in list(vars(file).items()):
        if made.pop(id(value), None) is not None:
            yield copy(value) if isinstance(value, Module) else value
        elif (
            isinstance(value, type)
            and f"{value.__module__}.".startswith(f"{file.__name__}.")
            and not name.startswith("_")
            and value not in kinds_made
        ):
            with _blaming_class(value):
                if issubclass(value, Form):
                    yield value.as_module()
                elif _is_part(value) and (hasattr(value, "name") or not issubclass(value, Module)):
                    yield cast(Part, value())


def _is_part(kind: type) -> bool:
    return issubclass(kind, Module) or not _SEAMS.isdisjoint(kind.__mro__)


@contextmanager
def _blaming_class(kind: type) -> Iterator[None]:
    """A form's faults are found after its file has run, so no traceback leads to their line."""
    try:
        yield
    except SocialbotError as error:
        with suppress(OSError):
            line = inspect.getsourcelines(kind)[1]
            raise ContentError(inspect.getfile(kind), str(error), line) from error
        raise


def _add_installed(parts: Parts) -> None:
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            file = importlib.import_module(point.module)
            for part in parts_in(file):
                parts.add(part)
        except Exception as error:
            package = point.dist.name if point.dist else point.name
            raise SocialbotError(
                f"{point.module} cannot be loaded ({type(error).__name__}: {error}). "
                f"Mend it, or run: pip uninstall {package}"
            ) from error
        parts.packages += map(Path, getattr(file, "__path__", ()))


def _add_folder(parts: Parts, folder: Path, hidden: frozenset[Path]) -> None:
    with _as_package(folder) as package:
        for file in pkgutil.iter_modules([str(folder)]):
            path = folder / (f"{file.name}/__init__.py" if file.ispkg else f"{file.name}.py")
            if path not in hidden:
                with blaming(path):
                    for part in parts_in(importlib.import_module(f"{package}.{file.name}")):
                        if _is_new(part, parts):
                            parts.add(part, path)


def _is_new(part: Part, parts: Parts) -> bool:
    """A part is found again in each file that imports it."""
    if not isinstance(part, Module) or part.name not in parts.files:
        return part not in parts.annotators
    other = parts.modules[part.name]
    if type(other) is type(part) and vars(other) == vars(part) | {"is_own": True}:
        return False
    raise SocialbotError(
        f"another module is already called {part.name!r}, in {parts.files[part.name].name}. "
        "Rename one of them."
    )


@contextmanager
def _as_package(folder: Path) -> Iterator[str]:
    """Make the folder a fresh package of its own, so that its files can import each other."""
    package = f"_socialbot_modules_{zlib.crc32(bytes(folder)):x}"
    for stale in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[stale]
    spec = ModuleSpec(package, None)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = importlib.util.module_from_spec(spec)
    importlib.invalidate_caches()
    # Bytecode is dated to the second, so it would hide a quick edit from a reload.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield package
    finally:
        sys.dont_write_bytecode = before
