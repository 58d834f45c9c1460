"""Run the converted 8-bit model on onnxruntime."""

from pathlib import Path

import numpy as np
import onnxruntime

from socialbot.nlg.generation.runtime import Logits, Pass, Runtime, Tree

GRAPH = "model.onnx"

_CHUNK = 32
_HIDDEN = np.float32(-1e9)


def cpu_runtime(folder: Path, threads: int = 0) -> Runtime:
    """It has one tree, since one conversation keeps every core busy."""
    return Runtime([Tree(_Session(folder, threads).run, _CHUNK)])


class _Session:
    def __init__(self, folder: Path, threads: int) -> None:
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

    def run(self, step: Pass) -> Logits:
        total = step.start + len(step.tokens)
        feed = {
            "tokens": np.array([step.tokens], np.int64),
            "positions": np.array([step.positions], np.int64),
            "mask": (~step.visible * _HIDDEN)[None, None],
            "last": np.array([total - 1], np.int32),
            "total": np.array(total, np.int32),
            "wanted": np.array(step.wanted, np.int64),
        }
        for name, array in feed.items():
            self._binding.bind_cpu_input(name, array)
        self._binding.bind_output("logits")
        self._session.run_with_iobinding(self._binding)
        return np.array(self._binding.get_outputs()[0].numpy()[0])
