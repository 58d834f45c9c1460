"""The sentence encoder that the small trained heads sit on: MiniLM, int8, on onnxruntime."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from socialbot.models import fetch

Vectors: TypeAlias = NDArray[np.float32]

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WIDTH = 384
MAX_TOKENS = 512
LAYERS = (
    "/embeddings/LayerNorm/Add_1_output_0",
    "/encoder/layer.2/output/LayerNorm/Add_1_output_0",
    "/encoder/layer.4/output/LayerNorm/Add_1_output_0",
)
"""Inner layers. They keep the wording and syntax that the last layer trades for meaning."""


@dataclass(frozen=True, eq=False)
class Encoded:
    """One pass over one text. Rows of `tokens` line up with `ids` and character `offsets`."""

    ids: Sequence[int]
    offsets: Sequence[tuple[int, int]]
    tokens: Vectors
    vector: Vectors
    layers: Sequence[Vectors]
    """Like `tokens`, for each of `LAYERS`."""


class Encoder:
    def __init__(self, weights: Path, vocabulary: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self.tokenizer = Tokenizer.from_file(str(vocabulary))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a second thread gains little on one short sentence
        model = weights.read_bytes() + _outputs(LAYERS)
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        # Several modules ask about the same words in one turn.
        self._vector = lru_cache(maxsize=256)(lambda text: self.encode(text).vector)

    def encode(self, text: str) -> Encoded:
        pieces = self.tokenizer.encode(text)
        ids = np.array([pieces.ids], dtype=np.int64)
        feed = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        tokens, *layers = (batch[0] for batch in self._session.run(None, feed))
        return Encoded(pieces.ids, pieces.offsets, tokens, unit(tokens.mean(axis=0)), layers)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text.

        Texts go through one at a time: int8 scales are set per batch, so in a batch a text's
        vector would depend on its neighbours.
        """
        vectors = [self._vector(text) for text in texts]
        return np.array(vectors, dtype=np.float32).reshape(-1, WIDTH)


def _outputs(names: Sequence[str]) -> bytes:
    """Bytes that give an ONNX model more outputs when appended to it, as protobuf merges messages.

    This spares every start the import of `onnx`. Names must be under 120 bytes.
    """

    def field(number: int, value: bytes) -> bytes:
        return bytes([number << 3 | 2, len(value)]) + value

    graph, output, name = 7, 12, 1
    return b"".join(field(graph, field(output, field(name, each.encode()))) for each in names)


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def fetch_encoder() -> tuple[Path, Path]:
    return (
        fetch(MODEL, "onnx/model_quantized.onnx", REVISION),
        fetch(MODEL, "tokenizer.json", REVISION),
    )


@cache
def load_encoder() -> Encoder:
    """The one copy that all stages and bots in a process share."""
    return Encoder(*fetch_encoder())
