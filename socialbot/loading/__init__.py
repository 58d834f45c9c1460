"""Put a bot together. Files are read at once, so faults show; models load in the background."""

import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from socialbot.content import Content, read_yaml
from socialbot.dm import worker
from socialbot.dm.module import Module, Setup
from socialbot.dm.services import Persona, Services
from socialbot.dm.storage import Database
from socialbot.dm.system import System
from socialbot.encoder import Vectors, fetch_encoder, load_encoder
from socialbot.errors import ContentError, ModelError
from socialbot.knowledge import Knowledge
from socialbot.loading.discovery import builtin_modules, own_modules
from socialbot.nlg.generation import Generator, prepare_generator
from socialbot.nlg.safety import Gate
from socialbot.nlg.templates import Templates
from socialbot.nlu import Nlu, TrainingData, Understanding
from socialbot.rasa.documents import Finding
from socialbot.rasa.module import Rasa
from socialbot.rasa.project import Project, read_project
from socialbot.settings import Settings

log = logging.getLogger(__name__)

_ASKED_FOR = 0.5
_SAME_EXAMPLE = 0.7
"""A built-in example this close to one of the author's gives way to it."""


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
    if project and not settings.small_talk and not (content.own("modules")):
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

    generator = _prepare_generator(settings)
    finish = partial(_load_models, setup, persona, templates, examples, own, project, generator)
    findings = project.findings if project else []
    if findings:
        log.warning("Parts of this Rasa project are not supported. `socialbot check` lists them.")
    return Loaded(settings, persona, modules, database, worker.start(finish), findings)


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


def _prepare_generator(settings: Settings) -> Callable[[], Generator | None]:
    """Whatever is wrong with the generator, the bot says so once and converses without it."""

    def report(error: Exception) -> None:
        cause = error if isinstance(error, ModelError) else f"{type(error).__name__}: {error}"
        log.warning("The generator cannot be loaded, so replies come from templates. %s", cause)

    try:
        loader = prepare_generator(settings)
    except Exception as error:
        report(error)
        loader = None

    def load_generator() -> Generator | None:
        try:
            return loader() if loader else None
        except Exception as error:
            report(error)
            return None

    return load_generator


def _load_models(
    setup: Setup,
    persona: Persona,
    templates: Templates,
    examples: Mapping[str, Sequence[str]],
    own: Sequence[Module],
    project: Project | None,
    load_generator: Callable[[], Generator | None],
) -> Services:
    settings, knowledge = setup.settings, setup.knowledge
    encoder = load_encoder()
    intents = _yield_to_own(examples, {module.name for module in own})
    data = TrainingData(intents={k: v for k, v in intents.items() if v}, lookups=setup.lookups)
    if project:
        data = replace(project.nlu, lookups={**setup.lookups, **project.nlu.lookups})
    nlu = Nlu(setup.content, settings, knowledge.store, knowledge.culture, data)
    knowledge.warm()
    generator = load_generator()
    services = Services(
        settings=settings,
        persona=persona,
        templates=templates,
        knowledge=knowledge,
        encoder=encoder,
        nlu=nlu,
        meanings={group: nlu.classifier(labelled) for group, labelled in setup.meanings.items()},
        examples={name: encoder.embed(texts) for name, texts in intents.items() if name != "other"},
        gate=Gate(setup.content, encoder),
        generator=generator,
        generator_failed=generator is None and settings.generator.lower() != "off",
    )
    if project:
        services.route = _router(nlu, intents)
    return services


def _router(
    nlu: Nlu, examples: Mapping[str, Sequence[str]]
) -> Callable[[Understanding], str | None]:
    """A Rasa project's intents are its own, so a second classifier finds the module asked for."""
    if not any(texts for name, texts in examples.items() if name != "other"):
        return lambda heard: None
    classifier = nlu.classifier(examples)

    def route(heard: Understanding) -> str | None:
        module, confidence = classifier.predict(heard.text)
        return module if confidence >= _ASKED_FOR else None

    return route


def _yield_to_own(
    examples: Mapping[str, Sequence[str]], own: set[str]
) -> Mapping[str, Sequence[str]]:
    embed = load_encoder().embed
    claimed: Vectors = embed([text for name in examples if name in own for text in examples[name]])
    if not len(claimed):
        return examples
    return {
        name: [t for t in texts if name in own or (embed([t]) @ claimed.T).max() < _SAME_EXAMPLE]
        for name, texts in examples.items()
    }
