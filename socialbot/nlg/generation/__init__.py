"""Generators offer words for a reply: a model on the CPU or GPU, or an OpenAI-compatible server."""

import ctypes
import sys
from collections.abc import Callable
from functools import partial

from socialbot.errors import ModelError
from socialbot.nlg.generation.prompt import Controls, Decoding, Generator, Message, Prompt
from socialbot.settings import Settings

__all__ = ["Controls", "Decoding", "Generator", "Message", "Prompt", "prepare_generator"]

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
REVISION = "a10cc1512eabd3dde888204e902eca88bddb4951"
GPU_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
GPU_REVISION = "31b70e2e869a7173562077fd711b654946d38674"


def prepare_generator(settings: Settings) -> Callable[[], Generator] | None:
    """Do any first-run set-up, and return the slower step that loads the generator.

    Returns None if the generator is off. Either step may raise `ModelError`.
    """
    choice = settings.generator
    if choice.lower() == "off":
        return None
    if choice.lower().startswith(("http://", "https://")):
        return lambda: _connect(settings)

    from socialbot.nlg.generation.checkpoint import Checkpoint
    from socialbot.nlg.generation.local import load_on_cpu, load_on_gpu

    device = settings.generator_device
    on_gpu = device != "cpu" and _has_cuda()
    if device == "cuda" and not on_gpu:
        raise ModelError("generator_device is cuda, but torch finds no GPU that has bfloat16.")
    default = Checkpoint(GPU_MODEL, GPU_REVISION) if on_gpu else Checkpoint(MODEL, REVISION)
    checkpoint = default if choice.lower() == "auto" else Checkpoint(choice)
    if on_gpu:
        return partial(load_on_gpu, *checkpoint.for_gpu(settings.cache))
    return partial(load_on_cpu, checkpoint.for_cpu(settings.cache))


def _has_cuda() -> bool:
    """torch takes seconds to import, so it is asked only where NVIDIA's driver is installed."""
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
        import torch
    except (OSError, ImportError):
        return False
    return torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)


def _connect(settings: Settings) -> Generator:
    from socialbot.nlg.generation.server import ServerGenerator

    return ServerGenerator(settings.generator, settings.generator_model, settings.generator_api_key)
