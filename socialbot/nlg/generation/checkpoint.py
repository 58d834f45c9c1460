"""Find a Hugging Face chat model, check that we can run it, and keep its converted form."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from safetensors import SafetensorError

from socialbot.errors import ModelError
from socialbot.models import built, fetch

FORMAT = 2
"""Raise this when the converted files change."""

RECORD = "training.json"
"""The file in which `socialbot train generator` says how it made a model."""


def stand_in(folder: Path) -> Path:
    """Where the trainer keeps a model for the instant in which it puts a new one in its place."""
    return folder.parent / f"{folder.name}.training" / "replaced"


@dataclass(frozen=True)
class Checkpoint:
    model: str
    revision: str | None = None

    def for_cpu(self, cache: Path) -> Path:
        """The folder that `load_on_cpu` reads. The first call fetches and converts the model."""
        return self._built(cache, "", self._convert, "and converting it for this CPU")

    def for_gpu(self, cache: Path) -> tuple[Path, Path]:
        """The folders that `load_on_gpu` reads: the chat format, and the weights as they came."""
        return self._built(cache, "-chat", self._write_chat, "for the GPU"), self.fetched()

    def fetched(self) -> Path:
        """The folder that transformers can load the model from."""
        self._weights()
        return self.file("config.json").parent

    def file(self, name: str) -> Path:
        return fetch(str(self._folder() or self.model), name, self.revision)

    def version(self) -> str:
        """Text that changes when the model does. A copy may keep a file's time, but not a run."""
        if (folder := self._folder()) is None:
            return self.revision or ""
        files = sorted(path for path in folder.iterdir() if path.is_file())
        stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        return str([stamps, [path.read_bytes() for path in files if path.name == RECORD]])

    def _folder(self) -> Path | None:
        """None for a model that is named on the hub."""
        given = Path(self.model).expanduser().resolve()
        folder = next(filter(Path.is_dir, [given, stand_in(given)]), None)
        if folder is None and not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", self.model):
            raise ModelError(
                f"The generator {self.model!r} is not a folder, a Hugging Face model's name, "
                "an http(s) URL, 'auto' or 'off'."
            )
        return folder

    def _built(self, cache: Path, suffix: str, build: Callable[[Path], None], why: str) -> Path:
        source, kept = self._folder(), cache / "generators"
        model = str(source or self.model)
        stem = f"{source.name}-{_digest(model)}" if source else Path(model).name
        try:
            name = f"{stem}-{_digest(f'{FORMAT} {model} {self.version()}')}"
            folder = built(kept / f"{name}{suffix}", build, f"Fetching {model} {why}")
        except OSError as error:
            raise ModelError(f"Cannot convert {model} into {cache}: {error}") from error
        except (ValueError, SafetensorError) as error:
            raise ModelError(f"Cannot use {model} as the generator: {error}") from error
        for other in kept.iterdir() if source else ():
            if other.name.startswith(stem) and not other.name.startswith(name):
                shutil.rmtree(other, ignore_errors=True)  # made from the folder's earlier files
        return folder

    def _convert(self, folder: Path) -> None:
        from socialbot.nlg.generation.llama import Shape, write_graph

        shape = Shape.of(json.loads(self.file("config.json").read_bytes()))
        self._write_chat(folder)
        write_graph(shape, self._weights(), folder)

    def _write_chat(self, folder: Path) -> None:
        (folder / "chat.json").write_text(json.dumps(self.chat()), encoding="utf-8")
        shutil.copyfile(self.file("tokenizer.json"), folder / "tokenizer.json")

    def chat(self) -> dict[str, str]:
        """What `ChatFormat` needs. Raises ValueError if the model has no chat template."""
        config = json.loads(self.file("tokenizer_config.json").read_bytes())
        template = config.get("chat_template")
        if not isinstance(template, str):
            try:
                template = self.file("chat_template.jinja").read_text(encoding="utf-8")
            except ModelError as error:
                raise ValueError(f"it needs a chat template. {error}") from error
        chat = {"template": template}
        for name in ("bos_token", "eos_token"):
            token = config.get(name) or ""
            chat[name] = token["content"] if isinstance(token, dict) else token
        return chat

    def _weights(self) -> list[Path]:
        try:
            return [self.file("model.safetensors")]
        except ModelError as unsharded:
            try:
                index = json.loads(self.file("model.safetensors.index.json").read_bytes())
            except ModelError:
                raise unsharded from None
        return [self.file(name) for name in sorted(set(index["weight_map"].values()))]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
