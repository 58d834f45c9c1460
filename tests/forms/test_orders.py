"""Order tracking, and the hand-off to a person."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

ORDERS = "order,user,item,status\n5001,ada,kettle,delayed\n5002,bob,violin,shipped\n"


@pytest.fixture
def webhook():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.received.append((self.headers["Idempotency-Key"], json.loads(body)))
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.status = [], 200
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("complaint", ["why isn't my order here?", "it never came"])
def test_with_no_webhook_the_bot_says_that_nobody_is_there(chat, complaint):
    assert "sample orders" in chat.say(complaint).text
    assert "delayed" in chat.say("the headphones").text
    reply = chat.say("yes")
    assert "nobody here" in reply.text
    assert [(event.name, event.data["order"]) for event in reply.events] == [("handoff", "1042")]


def test_users_see_only_their_own_orders_and_are_handed_off_to_the_webhook(load_bot, webhook):
    url = f"http://127.0.0.1:{webhook.server_port}/"
    bot = load_bot({"knowledge/orders.csv": ORDERS}, handoff_url=url)
    assert "can't find any orders" in bot.chat("cy").say("where is my order").text

    chat = bot.chat("ada")
    reply = chat.say("where is order 5002")
    assert "can't find order 5002" in reply.text
    assert "kettle" in reply.text
    assert "violin" not in reply.text
    assert "sample" not in reply.text

    webhook.status = 503
    assert not chat.say("yes").events
    webhook.status = 200
    assert "passed this on" in chat.say("yes").text
    (first_key, _), (key, posted) = webhook.received
    assert key == first_key
    assert (posted["user"], posted["order"]) == ("ada", "5001")
