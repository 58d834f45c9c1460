"""The application in this process, and `socialbot serve` as a real one."""

import os
import socket
import subprocess
import sys
import textwrap
import time
import uuid
from contextlib import ExitStack
from pathlib import Path

import httpx2
import pytest
from fastapi.testclient import TestClient
from sqlalchemy import create_engine, make_url

from socialbot.channels.server.app import create_app

SOCIALBOT = Path(sys.executable).with_name("socialbot")


@pytest.fixture
def client_of():
    with ExitStack() as stack:
        yield lambda bot, host="127.0.0.1": stack.enter_context(
            TestClient(create_app(bot, host), "http://127.0.0.1:5005")
        )


@pytest.fixture(scope="module")
def client(bot):
    """Of the built-in bot, on loopback with no token."""
    with TestClient(create_app(bot), "http://127.0.0.1:5005") as opened:
        yield opened


@pytest.fixture
def user():
    return uuid.uuid4().hex


@pytest.fixture
def postgres_url():
    """Of an empty database."""
    if not (url := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set")
    address, name = make_url(url), f"test_{uuid.uuid4().hex}"
    admin = create_engine(
        address.set(drivername="postgresql+psycopg"),
        isolation_level="AUTOCOMMIT",
        pool_pre_ping=True,
    )
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    yield address.set(database=name).render_as_string(hide_password=False)
    with admin.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def either_url(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


@pytest.fixture
def eventually():
    return _eventually


def _eventually(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Server:
    """It keeps its port when it is started again."""

    def __init__(self, folder, options, settings):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.port = listener.getsockname()[1]
        self.http = httpx2.Client(
            base_url=f"http://127.0.0.1:{self.port}", timeout=120, trust_env=False
        )
        self._command = [SOCIALBOT, "serve", "--bot", folder, "--port", str(self.port), *options]
        self._settings = {f"SOCIALBOT_{k.upper()}": str(v) for k, v in settings.items() if v}
        self._log = folder.with_name(f"{self.port}.log")

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=os.environ | self._settings, stdout=log, stderr=log
            )
        return self

    def ready(self):
        _eventually(lambda: self.health() == 200)
        return self

    def health(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("/health").status_code
        except httpx2.TransportError:
            return None

    def say(self, user, text, message_id=None):
        sent = {"user": user, "text": text, "message_id": message_id}
        return self.http.post("/api/turns", json=sent)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        return self._log.read_text()


@pytest.fixture
def launch(tmp_path):
    """`launch(files, *options, **settings)` starts a bot with no small talk, which is quicker."""
    servers, folder = [], tmp_path / "bot"

    def start(files=None, *options, **settings):
        for name, text in {"bot.yml": "", **(files or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(textwrap.dedent(text))
        defaults = {"generator": "off", "deadline": 60, "disabled_modules": "small_talk"}
        servers.append(Server(folder, options, {"home": tmp_path / "home", **defaults, **settings}))
        return servers[-1].start()

    yield start
    for server in servers:
        server.process.terminate()
    for server in servers:
        server.http.close()
        try:
            server.process.wait(60)
        finally:
            server.process.kill()
