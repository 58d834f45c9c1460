"""Fetch models once and cache what is built from them, so that later runs work offline."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from socialbot.errors import ModelError

# onnxruntime reports its use to Microsoft unless this is set before it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def fetch(model: str, filename: str, revision: str | None = None) -> Path:
    """One file of a model, from a local folder, the hub's cache, or else the hub itself."""
    if Path(model).is_dir():
        if not (path := Path(model, filename)).is_file():
            raise ModelError(f"The model folder {model} has no {filename}.")
        return path

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(model, filename, revision=revision)
        if isinstance(cached, str):
            return Path(cached)
        return Path(hf_hub_download(model, filename, revision=revision))
    except Exception as error:  # the hub raises its own, its HTTP client's and the disk's
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"Cannot fetch {filename} of {model} from huggingface.co: {cause}"
        ) from error


def built(folder: Path, build: Callable[[Path], object], doing: str | None = None) -> Path:
    """`folder`, which `build` fills the first time. An interrupted build is started again.

    Put whatever the result depends on into the folder's name. `doing` is shown on stderr.
    """
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            if doing:
                print(f"{doing} (first run only)...", file=sys.stderr, flush=True)
            partial = Path(f"{folder}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            build(partial)
            partial.rename(folder)
    return folder
