"""The loaded stages that every turn of one bot shares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter

from socialbot.encoder import Encoder, Vectors
from socialbot.knowledge import Knowledge
from socialbot.nlg.generation import Generator
from socialbot.nlg.safety import Gate
from socialbot.nlg.speech import Voice
from socialbot.nlg.templates import Templates
from socialbot.nlu import Classifier, Nlu, Understanding
from socialbot.nlu.satisfaction import Satisfaction
from socialbot.settings import Settings


@dataclass(frozen=True)
class Persona:
    name: str
    about: tuple[str, ...]
    """A few sentences in the first person."""


@dataclass
class Services:
    settings: Settings
    persona: Persona
    templates: Templates
    knowledge: Knowledge
    encoder: Encoder
    nlu: Nlu
    meanings: Mapping[str, Classifier]
    examples: Mapping[str, Vectors]
    """Each module's examples, embedded."""
    satisfaction: Satisfaction
    gate: Gate
    voice: Voice
    generator: Generator | None
    generator_failed: bool
    route: Callable[[Understanding], str | None] = attrgetter("intent")
    """Which module a turn asks for."""
