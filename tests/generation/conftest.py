import json
import shutil
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from socialbot.models import fetch
from socialbot.nlg.generation import MODEL, REVISION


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


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """A random Llama as transformers saves one, in shards, and the model itself."""
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.manual_seed(0)
    config = LlamaConfig(
        vocab_size=49152,
        hidden_size=96,
        intermediate_size=160,
        num_hidden_layers=2,
        num_attention_heads=6,
        num_key_value_heads=2,
        initializer_range=0.1,
        rope_theta=500,
    )
    model, folder = LlamaForCausalLM(config).eval(), tmp_path_factory.mktemp("tiny")
    model.save_pretrained(folder, max_shard_size="20MB")
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copyfile(fetch(MODEL, name, REVISION), folder / name)
    return folder, model
