"""Find a Hugging Face chat model, check that we can run it, and keep its converted form."""

import hashlib
import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from socialbot.errors import ModelError
from socialbot.models import built, fetch

FORMAT = 2
"""Raise this when the converted files change."""


def converted(model: str, revision: str | None, cache: Path) -> Path:
    """The folder that `load_local` reads. The first call fetches and converts the model."""
    version = revision or ""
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
    try:
        return built(
            cache / "generators" / f"{Path(model).name}-{digest}",
            _Checkpoint(model, revision).convert,
            f"Fetching {model} and converting it for this CPU",
        )
    except OSError as error:
        raise ModelError(f"Cannot convert {model} into {cache}: {error}") from error


@dataclass(frozen=True)
class _Checkpoint:
    model: str
    revision: str | None

    def convert(self, folder: Path) -> None:
        from safetensors import SafetensorError

        from socialbot.nlg.generation.llama import Shape, write_graph

        try:
            shape = Shape.of(json.loads(self._file("config.json").read_bytes()))
            (folder / "chat.json").write_text(json.dumps(self._chat()), encoding="utf-8")
            shutil.copyfile(self._file("tokenizer.json"), folder / "tokenizer.json")
            write_graph(shape, self._weights(), folder)
        except (ValueError, SafetensorError) as error:
            raise ModelError(f"Cannot use {self.model} as the generator: {error}") from error

    def _file(self, name: str) -> Path:
        return fetch(self.model, name, self.revision)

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
