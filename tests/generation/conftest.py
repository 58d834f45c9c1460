import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Completions(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, request))
        reply = self.server.replies[request["seed"] % len(self.server.replies)]
        if reply is ...:
            self.rfile.read()
            self.server.hung_up.set()
            return
        if not isinstance(reply, tuple):
            reply = 200, json.dumps({"choices": [{"message": {"content": reply}}]}).encode()
        self.send_response(reply[0])
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(reply[1])

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """Speaks the chat-completions protocol. A request's seed picks one of `replies`.

    A reply is the content, or (status, body), or `...` to stay silent until the client hangs up.
    """

    request_queue_size = 32

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Completions)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies, self.requests, self.hung_up = [], [], threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def server():
    running = Server()
    yield running
    running.stop()
