"""Which modules a bot has: the author's, then the built-in ones that are not switched off."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator, Mapping

from socialbot import modules
from socialbot.dm.module import Module
from socialbot.dm.system import System
from socialbot.dm.topic import Topic
from socialbot.errors import SettingsError, did_you_mean
from socialbot.loading.discovery import parts_in
from socialbot.rasa.module import Rasa
from socialbot.rasa.project import Project
from socialbot.settings import Settings

SMALL_TALK, SAMPLES = "small_talk", "samples"
_SAMPLE_FILES = ("bookings", "orders", "restaurants")
_ESSENTIAL = ("safety", System.name)
_LAST_RESORT, _STAND_IN = "eliza", "reception"
_DOCUMENTS = "documents"


def roster(
    own: Mapping[str, Module], settings: Settings, project: Project | None, has_documents: bool
) -> dict[str, Module]:
    """An author's module replaces a built-in one of its name, and wins a tie with any other."""
    disabled = set(settings.disabled_modules)
    if not settings.small_talk and (project or "small_talk" in settings.model_fields_set):
        disabled |= {SMALL_TALK, SAMPLES} if project else {SMALL_TALK}
    groups = {group: _files_of(group) for group in (SMALL_TALK, SAMPLES)}
    check_names(settings.disabled_modules, own)
    if project and any(intent.startswith("greet") for intent in project.domain.intents):
        disabled.add("greeting")

    files = sorted(file for group in groups.keys() - disabled for file in groups[group])
    builtin = [
        System(),
        *([Rasa(project)] if project else []),
        *_builtin(sorted([*files, "safety", *[_DOCUMENTS] * has_documents])),
    ]
    chosen = {name: module for name, module in own.items() if name not in disabled}
    for module in builtin:
        if module.name not in disabled:
            chosen.setdefault(module.name, module)
    if not project and _LAST_RESORT not in chosen and _STAND_IN not in disabled:
        chosen.setdefault(_STAND_IN, *_builtin([_STAND_IN]))
    for topic in (module for module in chosen.values() if isinstance(module, Topic)):
        topic.yields_to = frozenset(own)
    return chosen


def check_names(disabled: Iterable[str], own: Iterable[str]) -> None:
    for name in disabled:
        if name in _ESSENTIAL:
            raise SettingsError(
                f"disabled_modules: {name!r} cannot be switched off. "
                f"To reword it, add templates/{name}.yml."
            )
        if name not in (known := [SMALL_TALK, SAMPLES, _STAND_IN, _DOCUMENTS, *own]):
            known += [it.name for it in _builtin([*_files_of(SMALL_TALK), *_files_of(SAMPLES)])]
        if name not in known:
            hint = did_you_mean(name, known)
            raise SettingsError(f"disabled_modules: no module is called {name!r}. {hint}")


def _files_of(group: str) -> list[str]:
    if group == SAMPLES:
        return list(_SAMPLE_FILES)
    files = (found.name for found in pkgutil.iter_modules(modules.__path__))
    apart = (*_SAMPLE_FILES, *_ESSENTIAL, _STAND_IN, _DOCUMENTS)
    return [file for file in files if file not in apart]


def _builtin(files: Iterable[str]) -> Iterator[Module]:
    for file in files:
        found = parts_in(importlib.import_module(f"{modules.__name__}.{file}"))
        yield from (part for part in found if isinstance(part, Module))
