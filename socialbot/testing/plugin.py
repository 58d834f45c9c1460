"""For pytest: the fixtures `chat`, `bot`, `clock` and `bot_settings`, and a bot's YAML tests."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from pathlib import Path

import pytest

from socialbot.bot import Bot
from socialbot.errors import ContentError
from socialbot.testing.conversations import Stage
from socialbot.testing.faults import failures
from socialbot.testing.rehearsal import Clock, Rehearsal
from socialbot.testing.scripts import Script, is_script, read_scripts

_STAGE = pytest.StashKey[Stage]()


@pytest.fixture
def bot_settings() -> Mapping[str, object]:
    """Override this fixture to change the settings of `bot`."""
    return {}


@pytest.fixture
def bot(request: pytest.FixtureRequest, bot_settings: Mapping[str, object]) -> Bot:
    """The bot whose bot.yml is nearest above the test, or else the built-in one. It is shared."""
    return _stage(request.config).bot(_folder_of(request.path), bot_settings)


@pytest.fixture
def clock() -> Clock:
    """The chat's clock. It stands still until `clock.wait(minutes=...)`."""
    return Clock()


@pytest.fixture
def chat(bot: Bot, clock: Clock) -> Iterator[Rehearsal]:
    """A new user's chat with `bot`, with a fixed seed and clock. It has `say` and `restart`."""
    with closing(Rehearsal(bot, clock)) as rehearsal:
        yield rehearsal


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, object]:
    """A test that chats fails if a module raises, although the bot itself carries on."""
    if not isinstance(pyfuncitem.funcargs.get("chat"), Rehearsal):
        return (yield)
    with failures(quietly=False) as problems:
        result = yield
    if problems:
        pytest.fail("\n\n".join(problems), pytrace=False)
    return result


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    folder = _folder_of(file_path) if is_script(file_path) else None
    if folder and file_path.is_relative_to(folder / "tests"):
        return _ScriptFile.from_parent(parent, path=file_path)
    return None


class _ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            scripts = read_scripts(self.path)
        except ContentError as error:
            raise self.CollectError(error) from None
        for script in scripts:
            item = _ScriptItem.from_parent(self, name=script.name)
            item.script = script
            yield item


class _ScriptItem(pytest.Item):
    script: Script

    def runtest(self) -> None:
        if difference := _stage(self.config).run(_folder_of(self.path), self.script):
            pytest.fail(difference, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.script.line() or 1) - 1, self.name


def _folder_of(path: Path) -> Path | None:
    return next((folder for folder in path.parents if (folder / "bot.yml").is_file()), None)


def _stage(config: pytest.Config) -> Stage:
    if _STAGE not in config.stash:
        config.stash[_STAGE] = Stage()
        config.add_cleanup(config.stash[_STAGE].close)
    return config.stash[_STAGE]
