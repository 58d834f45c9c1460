"""Generators offer words for a reply: a local model on the CPU, or an OpenAI-compatible server."""

from collections.abc import Callable

from socialbot.nlg.generation.prompt import Generator, Message, Prompt
from socialbot.settings import Settings

__all__ = ["Generator", "Message", "Prompt", "prepare_generator"]

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
REVISION = "a10cc1512eabd3dde888204e902eca88bddb4951"


def prepare_generator(settings: Settings) -> Callable[[], Generator] | None:
    """Do any first-run set-up, and return the slower step that loads the generator.

    Returns None if the generator is off. Either step may raise `ModelError`.
    """
    choice = settings.generator
    if choice.lower() == "off":
        return None
    if choice.lower().startswith(("http://", "https://")):
        return lambda: _connect(settings)

    from socialbot.nlg.generation.checkpoint import converted

    model, revision = (MODEL, REVISION) if choice.lower() == "auto" else (choice, None)
    folder = converted(model, revision, settings.cache)

    def load() -> Generator:
        from socialbot.nlg.generation.local import load_local

        return load_local(folder)

    return load


def _connect(settings: Settings) -> Generator:
    from socialbot.nlg.generation.server import ServerGenerator

    return ServerGenerator(settings.generator, settings.generator_model, settings.generator_api_key)
