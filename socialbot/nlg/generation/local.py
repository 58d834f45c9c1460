"""A chat model on this machine, and the loop that samples from it token by token."""

import itertools
import json
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from socialbot.errors import ModelError
from socialbot.nlg.generation.chat import ChatFormat, fit
from socialbot.nlg.generation.cpu import cpu_runtime
from socialbot.nlg.generation.ending import MAX_TOKENS
from socialbot.nlg.generation.prompt import Prompt
from socialbot.nlg.generation.runtime import CAPACITY, Runtime, Tokens
from socialbot.nlg.generation.sampling import Search

_MOST_ROWS = 64


@dataclass(frozen=True)
class Judgement:
    """What a model makes of a reply that it is shown."""

    surprise: float
    """The negative log probability of its tokens, the end of the turn included."""
    tokens: int
    fit: float | None
    """Higher is better. Only a model that was trained against distractors gives this."""


class LocalGenerator:
    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self._runtime = runtime
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.format = ChatFormat(self._tokenizer, json.loads((folder / "chat.json").read_bytes()))
        self._special = self.format.special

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
        return self.format.prompt(prompt) + self.format.controls(prompt.controls)

    def judge(self, prompt: Prompt, replies: Sequence[str]) -> list[Judgement]:
        """One for each reply, or none if the prompt and a reply do not fit in the cache."""
        tokens, spelled = self.encode(prompt), [tuple(self.format.reply(each)) for each in replies]
        rows = min((CAPACITY - len(tokens)) // max(map(len, spelled), default=1), _MOST_ROWS)
        if rows < 1:
            return []
        groups = [spelled[start : start + rows] for start in range(0, len(spelled), rows)]
        return [judgement for group in groups for judgement in self._judge(tokens, group)]

    def _judge(self, prompt: Sequence[int], replies: Sequence[Tokens]) -> list[Judgement]:
        surprises, fits = dict.fromkeys(replies, 0.0), {}
        with self._runtime.tree(math.inf) as tree:
            assert tree is not None
            live = list(surprises)
            logits = np.tile(np.asarray(tree.read(prompt, math.inf)), (len(live), 1))
            for place in itertools.count():
                for reply, row in zip(live, logits, strict=True):
                    if place < len(reply):
                        top = row.max()
                        total = top + np.log(np.exp(row - top).sum())
                        surprises[reply] += float(total - row[reply[place]])
                    elif self.format.fits is not None:
                        mean = -surprises[reply] / len(reply)
                        fits[reply] = fit(float(row[self.format.fits]), mean)
                if not (live := [reply for reply in live if place < len(reply)]):
                    break
                logits = tree.extend([reply[: place + 1] for reply in live])
        return [Judgement(surprises[reply], len(reply), fits.get(reply)) for reply in replies]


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
