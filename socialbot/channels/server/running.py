"""Listen on a port, in this process or in several, until told to stop."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import uvicorn
from fastapi import FastAPI
from threadpoolctl import threadpool_limits
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from socialbot.bot import Bot
from socialbot.channels.server import logs
from socialbot.channels.server.access import find_token, token_file
from socialbot.channels.server.app import create_app
from socialbot.content import Content
from socialbot.errors import SocialbotError
from socialbot.settings import Settings
from socialbot.tools.developing import load_vetted

log = logging.getLogger(__name__)

_STOP_SECONDS = 25
"""How long requests that have arrived get to finish."""


@dataclass(frozen=True)
class Launch:
    folder: Path | None
    host: str
    port: int
    workers: int
    reload: bool

    def run(self) -> None:
        logs.configure(developing=self.reload)
        settings = Settings.load(Content(self.folder), {})
        with self._bind() as listener:
            name = f"[{self.host}]" if ":" in self.host else self.host
            print(f"Starting on http://{name}:{listener.getsockname()[1]}", file=sys.stderr)
            if find_token(settings, self.host) and not settings.token:
                print(f"Requests need the token in {token_file(settings)}", file=sys.stderr)
            if self.workers == 1:
                self._run_here(listener)
            else:
                self._run_workers(listener)

    def _bind(self) -> socket.socket:
        """It does not listen yet, so connections are refused until a turn can be taken."""
        try:
            family, kind, protocol, _, address = socket.getaddrinfo(
                "127.0.0.1" if self.host == "localhost" else self.host,
                self.port,
                type=socket.SOCK_STREAM,
            )[0]
            listener = socket.socket(family, kind, protocol)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            listener.bind(address)
        except (OSError, UnicodeError) as error:
            raise SocialbotError(
                f"Cannot listen on {self.host}, port {self.port}: {error}. "
                "Choose another --host or --port."
            ) from None
        return listener

    def _run_here(self, listener: socket.socket) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), self._load() as bot:
            app = self._app(bot)
            uvicorn.Server(self._config(lambda: app)).run([listener])

    def _run_workers(self, listener: socket.socket) -> None:
        memory = Path("/dev/shm")  # counters are mapped files, which a full disk would break
        with tempfile.TemporaryDirectory(dir=memory if os.access(memory, os.W_OK) else None) as own:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = own
            supervisor = Multiprocess(self._config(self._worker), [listener])
            supervisor.run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
            raise SocialbotError("A worker could not start, so the server has stopped.")

    def _worker(self) -> FastAPI:
        logs.configure(developing=self.reload)
        Thread(target=_stop_with_parent, daemon=True).start()
        try:
            return self._app(self._load())
        except Exception as error:
            log.error("%s", error, exc_info=not isinstance(error, SocialbotError))
            os._exit(STARTUP_FAILURE)  # a slow exit would be taken for a worker that hangs

    def _load(self) -> Bot:
        return load_vetted(self.folder, self.reload)

    def _app(self, bot: Bot) -> FastAPI:
        app = create_app(bot, self.host)
        threadpool_limits(1, "blas")  # a turn's own limit would lift while other turns still run
        gc.freeze()  # the collector would otherwise walk all of the bot's content, mid-turn
        print(f"Process {os.getpid()} is ready.", file=sys.stderr)
        return app

    def _config(self, make_app: Callable[[], FastAPI]) -> uvicorn.Config:
        return uvicorn.Config(
            make_app,
            factory=True,
            workers=self.workers,
            http="h11",  # httptools puts no limit on the size of headers
            ws="none",
            lifespan="on",
            log_config=None,
            access_log=False,  # a URL may hold a token or a user's id
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=75,  # longer than a proxy's, which would otherwise meet a reset
            timeout_graceful_shutdown=_STOP_SECONDS,
            timeout_worker_healthcheck=15,
        )


def _stop_with_parent() -> None:
    """Workers whose supervisor was killed would otherwise keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
