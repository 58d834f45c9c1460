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


@dataclass(frozen=True)
class Checkpoint:
    model: str
    revision: str | None = None

    def for_cpu(self, cache: Path) -> Path:
        """The folder that `load_on_cpu` reads. The first call fetches and converts the model."""
        return self._built(cache, "", self._convert, "and converting it for this CPU")

    def for_gpu(self, cache: Path) -> tuple[Path, Path]:
        """The folders that `load_on_gpu` reads: the chat format, and the weights as they came."""
        folder = self._built(cache, "-chat", self._write_chat, "for the GPU")
        self._weights()
        return folder, self._file("config.json").parent

    def _built(self, cache: Path, suffix: str, build: Callable[[Path], None], why: str) -> Path:
        model, version = self.model, self.revision or ""
        if (source := Path(model).expanduser()).is_dir():
            model = str(source.resolve())
            files = sorted(path for path in source.iterdir() if path.is_file())
            version = str([(path.name, path.stat().st_mtime_ns) for path in files])
        elif not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", model):
            raise ModelError(
                f"The generator {model!r} is not a folder, a Hugging Face model's name, "
                "an http(s) URL, 'auto' or 'off'."
            )
        digest = hashlib.sha256(f"{FORMAT} {model} {version}".encode()).hexdigest()[:12]
        folder = cache / "generators" / f"{Path(model).name}-{digest}{suffix}"
        try:
            return built(folder, build, f"Fetching {model} {why}")
        except OSError as error:
            raise ModelError(f"Cannot convert {model} into {cache}: {error}") from error
        except (ValueError, SafetensorError) as error:
            raise ModelError(f"Cannot use {model} as the generator: {error}") from error

    def _convert(self, folder: Path) -> None:
        from socialbot.nlg.generation.llama import Shape, write_graph

        shape = Shape.of(json.loads(self._file("config.json").read_bytes()))
        self._write_chat(folder)
        write_graph(shape, self._weights(), folder)

    def _write_chat(self, folder: Path) -> None:
        (folder / "chat.json").write_text(json.dumps(self._chat()), encoding="utf-8")
        shutil.copyfile(self._file("tokenizer.json"), folder / "tokenizer.json")

    def _file(self, name: str) -> Path:
        source = Path(self.model).expanduser()
        return fetch(str(source) if source.is_dir() else self.model, name, self.revision)

    def _chat(self) -> dict[str, str]:
        config = json.loads(self._file("tokenizer_config.json").read_bytes())
        template = config.get("chat_template")
        if not isinstance(template, str):
            try:
                template = self._file("chat_template.jinja").read_text(encoding="utf-8")
            except ModelError as error:
                raise ValueError(f"it needs a chat template. {error}") from error
        chat = {"template": template}
        for name in ("bos_token", "eos_token"):
            token = config.get(name) or ""
            chat[name] = token["content"] if isinstance(token, dict) else token
        return chat

    def _weights(self) -> list[Path]:
        try:
            return [self._file("model.safetensors")]
        except ModelError as unsharded:
            try:
                index = json.loads(self._file("model.safetensors.index.json").read_bytes())
            except ModelError:
                raise unsharded from None
        return [self._file(name) for name in sorted(set(index["weight_map"].values()))]
