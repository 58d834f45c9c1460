"""The slow half of loading: models, and the classifiers learned from examples."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from socialbot.dm.module import Setup
from socialbot.dm.services import Persona, Services
from socialbot.encoder import load_encoder
from socialbot.errors import ModelError
from socialbot.loading import routing
from socialbot.loading.parts import Parts
from socialbot.nlg.generation import Generator, prepare_generator
from socialbot.nlg.safety import Gate
from socialbot.nlg.speech import Voice
from socialbot.nlg.templates import Templates
from socialbot.nlu import Nlu, TrainingData
from socialbot.nlu.satisfaction import Satisfaction
from socialbot.rasa.project import Project
from socialbot.settings import Settings

log = logging.getLogger(__name__)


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
    intents = routing.yield_to_own(examples, own.modules, setup.embed)
    data = TrainingData(intents={k: v for k, v in intents.items() if v}, lookups=setup.lookups)
    if project:
        data = replace(project.nlu, lookups={**setup.lookups, **project.nlu.lookups})
    nlu = Nlu(setup.content, settings, knowledge.store, knowledge.culture, data, own.annotators)
    knowledge.warm()
    generator = load_generator()
    meanings = {group: nlu.classifier(labelled) for group, labelled in setup.meanings.items()}
    in_use = {group: meanings[group] for group in setup.modules if group in meanings}
    services = Services(
        settings=settings,
        persona=persona,
        templates=templates,
        knowledge=knowledge,
        encoder=encoder,
        nlu=nlu,
        meanings=meanings,
        satisfaction=Satisfaction(setup.content, in_use),
        examples={name: setup.embed(texts) for name, texts in intents.items() if name != "other"},
        gate=Gate(setup.content, encoder),
        voice=Voice(setup.content),
        generator=generator,
        generator_failed=generator is None and settings.generator.lower() != "off",
    )
    route = routing.beside_rasa(nlu, intents) if project else services.route
    services.route = routing.own_first(route, intents, own.modules, setup.embed)
    return services
