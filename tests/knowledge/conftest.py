"""Indexes of both kinds, and web servers of the tests' own. Every article here is made up."""

import json
import os
import socket
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from socialbot import Content, Knowledge, Settings
from socialbot.knowledge.importing import Importer
from socialbot.knowledge.store import open_index


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture(params=["embedded", "elasticsearch"])
def either_store(request, home):
    """Settings, as keywords, for each kind of index."""
    if request.param == "embedded":
        yield {"home": home}
        return
    if not (url := os.environ.get("TEST_ELASTICSEARCH_URL")):
        pytest.skip("TEST_ELASTICSEARCH_URL is not set")
    chosen = {"home": home, "elasticsearch_url": url, "elasticsearch_index": uuid.uuid4().hex}
    yield chosen
    index = open_index(Settings.load(Content(), chosen))
    for collection in index.collections():
        index.remove(collection.name)


@pytest.fixture
def open_knowledge(home):
    def opened(**chosen):
        return Knowledge.open(Content(), Settings.load(Content(), {"home": home, **chosen}))

    return opened


@pytest.fixture
def import_rows(tmp_path, home):
    """Writes rows to a JSON Lines file and imports it."""

    def run(rows, file="articles.jsonl", **chosen):
        path = tmp_path / file
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        settings = Settings.load(Content(), {"home": home, **chosen})
        return Importer(open_index(settings), Content()).run(path)

    return run


@pytest.fixture
def serve():
    """`serve(respond)` gives a URL. `respond(request)` returns status, headers and body."""
    servers = []

    def start(respond, tls=None):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, headers, body = respond(self)
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def dead_url():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
