"""Where a run keeps its progress, and how its model takes the place of the one in use.

Nothing is written into the model's folder. A run works in `NAME.training` beside it, and the
finished model is moved in by renaming.
"""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from socialbot.errors import ContentError
from socialbot.nlg.generation.checkpoint import RECORD, stand_in

_RESTART = "Add --restart to discard it."


@contextmanager
def open_workspace(out: Path, restart: bool) -> Iterator["Workspace"]:
    """For one run at a time. A folder that holds anything but an earlier result is refused."""
    out = out.expanduser().resolve()
    try:
        if out.exists() and not (out / RECORD).is_file() and (out.is_file() or any(out.iterdir())):
            raise ContentError(out, "training would replace this, and did not make it.")
        if out.is_mount():
            raise ContentError(out, "a mount point cannot be replaced. Name a folder inside it.")
        folder = stand_in(out).parent
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock", timeout=0):
            yield Workspace(out, restart)
    except Timeout:
        raise ContentError(out, "another run is training into this folder.") from None
    except (OSError, SafetensorError) as error:
        raise ContentError(out, f"cannot be written ({error}).") from error


class Workspace:
    def __init__(self, out: Path, restart: bool) -> None:
        self._out, self._replaced = out, stand_in(out)
        self._checkpoint = self._replaced.with_name("checkpoint.safetensors")
        self._settle()
        if restart:
            self._checkpoint.unlink(missing_ok=True)

    def resume(self, run: str) -> tuple[int, dict[str, Tensor]]:
        """The steps that this run has done, and what it kept."""
        if not self._checkpoint.exists():
            return 0, {}
        try:
            with safe_open(self._checkpoint, "pt") as file:
                if (notes := file.metadata() or {}).get("run") != run:
                    problem = "this unfinished run had other data or options."
                    raise ContentError(self._checkpoint, f"{problem} Give the same. {_RESTART}")
                return int(notes["step"]), file.get_tensors()
        except SafetensorError as error:
            raise ContentError(self._checkpoint, f"it is damaged ({error}). {_RESTART}") from None

    def keep(self, run: str, step: int, tensors: Mapping[str, Tensor]) -> None:
        partial = self._checkpoint.with_suffix(".partial")
        save_file(dict(tensors), partial, {"run": run, "step": str(step)})
        _flush(partial)
        partial.replace(self._checkpoint)

    def publish(self, write: Callable[[Path], None]) -> None:
        new = self._replaced.with_name("new")
        shutil.rmtree(new, ignore_errors=True)
        new.mkdir()
        write(new)
        for path in new.iterdir():
            _flush(path)
        try:
            if self._out.exists():
                self._out.rename(self._replaced)
            new.rename(self._out)
        finally:
            self._settle()
        self._checkpoint.unlink(missing_ok=True)

    def _settle(self) -> None:
        """Finish or undo a replacement, such as one that was cut short between its two renames."""
        if self._replaced.exists() and self._out.exists():
            previous = self._replaced.with_name("previous")
            shutil.rmtree(previous, ignore_errors=True)
            self._replaced.rename(previous)
        elif self._replaced.exists():
            self._replaced.rename(self._out)


def _flush(path: Path) -> None:
    """Without this, a power cut may keep a rename and lose the contents."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
