"""A chat model on this machine, and the loop that samples from it token by token."""

import json
import time
from functools import cache
from pathlib import Path

import numpy as np
from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from socialbot.errors import ModelError
from socialbot.nlg.generation.cpu import cpu_runtime
from socialbot.nlg.generation.ending import MAX_TOKENS
from socialbot.nlg.generation.prompt import Prompt
from socialbot.nlg.generation.runtime import CAPACITY, Runtime
from socialbot.nlg.generation.sampling import Search


class LocalGenerator:
    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self._runtime = runtime
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        added = self._tokenizer.get_added_tokens_decoder()
        self._special = {id_: token.content for id_, token in added.items() if token.special}
        chat = json.loads((folder / "chat.json").read_bytes())
        jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        self._template = jinja.from_string(chat.pop("template"), globals=chat)

    def sample(self, prompt: Prompt, *, count: int, seed: int, seconds: float) -> list[str]:
        deadline = time.monotonic() + seconds
        tokens = self.encode(prompt)
        if count <= 0 or len(tokens) + count * MAX_TOKENS > CAPACITY:
            return []
        search = Search(prompt, self._tokenizer, self._special, count, seed)
        with self._runtime.tree(seconds) as tree:
            if tree is None or (logits := tree.read(tokens, deadline)) is None:
                return []
            search.advance(np.tile(logits, (len(search.live), 1)))
            while search.live and time.monotonic() < deadline:
                search.advance(tree.extend([sample.tokens for sample in search.live]))
        return search.replies()

    def encode(self, prompt: Prompt) -> list[int]:
        messages = prompt.chat()
        for message in messages:
            for marker in self._special.values():  # typed by a user, it would end their turn
                message["content"] = message["content"].replace(marker, " ")
        try:
            text = self._template.render(messages=messages, add_generation_prompt=True)
        except TemplateError as error:
            raise ModelError(f"The model's chat template refuses the prompt: {error}") from error
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


@cache
def load_on_cpu(folder: Path) -> LocalGenerator:
    """The one copy that all bots in a process share."""
    try:
        return LocalGenerator(folder, cpu_runtime(folder))
    except Exception as error:  # onnxruntime and tokenizers raise nothing narrower
        raise ModelError(
            f"Cannot load the generator in {folder}: {error}. "
            "If its files are damaged, delete that folder and it will be built again."
        ) from error


@cache
def load_on_gpu(folder: Path, weights: Path) -> LocalGenerator:
    from socialbot.nlg.generation.cuda import load_model, torch_runtime

    try:
        return LocalGenerator(folder, torch_runtime(load_model(weights)))
    except Exception as error:  # most often it is out of memory
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"Cannot load the generator on the GPU: {cause} "
            "Name a smaller model, or set `generator_device: cpu`."
        ) from error
