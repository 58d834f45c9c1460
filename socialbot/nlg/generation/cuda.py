"""Run a transformers model on a GPU, with a static cache, CUDA graphs and batched conversations.

Each conversation has a lane: one row of the batch and of the cache. Passes are padded to a few
fixed shapes, and each shape is recorded once as a CUDA graph. On any other device the same code
runs without graphs.
"""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForCausalLM, PreTrainedModel

from socialbot.errors import ModelError
from socialbot.nlg.generation.runtime import CAPACITY, Logits, Pass, Runtime, Tree

_LANES = (1, 2, 4, 8)
_WIDTHS = (8, 128)  # a step for every sample, and a chunk of the prompt
_SPARE = CAPACITY  # the place in the cache where padding is written
_PLACES = CAPACITY + 64  # attention kernels want aligned rows


def load_model(folder: Path) -> PreTrainedModel:
    model = AutoModelForCausalLM.from_pretrained(
        folder, dtype=torch.bfloat16, attn_implementation="sdpa", use_safetensors=True
    )
    torch.nn.Module.to(model, "cuda")
    return model


def torch_runtime(model: PreTrainedModel) -> Runtime:
    batcher = _Batcher(model)
    return Runtime([Tree(partial(batcher.run, lane), _WIDTHS[-1]) for lane in range(_LANES[-1])])


class _Cache:
    """What a transformers attention layer needs of a cache. Its tensors never move."""

    def __init__(self) -> None:
        self.places = torch.empty(0)
        self._layers: dict[int, torch.Tensor] = {}

    def update(
        self, keys: torch.Tensor, values: torch.Tensor, layer: int, **_: object
    ) -> tuple[torch.Tensor, torch.Tensor]:
        lanes, heads, _width, size = keys.shape
        if layer not in self._layers:
            self._layers[layer] = keys.new_zeros(2, _LANES[-1], heads, _PLACES, size)
        all_keys, all_values = self._layers[layer][:, :lanes]
        places = self.places[:, None, :, None].expand_as(keys)
        return all_keys.scatter_(2, places, keys), all_values.scatter_(2, places, values)


class _Shape:
    """A forward pass of one size. Its inputs and output stay in place, as a CUDA graph needs."""

    @torch.inference_mode()
    def __init__(self, model: PreTrainedModel, cache: _Cache, lanes: int, width: int) -> None:
        self._model, self._cache = model, cache
        self._numbers = torch.zeros(3, lanes, width, dtype=torch.int64, device=model.device)
        self._numbers[2] = _SPARE
        self._visible = torch.ones(lanes, 1, width, _PLACES, dtype=torch.bool, device=model.device)
        self._replay: Callable[[], None] = self._forward
        if model.device.type == "cuda":
            self._forward()  # allocates the cache and loads the kernels, which a graph may not do
            graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(graph, capture_error_mode="thread_local"):
                self._forward()
            self._replay = graph.replay

    @torch.inference_mode()
    def run(self, passes: Mapping[int, Pass]) -> dict[int, Logits]:
        numbers = np.zeros(self._numbers.shape, np.int64)
        numbers[2] = _SPARE
        visible = np.zeros(self._visible.shape, bool)
        visible[..., 0] = True  # every real token sees the first, and padding must see something
        for lane, step in passes.items():
            count, end = step.visible.shape
            numbers[:, lane, :count] = [step.tokens, step.positions, range(step.start, end)]
            visible[lane, 0, :count, :end] = step.visible
        self._numbers.copy_(torch.from_numpy(numbers))
        self._visible.copy_(torch.from_numpy(visible))
        self._replay()
        return {
            lane: self._logits[lane, list(step.wanted)].float().cpu().numpy()
            for lane, step in passes.items()
        }

    def _forward(self) -> None:
        tokens, positions, self._cache.places = self._numbers
        self._logits: torch.Tensor = self._model(
            input_ids=tokens,
            position_ids=positions,
            attention_mask=self._visible,
            cache=self._cache,
        ).logits


class _Batcher:
    """Whichever thread gets the device runs the passes of all that are waiting for it."""

    def __init__(self, model: PreTrainedModel) -> None:
        cache = _Cache()
        self._shapes = {(n, w): _Shape(model, cache, n, w) for n in _LANES for w in _WIDTHS}
        self._waiting: dict[int, tuple[Pass, Future[Logits]]] = {}
        self._device = threading.Lock()

    def run(self, lane: int, step: Pass) -> Logits:
        result: Future[Logits] = Future()
        self._waiting[lane] = step, result
        with self._device:
            if not result.done():
                self._serve({each: self._waiting.pop(each) for each in list(self._waiting)})
        return result.result()

    def _serve(self, batch: Mapping[int, tuple[Pass, Future[Logits]]]) -> None:
        passes = {lane: step for lane, (step, _) in batch.items()}
        longest = max(len(step.tokens) for step in passes.values())
        shape = min((n, width) for n, width in self._shapes if n > max(batch) and width >= longest)
        try:
            for lane, logits in self._shapes[shape].run(passes).items():
                batch[lane][1].set_result(logits)
        except Exception as error:  # whatever it is, every waiting thread has to hear of it
            for _, result in batch.values():
                result.set_exception(ModelError(f"The generator failed on the GPU: {error}"))
