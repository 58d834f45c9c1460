"""A chat model on this machine, and the loop that samples from it token by token."""

import json
import threading
import time
from functools import cache
from pathlib import Path

import numpy as np
from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from socialbot.errors import ModelError
from socialbot.nlg.generation.ending import MAX_TOKENS
from socialbot.nlg.generation.prompt import Prompt
from socialbot.nlg.generation.runtime import CAPACITY, Logits, Runtime
from socialbot.nlg.generation.sampling import Plan, Sample


class LocalGenerator:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        self._runtime = Runtime(folder, threads)
        self._lock = threading.Lock()
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        added = self._tokenizer.get_added_tokens_decoder()
        self._special = {id_: token.content for id_, token in added.items() if token.special}
        chat = json.loads((folder / "chat.json").read_bytes())
        jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        self._template = jinja.from_string(chat.pop("template"), globals=chat)

    def sample(self, prompt: Prompt, *, count: int, seed: int, seconds: float) -> list[str]:
        deadline = time.monotonic() + seconds
        tokens = self.encode(prompt)
        if len(tokens) + count * MAX_TOKENS > CAPACITY:
            return []
        plan = Plan(prompt, self._tokenizer, self._special)
        samples = [Sample(plan, np.random.default_rng([seed % 2**64, n])) for n in range(count)]
        if not self._lock.acquire(timeout=min(max(seconds, 0), threading.TIMEOUT_MAX)):
            return []
        try:
            if (logits := self._runtime.read(tokens, deadline)) is not None:
                self._decode(samples, np.tile(logits, (count, 1)), deadline)
        finally:
            self._lock.release()
        samples.sort(key=lambda sample: sample.surprise)
        return list(dict.fromkeys(" ".join(sample.said) for sample in samples if sample.said))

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

    def _decode(self, live: list[Sample], logits: Logits, deadline: float) -> None:
        while True:
            for sample, row in zip(live, logits, strict=True):
                sample.advance(row)
            live = [sample for sample in live if not sample.done]
            if not live or time.monotonic() >= deadline:
                return
            branches, logits = self._runtime.extend(
                [sample.branch for sample in live], [sample.tokens[-1] for sample in live]
            )
            for sample, branch in zip(live, branches, strict=True):
                sample.branch = branch


@cache
def load_local(folder: Path) -> LocalGenerator:
    """The one copy that all bots in a process share."""
    try:
        return LocalGenerator(folder)
    except Exception as error:  # onnxruntime and tokenizers raise nothing narrower
        raise ModelError(
            f"Cannot load the generator in {folder}: {error}. "
            "If its files are damaged, delete that folder and it will be built again."
        ) from error
