"""Tokens in, logits out, over a cache that all of a prompt's samples share.

The cache is a tree laid out flat. The prompt is its trunk and is stored once. Each sample is a
branch, and an attention mask hides the other branches from it, so a step for four samples is one
pass over the weights and nothing is ever copied, not even by beam search.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

CAPACITY = 2048
"""Tokens in the prompt and all of its samples together."""

Logits: TypeAlias = NDArray[np.float32]
Tokens: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Pass:
    """All that a device has to do: run these tokens, and store them in the cache from `start`."""

    tokens: Sequence[int]
    positions: Sequence[int]
    start: int
    visible: NDArray[np.bool_]
    """For each token, the places in the cache that it attends to, up to the last new one."""
    wanted: Sequence[int]
    """Which of the tokens to give logits for."""


class Tree:
    """One cache. It serves one prompt at a time, from `read` to the last `extend`."""

    def __init__(self, run: Callable[[Pass], Logits], chunk: int) -> None:
        self._run, self._chunk = run, chunk
        self._trunk: list[int] = []
        self._branches: dict[Tokens, list[int]] = {}
        self._used = 0

    def read(self, prompt: Sequence[int], deadline: float) -> Logits | None:
        """The logits that follow `prompt`, or None if the monotonic clock passes `deadline` first.

        Chunks that are in the cache already are skipped. They always begin at the same places, so
        rounding, and with it the reply, does not depend on what was asked before.
        """
        for start in range(0, len(prompt), self._chunk):
            chunk = list(prompt[start : start + self._chunk])
            end = start + len(chunk)
            if end < len(prompt) and chunk == self._trunk[start:end]:
                continue
            if time.monotonic() >= deadline:
                break
            del self._trunk[start:]
            visible = np.tri(len(chunk), end, start, dtype=bool)
            wanted = [len(chunk) - 1] if end == len(prompt) else []
            logits = self._run(Pass(chunk, range(start, end), start, visible, wanted))
            self._trunk += chunk
            if wanted:
                self._branches, self._used = {(): []}, end
                return np.asarray(logits[0])
        return None

    def extend(self, replies: Sequence[Tokens]) -> Logits:
        """The logits after each reply. Each is one token longer than one that came before."""
        new = list(dict.fromkeys(replies))
        visible = np.zeros((len(new), self._used + len(new)), bool)
        visible[:, : len(self._trunk)] = True
        for row, reply in enumerate(new):
            self._branches[reply] = [*self._branches[reply[:-1]], self._used + row]
            visible[row, self._branches[reply]] = True
        tokens = [reply[-1] for reply in new]
        positions = [len(self._trunk) + len(reply) - 1 for reply in new]
        logits = self._run(Pass(tokens, positions, self._used, visible, range(len(new))))
        self._used += len(new)
        return logits[[new.index(reply) for reply in replies]]


class Runtime:
    """A device's caches. As many conversations can be served at once as there are trees."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self._trees = trees
        self._busy: set[Tree] = set()
        self._freed = threading.Condition()

    @contextmanager
    def tree(self, seconds: float) -> Iterator[Tree | None]:
        """The first free tree, or None if none comes free in time."""
        with self._freed:
            patience = min(max(seconds, 0), threading.TIMEOUT_MAX)
            tree = self._freed.wait_for(self._free, patience)
            if tree:
                self._busy.add(tree)
        try:
            yield tree
        finally:
            with self._freed:
                self._busy.discard(tree)
                self._freed.notify()

    def _free(self) -> Tree | None:
        return next((tree for tree in self._trees if tree not in self._busy), None)
