"""The slow half of loading: models, and the classifiers learned from examples."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from socialbot.dm.module import Setup
from socialbot.dm.services import Persona, Services
from socialbot.encoder import Vectors, load_encoder
from socialbot.errors import ModelError
from socialbot.loading.parts import Parts
from socialbot.nlg.generation import Generator, prepare_generator
from socialbot.nlg.safety import Gate
from socialbot.nlg.speech import Voice
from socialbot.nlg.templates import Templates
from socialbot.nlu import Nlu, TrainingData, Understanding
from socialbot.rasa.project import Project
from socialbot.settings import Settings

log = logging.getLogger(__name__)

_ASKED_FOR = 0.5
_SAME_EXAMPLE = 0.7
"""A built-in example this close to one of the author's gives way to it."""


def prepare_optional_generator(settings: Settings) -> Callable[[], Generator | None]:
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


def load_models(
    setup: Setup,
    persona: Persona,
    templates: Templates,
    examples: Mapping[str, Sequence[str]],
    own: Parts,
    project: Project | None,
    load_generator: Callable[[], Generator | None],
) -> Services:
    settings, knowledge = setup.settings, setup.knowledge
    encoder = load_encoder()
    intents = _yield_to_own(examples, set(own.modules))
    data = TrainingData(intents={k: v for k, v in intents.items() if v}, lookups=setup.lookups)
    if project:
        data = replace(project.nlu, lookups={**setup.lookups, **project.nlu.lookups})
    nlu = Nlu(setup.content, settings, knowledge.store, knowledge.culture, data, own.annotators)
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
        examples={name: setup.embed(texts) for name, texts in intents.items() if name != "other"},
        gate=Gate(setup.content, encoder),
        voice=Voice(setup.content),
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
