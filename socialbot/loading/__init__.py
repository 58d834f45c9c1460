"""Put a bot together. Files are read at once, so faults show; models load in the background."""

import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from socialbot.content import Content, read_yaml, yaml_faults
from socialbot.dm import worker
from socialbot.dm.masking import Masker
from socialbot.dm.module import Module, Setup
from socialbot.dm.services import Persona, Services
from socialbot.dm.storage import Database
from socialbot.encoder import fetch_encoder
from socialbot.errors import ContentError
from socialbot.knowledge import Knowledge
from socialbot.knowledge.own import document_files
from socialbot.loading.background import load_models, prepare_optional_generator
from socialbot.loading.discovery import own_parts
from socialbot.loading.parts import Part, Parts, blaming
from socialbot.loading.roster import roster
from socialbot.nlg.generation import Generator
from socialbot.nlg.templates import Templates
from socialbot.rasa.documents import Finding
from socialbot.rasa.project import read_project
from socialbot.settings import Settings

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recipe:
    """What a bot is loaded from, so that it can be loaded again."""

    folder: Path | None = None
    overrides: Mapping[str, object] = field(default_factory=dict)
    parts: Sequence[Part] = ()
    hidden: frozenset[Path] = frozenset()


@dataclass(frozen=True)
class Loaded:
    recipe: Recipe
    content: Content
    settings: Settings
    persona: Persona
    own: Parts
    modules: Mapping[str, Module]
    masker: Masker
    database: Database
    services: Future[Services]
    findings: Sequence[Finding]
    """What a Rasa project holds that is not supported."""


def load(
    folder: Path | None, overrides: Mapping[str, object], parts: Sequence[Part] = ()
) -> Loaded:
    loaded = load_recipe(Recipe(folder, overrides, parts))
    if loaded.findings:
        log.warning("Parts of this Rasa project are not supported. `socialbot check` lists them.")
    return loaded


def load_recipe(recipe: Recipe, running: Loaded | None = None) -> Loaded:
    """A bot that is `running` hands on its database, and its generator if that is unchanged."""
    # It logs every address at INFO, and an address may hold a token or a name that a user said.
    logging.getLogger("httpx2").setLevel(logging.WARNING)
    folder = recipe.folder
    if folder and not folder.is_dir():
        raise ContentError(folder, "there is no such folder. `socialbot new` makes a bot.")
    content = Content(folder, hidden=recipe.hidden)
    settings = Settings.load(content, recipe.overrides)
    project = read_project(folder) if folder else None
    own = own_parts(content, recipe.parts)
    content = replace(content, packages=tuple(own.packages))
    modules = roster(own.modules, settings, project, bool(document_files(content)))
    if not ("neural" in modules or own.generator or "generator" in settings.model_fields_set):
        settings = settings.model_copy(update={"generator": "off"})
    persona, templates, masker = read_persona(content), Templates(content), Masker(content)

    database = running.database if running else Database(settings.home, settings.database_url)
    fetch_encoder()
    setup = Setup(
        content, settings, Knowledge.open(content, settings, own.store), database, modules
    )
    for path in content.files("knowledge/meanings/*.yml"):
        groups = read_yaml(path, dict[str, list[str]])
        setup.meanings[path.stem] = {**setup.meanings.get(path.stem, {}), **groups}
    for module in modules.values():
        with blaming(own.files.get(module.name)):
            module.setup(setup)
    out_of_scope = read_yaml(content.file("knowledge/out_of_scope.yml"), dict[str, list[str]])
    examples = {name: module.examples for name, module in modules.items()}
    examples["other"] = [example for kind in out_of_scope.values() for example in kind]

    generator = _generator(settings, own, running)
    finish = partial(load_models, setup, persona, templates, examples, own, project, generator)
    findings = project.findings if project else []
    services = worker.start_to_finish(finish)
    return Loaded(
        recipe, content, settings, persona, own, modules, masker, database, services, findings
    )


def _generator(
    settings: Settings, own: Parts, running: Loaded | None
) -> Callable[[], Generator | None]:
    if own.generator and settings.generator.lower() != "off":
        return lambda: own.generator
    chosen = {name for name in Settings.model_fields if name.startswith("generator")}
    if (
        running
        and not (running.own.generator or running.services.exception())
        and running.settings.model_dump(include=chosen) == settings.model_dump(include=chosen)
    ):
        kept = running.services.result().generator
        return lambda: kept
    return prepare_optional_generator(settings)


def read_persona(content: Content) -> Persona:
    written: dict[str, object] = {}
    for path in content.files("knowledge/persona.yml"):
        written |= read_yaml(path, dict[str, object])
        with yaml_faults(path):
            persona = TypeAdapter(Persona).validate_python(written)
    return persona
