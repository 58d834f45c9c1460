"""Keep a running bot up to date with its folder."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock

from socialbot.errors import SocialbotError
from socialbot.loading import Loaded, load_recipe

log = logging.getLogger(__name__)

_WATCHED = (
    "*.yml",
    "modules/**/*.py",
    "templates/*",
    "knowledge/**/*",
    "data/**/*.yml",
    "domain/*",
)


class Reloader:
    """Looks for edits before each turn, so no turn that follows an edit can miss it."""

    def __init__(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self.vet: Callable[[Loaded], Sequence[str]] = lambda _: ()
        """Finds reasons to refuse an edit although it loads."""
        self._folder = loaded.recipe.folder if loaded.settings.reload else None
        self._seen = _versions(self._folder) if self._folder else {}
        self._lock = Lock()

    def latest(self) -> Loaded:
        """The bot as it was when it last loaded without a fault."""
        if self._folder:
            with self._lock:
                now = _versions(self._folder)
                changed = {path for path, _ in now.items() ^ self._seen.items()}
                self._seen = now
                if changed:
                    self._reload(self._folder, changed)
        return self.loaded

    def _reload(self, folder: Path, changed: set[Path]) -> None:
        try:
            loaded = load_recipe(self.loaded.recipe, running=self.loaded)
            loaded.services.result()
            if mistakes := self.vet(loaded):
                raise SocialbotError("\n".join(mistakes))
        except Exception as error:
            is_explained = isinstance(error, SocialbotError)
            log.error(
                "Not reloaded, so the bot runs as before. %s", error, exc_info=not is_explained
            )
        else:
            self.loaded = loaded
            names = sorted(str(path.relative_to(folder)) for path in changed)
            log.warning("Reloaded %s.", ", ".join(names))


def _versions(folder: Path) -> dict[Path, tuple[int, int]]:
    versions = {}
    for path in (path for pattern in _WATCHED for path in folder.glob(pattern)):
        if not path.name.startswith(".") and not path.name.endswith("~"):  # an editor's own files
            try:
                status = path.stat()
            except OSError:
                continue  # it is being saved
            if not path.is_dir():
                versions[path] = status.st_mtime_ns, status.st_size
    return versions
