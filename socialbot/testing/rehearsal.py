"""The conditions under which a conversation goes the same way every time."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from socialbot.bot import Bot, Chat
from socialbot.content import Content
from socialbot.loading import load_recipe
from socialbot.settings import Settings

SEED = 1
NOW = datetime(2027, 3, 9, 12, 0, tzinfo=UTC)

_SETTINGS = {
    "generator": "off",
    "deadline": 60,  # a busy machine must not turn a passing test into an overrun
    "reload": False,
    "database_url": None,
    "handoff_url": None,
}


@dataclass
class Clock:
    """Stands still, on a Tuesday noon, until a test moves it."""

    now: datetime = NOW

    def __call__(self) -> datetime:
        return self.now

    def wait(self, *, minutes: float = 0, days: float = 0) -> None:
        self.now += timedelta(minutes=minutes, days=days)


@contextmanager
def scratch_bot(folder: Path | None, /, **settings: object) -> Iterator[Bot]:
    """The bot with its imported knowledge, but with an empty database and no generator."""
    imported = Settings.load(Content(folder), {}).home / "knowledge"
    with TemporaryDirectory(prefix="socialbot-") as home:
        if imported.is_dir():
            Path(home, imported.name).symlink_to(imported)
        with Bot.load(folder, using=(), **{**_SETTINGS, "home": home, **settings}) as bot:
            yield bot


class Rehearsal(Chat):
    """A new user's chat, with a fixed seed and clock."""

    def __init__(self, bot: Bot, clock: Clock | None = None, seed: int = SEED) -> None:
        self.clock = clock or Clock()
        super().__init__(bot, f"test-{uuid4().hex}", seed, self.clock.now.tzinfo or UTC, self.clock)
        self._first_bot = bot

    def restart(self) -> None:
        """Carry on with the bot loaded afresh from its files, as after a crash or an upgrade."""
        restarted = Bot(load_recipe(self._bot._loaded.recipe))
        self.close()
        self._bot = restarted

    def close(self) -> None:
        if self._bot is not self._first_bot:
            self._bot.close()
