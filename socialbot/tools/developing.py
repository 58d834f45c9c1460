"""Load a bot for `chat` or `serve`, so that a reload takes no edit that `check` would reject."""

from pathlib import Path

from socialbot.bot import Bot
from socialbot.loading import Loaded


def load_vetted(folder: Path | None, reload: bool) -> Bot:
    """Without `reload`, the bot's own setting decides."""
    bot = Bot.load(folder, reload=True) if reload else Bot.load(folder)
    bot._reloader.vet = _mistakes
    return bot


def _mistakes(loaded: Loaded) -> list[str]:
    """Each would fail on some later turn. A half-written test does no harm."""
    from socialbot.tools.checking import _read_closely
    from socialbot.tools.checking.files import Yaml

    if not (folder := loaded.recipe.folder):
        return []
    templates = [Yaml.read(path) for path in sorted(folder.glob("templates/[!.]*.yml"))]
    return [
        str(fault)
        for fault in _read_closely(folder, templates, loaded)
        if not fault.is_warning and not fault.path.is_relative_to(folder / "tests")
    ]
