"""pytest's way in to `socialbot.testing.plugin`.

pytest imports this file in every project. It stands outside the package so that socialbot is
imported, and its fixtures appear, only when a run reaches a folder that has a bot.yml.
"""

from pathlib import Path

import pytest


def pytest_collect_directory(path: Path, parent: pytest.Collector) -> None:
    if any((folder / "bot.yml").is_file() for folder in (path, *path.parents)):
        parent.config.pluginmanager.import_plugin("socialbot.testing.plugin")
