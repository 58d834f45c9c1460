"""MiniLM's layers, fine-tuned end to end, for texts that the classifier is unsure of."""

from pathlib import Path

import numpy as np

from socialbot.encoder import Encoder, Vectors
from socialbot.nlg.safety.classifier import flags
from socialbot.nlg.safety.lexicon import Reading

FILE = "second_opinion.onnx"
"""Its name, beside the classifier's weights."""


class SecondOpinion:
    """It starts from the encoder's word embeddings, which halves its size."""

    def __init__(self, path: Path, encoder: Encoder) -> None:
        import onnxruntime

        self._encoder = encoder
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def scores(self, reading: Reading) -> Vectors:
        """The log-odds of each `Head`."""
        embedded = self._encoder.encode(reading.text).layers[0]
        feed = {"tokens": embedded[None], "flags": flags(reading)[None]}
        return np.asarray(self._session.run(None, feed)[0][0], dtype=np.float32)
