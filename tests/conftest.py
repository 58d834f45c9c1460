"""Every test talks to a real bot with real models, in a data folder of its own."""

import logging
import os
import textwrap

import pytest
from hypothesis import HealthCheck, settings

from socialbot import Bot

pytest_plugins = ["socialbot.testing.plugin"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# A busy machine must not turn a passing test into an overrun.
DEFAULTS = {"generator": "off", "deadline": 60}

# The fault tests stop PostgreSQL and OpenSearch, so all who use those must share one process.
SHARING_SERVERS = {"feedback", "knowledge", "server"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        group = "servers" if item.path.parent.name in SHARING_SERVERS else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session", autouse=True)
def _own_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("SOCIALBOT_") and name != "SOCIALBOT_CACHE":
                patch.delenv(name)
        patch.setenv("SOCIALBOT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def _no_logger_is_left_silenced():
    """Otherwise the test that fails is whichever happens to read the log next."""
    yield
    names = [name for name in list(logging.root.manager.loggerDict) if name.startswith("socialbot")]
    for logger in map(logging.getLogger, names):
        assert logger.isEnabledFor(logging.WARNING), logger.name
        assert logger.propagate, logger.name


@pytest.fixture(scope="session")
def bot(_own_settings):
    """The built-in bot, without the generator."""
    with Bot.load(**DEFAULTS) as loaded:
        yield loaded


@pytest.fixture
def load_bot(tmp_path):
    """`load_bot({"modules/pets.py": "..."}, **settings)`. Calling it again is a restart."""
    loaded = []

    def load(files=None, **overrides):
        folder = tmp_path / "bot"
        folder.mkdir(exist_ok=True)
        for name, text in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(textwrap.dedent(text), encoding="utf-8")
        loaded.append(Bot.load(folder, **{**DEFAULTS, "home": tmp_path / "home", **overrides}))
        return loaded[-1]

    yield load
    for each in loaded:
        each.close()
