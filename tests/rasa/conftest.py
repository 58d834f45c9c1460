"""Rasa projects run against a real rasa-sdk action server, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import pytest

from socialbot import Bot

HERE = Path(__file__).parent
EXAMPLE = HERE.parent.parent / "examples" / "rasa_bike_hire"


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def dead_url():
    """A port that is held, so that nothing else answers there, but not listened on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/webhook"


@pytest.fixture(scope="session")
def action_url(tmp_path_factory):
    """One server holds the example's actions and those in this folder."""
    pytest.importorskip("rasa_sdk")
    folder = tmp_path_factory.mktemp("server")
    shutil.copytree(EXAMPLE / "actions", folder / "actions")
    for name in ("bank_actions.py", "desk_actions.py"):
        shutil.copy(HERE / name, folder / "actions")
    port = _free_port()
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
    with (folder / "log").open("w") as log:
        environment = os.environ | {"SANIC_HOST": "127.0.0.1"}
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        while True:
            try:
                httpx2.get(f"http://127.0.0.1:{port}/health", trust_env=False)
                break
            except httpx2.TransportError:
                assert server.poll() is None, (folder / "log").read_text()
                time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/webhook"
    finally:
        server.terminate()
        server.wait()


@pytest.fixture(scope="session")
def load_example(tmp_path_factory, _own_settings):
    loaded = []

    def load(url, **settings):
        folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("rasa") / "bot")
        (folder / "endpoints.yml").write_text(f"action_endpoint:\n  url: {url}\n")
        loaded.append(Bot.load(folder, generator="off", deadline=60, **settings))
        return loaded[-1]

    yield load
    for bot in loaded:
        bot.close()


@pytest.fixture(scope="session")
def shop(load_example, action_url):
    return load_example(action_url)


@pytest.fixture
def talk(shop, clock):
    """`talk("a", "b")` says each in turn to the example, and returns the last reply."""
    chat = shop.chat(seed=1, clock=clock)
    return lambda *texts: [chat.say(text) for text in texts][-1]
