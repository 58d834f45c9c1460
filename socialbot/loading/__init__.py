"""Put a bot together. Files are read at once, so faults show; models load in the background."""

import logging
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from socialbot.content import Content, read_yaml
from socialbot.dm import worker
from socialbot.dm.module import Module, Setup
from socialbot.dm.services import Persona, Services
from socialbot.dm.storage import Database
from socialbot.dm.system import System
from socialbot.encoder import fetch_encoder
from socialbot.errors import ContentError
from socialbot.knowledge import Knowledge
from socialbot.loading.background import load_models, prepare_optional_generator
from socialbot.loading.discovery import builtin_modules, own_modules
from socialbot.nlg.templates import Templates
from socialbot.rasa.documents import Finding
from socialbot.rasa.module import Rasa
from socialbot.rasa.project import Project, read_project
from socialbot.settings import Settings

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Loaded:
    settings: Settings
    persona: Persona
    modules: Mapping[str, Module]
    database: Database
    services: Future[Services]
    findings: Sequence[Finding]
    """What a Rasa project holds that is not supported."""


def load(folder: Path | None, overrides: Mapping[str, object]) -> Loaded:
    if folder and not folder.is_dir():
        raise ContentError(folder, "there is no such folder.")
    content = Content(folder)
    settings = Settings.load(content, overrides)
    project = read_project(folder) if folder else None
    if project and not settings.small_talk and not content.own("modules"):
        settings = settings.model_copy(update={"generator": "off"})  # nothing would use it
    persona = _read_persona(content)
    templates = Templates(content)
    own = own_modules(folder / "modules") if folder else []
    # An author's module replaces a built-in one of the same name, and wins a tie with any other.
    modules = {module.name: module for module in own}
    for module in (System(), *(_for_rasa(project, settings) if project else builtin_modules())):
        modules.setdefault(module.name, module)

    database = Database(settings.home)
    fetch_encoder()
    setup = Setup(content, settings, Knowledge.open(content, settings), database, modules)
    for path in content.files("knowledge/meanings/*.yml"):
        groups = read_yaml(path, dict[str, list[str]])
        setup.meanings[path.stem] = {**setup.meanings.get(path.stem, {}), **groups}
    for module in modules.values():
        module.setup(setup)
    out_of_scope = read_yaml(content.file("knowledge/out_of_scope.yml"), dict[str, list[str]])
    examples = {name: module.examples for name, module in modules.items()}
    examples["other"] = [example for kind in out_of_scope.values() for example in kind]

    generator = prepare_optional_generator(settings)
    finish = partial(load_models, setup, persona, templates, examples, own, project, generator)
    findings = project.findings if project else []
    if findings:
        log.warning("Parts of this Rasa project are not supported. `socialbot check` lists them.")
    return Loaded(settings, persona, modules, database, worker.start_to_finish(finish), findings)


def _for_rasa(project: Project, settings: Settings) -> list[Module]:
    builtin = builtin_modules() if settings.small_talk else builtin_modules("safety")
    greets = any(intent.startswith("greet") for intent in project.domain.intents)
    return [Rasa(project), *(m for m in builtin if not (greets and m.name == "greeting"))]


def _read_persona(content: Content) -> Persona:
    written: dict[str, object] = {}
    for path in content.files("knowledge/persona.yml"):
        written |= read_yaml(path, dict[str, object])
    try:
        return TypeAdapter(Persona).validate_python(written)
    except ValidationError as error:
        first = error.errors()[0]
        path = content.file("knowledge/persona.yml")
        raise ContentError(path, f"{first['loc'][0]}: {first['msg']}.") from None
