"""Find modules: the built-in ones, and those in a bot's `modules/` folder."""

import importlib
import importlib.util
import pkgutil
import sys
import traceback
import zlib
from collections.abc import Iterator
from copy import copy
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from socialbot import modules
from socialbot.dm.module import Module
from socialbot.errors import ContentError


def builtin_modules(*only: str) -> list[Module]:
    """Those in these files of `socialbot.modules`, or else all."""
    names = only or [found.name for found in pkgutil.iter_modules(modules.__path__)]
    files = (importlib.import_module(f"{modules.__name__}.{name}") for name in names)
    return [module for file in files for module in _modules_in(file)]


def own_modules(folder: Path) -> list[Module]:
    """The folder is imported as a package of its own, so its files can import each other."""
    package = f"_socialbot_modules_{zlib.crc32(bytes(folder)):x}"
    for stale in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[stale]
    spec = ModuleSpec(package, None)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = importlib.util.module_from_spec(spec)
    importlib.invalidate_caches()

    found: dict[str, Module] = {}
    for file in pkgutil.iter_modules([str(folder)]):
        path = folder / (f"{file.name}/__init__.py" if file.ispkg else f"{file.name}.py")
        try:
            in_file = list(_modules_in(importlib.import_module(f"{package}.{file.name}")))
        except Exception as error:
            frames = [
                f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
            ]
            line = frames[-1].lineno if frames else getattr(error, "lineno", None)
            raise ContentError(path, f"{type(error).__name__}: {error}", line) from error
        for module in in_file:
            other = found.setdefault(module.name, module)
            if type(other) is not type(module) or vars(other) != vars(module):
                raise ContentError(path, f"another module is already called {module.name!r}.")
    return list(found.values())


def _modules_in(file: ModuleType) -> Iterator[Module]:
    """Each `Topic`, and each public `Module` class that the file or its package defines."""
    for name, value in vars(file).items():
        if isinstance(value, Module):
            yield copy(value)
        elif (
            isinstance(value, type)
            and f"{value.__module__}.".startswith(f"{file.__name__}.")
            and not name.startswith("_")
        ):
            if issubclass(value, Module) and hasattr(value, "name"):
                yield value()
            elif hasattr(value, "as_module"):
                yield value.as_module()
