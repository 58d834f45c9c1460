"""Run the converted model: tokens in, logits out, over one cache that all samples share.

The cache is a tree laid out flat. The prompt is its trunk and is stored once. Each sample is a
branch, and an attention mask hides the other branches from it, so a step for four samples is one
pass over the weights and nothing is ever copied.
"""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime
from numpy.typing import NDArray

GRAPH = "model.onnx"
CAPACITY = 2048
"""Tokens in the prompt and all of its samples together."""

_CHUNK = 32
_HIDDEN = -1e9

Logits: TypeAlias = NDArray[np.float32]
Branch: TypeAlias = tuple[int, ...]
"""Where in the cache a sample's tokens are. The empty branch is the end of the prompt."""


class Runtime:
    """Serves one prompt at a time: the caller holds a lock from `read` to its last `extend`."""

    def __init__(self, folder: Path, threads: int = 0) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, ["CPUExecutionProvider"]
        )
        self._binding = self._session.io_binding()
        self._binding.bind_output("logits")
        self._cache = []
        for past in self._session.get_inputs():
            if past.name.startswith("past."):
                cache = onnxruntime.OrtValue.ortvalue_from_numpy(np.zeros(past.shape, np.float32))
                self._binding.bind_ortvalue_input(past.name, cache)
                self._binding.bind_ortvalue_output(past.name.replace("past", "present"), cache)
                self._cache.append(cache)
        self._trunk: list[int] = []
        self._used = 0

    def read(self, prompt: Sequence[int], deadline: float) -> Logits | None:
        """The logits that follow `prompt`, or None if the monotonic clock passes `deadline` first.

        Chunks that are in the cache already are skipped. They always begin at the same places, so
        rounding, and with it the reply, does not depend on what was asked before.
        """
        for start in range(0, len(prompt), _CHUNK):
            chunk = list(prompt[start : start + _CHUNK])
            final = start + _CHUNK >= len(prompt)
            if not final and chunk == self._trunk[start : start + _CHUNK]:
                continue
            if time.monotonic() >= deadline:
                break
            del self._trunk[start:]
            self._used = start
            end = start + len(chunk)
            mask = np.zeros((len(chunk), end), np.float32)  # the operator itself is causal
            logits = self._run(chunk, range(start, end), mask, [len(chunk) - 1] if final else [])
            self._trunk += chunk
            if final:
                return np.asarray(logits[0])
        return None

    def extend(
        self, branches: Sequence[Branch], tokens: Sequence[int]
    ) -> tuple[list[Branch], Logits]:
        """Add one token to each branch. Returns the longer branches, and the logits after each."""
        longer = [(*branch, self._used + row) for row, branch in enumerate(branches)]
        mask = np.zeros((len(tokens), self._used + len(tokens)), np.float32)
        mask[:, len(self._trunk) :] = _HIDDEN
        for row, branch in enumerate(longer):
            mask[row, list(branch)] = 0
        positions = [len(self._trunk) + len(branch) for branch in branches]
        return longer, self._run(tokens, positions, mask, range(len(tokens)))

    def _run(
        self,
        tokens: Sequence[int],
        positions: Sequence[int],
        mask: NDArray[np.float32],
        wanted: Sequence[int],
    ) -> Logits:
        total = self._used + len(tokens)
        feed = {
            "tokens": np.array([tokens], np.int64),
            "positions": np.array([positions], np.int64),
            "mask": mask[None, None],
            "last": np.array([total - 1], np.int32),
            "total": np.array(total, np.int32),
            "wanted": np.array(wanted, np.int64),
        }
        for name, array in feed.items():
            self._binding.bind_cpu_input(name, array)
        self._binding.bind_output("logits")
        self._session.run_with_iobinding(self._binding)
        self._used = total
        return np.array(self._binding.get_outputs()[0].numpy()[0])
