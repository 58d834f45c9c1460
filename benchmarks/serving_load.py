"""Start a server as a process, and hold conversations with it from many clients."""

import json
import os
import socket
import statistics
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from threading import Lock

import psutil

SOCIALBOT = str(Path(sys.executable).with_name("socialbot"))


@dataclass
class Server:
    port: int
    process: psutil.Process
    ready_after: float

    def megabytes(self):
        return sum(each.memory_info().rss for each in self._family()) / 1e6

    def cpu_seconds(self):
        return sum(sum(each.cpu_times()[:2]) for each in self._family())

    def _family(self):
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def serving(command, folder, health="/health", **environment):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    log, start = folder / f"{port}.log", time.perf_counter()
    with log.open("w") as out:
        process = subprocess.Popen(
            [*command, "--port", str(port)],
            cwd=folder,
            env=os.environ | environment,
            stdout=out,
            stderr=out,
        )
    try:
        while not _answers(port, health):
            if process.poll() is not None:
                sys.exit(f"{command[0]} stopped:\n{log.read_text()[-2000:]}")
            time.sleep(0.05)
        yield Server(port, psutil.Process(process.pid), time.perf_counter() - start)
    finally:
        process.terminate()
        process.wait()


def socialbot(folder, *options, generator="off"):
    return serving(
        [SOCIALBOT, "serve", *options],
        folder,
        SOCIALBOT_HOME=str(folder / uuid.uuid4().hex),
        SOCIALBOT_GENERATOR=generator,
    )


def get(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()


def _answers(port, path):
    try:
        return get(port, path)[0] == 200
    except OSError:
        return False


def over_rest(user, text):
    return "/api/turns", {"user": user, "text": text, "message_id": uuid.uuid4().hex}


def over_rasa(user, text):
    return "/webhooks/rest/webhook", {"sender": user, "message": text}


@dataclass
class Run:
    ms: list[float]
    modules: list[str | None]
    seconds: float
    cpu_seconds: float

    @property
    def median(self):
        return statistics.median(self.ms)

    @property
    def slow(self):
        """The 95th percentile."""
        return sorted(self.ms)[int(0.95 * len(self.ms))]

    @property
    def rate(self):
        return len(self.ms) / self.seconds


def converse(server, channel, conversations, clients, pause=0):
    """`conversations` gives pairs of a user and their lines. Any turn that fails ends the run."""
    conversations, taking, turns = iter(conversations), Lock(), []

    def take():
        with taking:
            return next(conversations, None)

    def client(_):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
            for user, lines in iter(take, None):
                for text in lines:
                    turns.append(_turn(connection, *channel(user, text)))
                    time.sleep(pause)

    start, cpu = time.perf_counter(), server.cpu_seconds()
    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(client, range(clients)))
    ms, modules = zip(*turns, strict=True)
    return Run(ms, modules, time.perf_counter() - start, server.cpu_seconds() - cpu)


def _turn(connection, path, body):
    start = time.perf_counter()
    connection.request(
        "POST", path, json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    response = connection.getresponse()
    content = response.read()
    ms = (time.perf_counter() - start) * 1000
    if response.status != 200 or not (reply := json.loads(content)):
        raise RuntimeError(f"{body} was answered with {response.status}: {content[:200]}")
    return ms, reply["module"] if isinstance(reply, dict) else None
