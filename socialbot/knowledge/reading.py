"""The two networks behind answers: one ranks sentences, the other finds the answer in them."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np

from socialbot.encoder import Vectors
from socialbot.errors import ModelError
from socialbot.models import built, fetch

if TYPE_CHECKING:
    from tokenizers import Encoding

RANKER = ("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a")
READER = ("deepset/tinyroberta-squad2", "12b287c9df677e28b07f0a023850dba68c997dbf")

_MAX_TOKENS = 256
_MAX_ANSWER_TOKENS = 30
_NO_ANSWER = -20.0
_loading = Lock()


@dataclass(frozen=True)
class Span:
    """The likeliest answer in a text. A `margin` below zero means that no answer is likelier."""

    start: int
    end: int
    margin: float


class _Network:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, ["CPUExecutionProvider"]
        )

    def run(self, question: str, text: str) -> tuple["Encoding", Vectors]:
        pieces = self._tokenizer.encode(question, text)
        feed = {
            "ids": np.array([pieces.ids], dtype=np.int64),
            "types": np.array([pieces.type_ids], dtype=np.int64),
        }
        return pieces, self._session.run(None, feed)[0]


class Reader:
    def __init__(self, ranker: Path, reader: Path) -> None:
        self._reader, self._ranker = _Network(reader), _Network(ranker)

    def relevance(self, question: str, text: str) -> float:
        """From about -11 (unrelated) to 11 (just what was asked for)."""
        return float(self._ranker.run(question, text)[1].item())

    def find(self, question: str, text: str, start: int = 0) -> Span:
        """The text before `start` is only context."""
        pieces, (starts, ends) = self._reader.run(question, text)
        places = zip(pieces.sequence_ids, pieces.offsets, strict=True)
        inside = np.flatnonzero([part == 1 and end > start for part, (_, end) in places])
        if not inside.size:
            return Span(0, 0, _NO_ANSWER)
        length = inside[None, :] - inside[:, None]
        scores = starts[inside, None] + ends[None, inside]
        scores[(length < 0) | (length >= _MAX_ANSWER_TOKENS)] = -np.inf
        first, last = inside[list(np.unravel_index(scores.argmax(), scores.shape))]
        margin = float(scores.max() - starts[0] - ends[0])
        return Span(pieces.offsets[first][0], pieces.offsets[last][1], margin)


def prepare_reader(cache_folder: Path) -> tuple[Path, Path]:
    """The folders of both networks, fetched and converted on the first run."""
    ranker, reader = (
        built(
            cache_folder / "answering" / f"{model.partition('/')[2]}-{revision[:8]}-int8",
            partial(_convert, model, revision),
            f"Preparing {model}",
        )
        for model, revision in (RANKER, READER)
    )
    return ranker, reader


def load_reader(folders: tuple[Path, Path]) -> Reader:
    """The one copy that all bots in a process share. Waits if another thread is loading it."""
    with _loading:
        return _shared(*folders)


@cache
def _shared(ranker: Path, reader: Path) -> Reader:
    return Reader(ranker, reader)


def _convert(model: str, revision: str, folder: Path) -> None:
    fetch(model, "config.json", revision)
    shutil.copyfile(fetch(model, "tokenizer.json", revision), folder / "tokenizer.json")
    checkpoint = fetch(model, "model.safetensors", revision).parent
    script = Path(__file__).with_name("convert.py")
    command = [sys.executable, "-P", str(script), str(checkpoint), str(folder / "model.onnx")]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if child.returncode:
        cause = child.stderr.strip().rpartition("\n")[2] or f"exit status {child.returncode}"
        raise ModelError(f"Cannot convert {model} to ONNX: {cause}")
