"""The REST API, Rasa's channel and the web page's API, as their clients use them."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from socialbot import Bot

EXAMPLE = Path(__file__).parents[2] / "examples" / "rasa_bike_hire"


def say(client, user, text, **more):
    response = client.post("/api/turns", json={"user": user, "text": text, **more})
    assert response.status_code == 200, response.text
    return response.json()


def visitor(client):
    return {"X-Visitor": client.post("/web/visitors").json()["visitor"]}


def test_a_turn_gives_the_whole_reply_and_its_trace(client, user):
    reply = say(client, user, "who wrote hamlet")
    assert "Shakespeare" in reply["text"]
    assert reply["ssml"].startswith("<speak>")
    assert "wikipedia.org" in reply["sources"][0]["url"]
    assert any(bid["outcome"] == "spoke" for bid in reply["trace"]["bids"])


def test_a_retried_message_gets_the_same_reply_and_is_stored_once(client, user):
    first, again = (say(client, user, "book a table", message_id="m1") for _ in range(2))
    assert (first["text"], first["slots"]) == (again["text"], again["slots"])
    assert len(client.get("/api/turns", params={"user": user}).json()) == 1


def test_tomorrow_is_the_users_own(client, user):
    text = "book a table at Jade Kettle tomorrow at 7pm"
    east = say(client, f"{user} east", text, timezone="Pacific/Kiritimati")
    west = say(client, f"{user} west", text, timezone="Pacific/Pago_Pago")
    assert east["slots"]["when"] > west["slots"]["when"]


def test_a_thumb_is_kept_with_its_turn_and_only_its_user_can_give_it(client, user):
    say(client, user, "hello", message_id="m1")
    thumb = {"message_id": "m1", "liked": False}
    assert client.put("/api/thumbs", json={"user": user, **thumb}).status_code == 204
    assert client.put("/api/thumbs", json={"user": f"not {user}", **thumb}).status_code == 404
    assert client.get("/api/turns", params={"user": user}).json()[0]["liked"] is False


def test_a_user_can_be_forgotten(client, user):
    say(client, user, "my name is Margarethe")
    assert client.delete("/api/turns", params={"user": user}).status_code == 204
    assert client.get("/api/turns", params={"user": user}).json() == []
    assert "Margarethe" not in say(client, user, "what's my name")["text"]


def test_a_text_can_be_understood_without_a_conversation(client):
    heard = client.post("/api/understand", json={"text": "i saw the godfather who directed it"})
    assert "factual_question" in heard.json()["segments"][-1]["acts"]
    assert heard.json()["entities"][0]["title"] == "The Godfather"


def test_no_id_reaches_the_memory_of_another_channels_user(client, bot, user):
    signed = visitor(client)
    client.post("/web/turns", json={"text": "my name is Margarethe"}, headers=signed)
    own = signed["X-Visitor"].partition(".")[0]
    for known in (user, f"alexa:{user}"):
        bot.chat(known).say("my name is Margarethe")
    for chosen in (user, f"alexa:{user}", own, f"web:{own}", signed["X-Visitor"]):
        assert "Margarethe" not in say(client, chosen, "what's my name")["text"]
        sent = {"sender": chosen, "message": "what's my name"}
        assert "Margarethe" not in client.post("/webhooks/rest/webhook", json=sent).text
    asked = client.post("/web/turns", json={"text": "what's my name"}, headers=signed)
    assert "Margarethe" in asked.json()["text"]


def test_a_visitor_sees_only_their_own_transcript_and_cannot_forge_an_id(client):
    ada, other = visitor(client), visitor(client)
    client.post("/web/turns", json={"text": "hello", "message_id": "m1"}, headers=ada)
    client.put("/web/thumbs", json={"message_id": "m1", "liked": True}, headers=ada)
    [turn] = client.get("/web/turns", headers=ada).json()["turns"]
    assert (turn["text"], turn["message_id"], turn["liked"]) == ("hello", "m1", True)
    assert client.get("/web/turns", headers=other).json()["turns"] == []

    name, signature = ada["X-Visitor"].partition(".")[0], other["X-Visitor"].partition(".")[2]
    for forged in ("", name, f"{name}.", f"{name}.{signature}", "é.é".encode()):
        assert client.get("/web/turns", headers={"X-Visitor": forged}).status_code == 403


def test_a_visitors_id_outlives_a_restart_and_their_data_does_not_outlive_forgetting(
    client, client_of, bot
):
    ada, restarted = visitor(client), client_of(bot)
    assert restarted.post("/web/turns", json={"text": "hello"}, headers=ada).status_code == 200
    assert restarted.delete("/web/turns", headers=ada).status_code == 204
    assert restarted.get("/web/turns", headers=ada).json()["turns"] == []


def test_a_rasa_client_talks_to_the_built_in_bot_as_curl_would(client, user):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    sent = json.dumps({"sender": user, "message": "book a table", "metadata": {"page": 3}})
    [message] = client.post("/webhooks/rest/webhook", content=sent, headers=form).json()
    assert message.keys() == {"recipient_id", "text"}
    assert message["recipient_id"] == user
    parsed = client.post("/model/parse", content='{"text": "book a table for two"}').json()
    assert parsed["intent"]["name"] == parsed["intent_ranking"][0]["name"] == "book_table"
    assert {"entity": "number", "value": "2", "start": 17, "end": 20} in parsed["entities"]
    assert client.get("/webhooks/rest/").json() == {"status": "ok"}


def test_a_rasa_project_is_served_with_its_own_intents_entities_and_buttons(client_of, tmp_path):
    with Bot.load(EXAMPLE, home=tmp_path, deadline=60) as bot:
        client = client_of(bot)
        parsed = client.post("/model/parse", json={"text": "can the harbour branch call me"}).json()
        assert parsed["intent"]["name"] == "request_callback"
        assert [(e["entity"], e["value"]) for e in parsed["entities"]] == [("branch", "harbour")]
        pressed = client.post("/model/parse", json={"text": '/inform{"bike": "city"}'}).json()
        assert pressed["entities"] == [{"entity": "bike", "value": "city"}]


def test_a_rasa_projects_media_and_buttons_reach_the_client(client_of, load_bot):
    domain = """
        intents: [show]
        responses:
          utter_show:
            - text: Here it is.
              image: https://example.com/map.png
              custom: {zoom: null}
              buttons: [{title: Again, payload: /show}]
    """
    files = {
        "domain.yml": domain,
        "data/nlu.yml": "nlu: [{intent: show, examples: '- show me the map'}]",
        "data/rules.yml": "rules: [{rule: show, steps: [{intent: show}, {action: utter_show}]}]",
    }
    sent = {"sender": 7, "message": "/show"}
    assert client_of(load_bot(files)).post("/webhooks/rest/webhook", json=sent).json() == [
        {
            "recipient_id": "7",
            "text": "Here it is.",
            "buttons": [{"title": "Again", "payload": "/show"}],
        },
        {"recipient_id": "7", "image": "https://example.com/map.png"},
        {"recipient_id": "7", "custom": {"zoom": None}},
    ]


def test_an_action_server_is_told_the_sender_that_the_client_gave(client_of, load_bot):
    class Echo(BaseHTTPRequestHandler):
        def do_POST(self):
            call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"responses": [{"text": call["sender_id"]}]}).encode())

    with HTTPServer(("127.0.0.1", 0), Echo) as actions:
        Thread(target=actions.serve_forever, args=(0.01,), daemon=True).start()
        files = {
            "domain.yml": "{intents: [who], actions: [action_who]}",
            "endpoints.yml": f"action_endpoint: {{url: 'http://127.0.0.1:{actions.server_port}'}}",
            "data/nlu.yml": "nlu: [{intent: who, examples: '- who am i'}]",
            "data/rules.yml": "rules: [{rule: who, steps: [{intent: who}, {action: action_who}]}]",
        }
        client = client_of(load_bot(files))
        sent = [{"sender": sender, "message": "/who"} for sender in ("ada", "web:ada")]
        replies = [client.post("/webhooks/rest/webhook", json=each).json() for each in sent]
        actions.shutdown()
    assert [reply[0]["text"] for reply in replies] == ["ada.", "rasa:web:ada."]


@pytest.mark.parametrize(
    "fields",
    [
        {"user": ""},
        {"user": "a\0b"},
        {"user": "\ud83d"},
        {"user": "😀" * 251},
        {"user": ["a"]},
        {"message_id": "a\0b"},
        {"message_id": "\ud83d"},
        {"timezone": "Mars/Olympus"},
        {"timezone": "../../zoneinfo/UTC"},
        {"timezone": "\ud83d\0"},
        {"timezone": "Europe"},
        {"timezone": "a/" * 100_000},
        {"text": None},
        {"mesage_id": "m1"},
        {"\ud83d": 1},
    ],
    ids=lambda fields: ascii(fields)[:30],
)
def test_a_bad_field_is_refused_with_a_sentence(client, user, fields):
    body = json.dumps({"user": user, "text": "hello", **fields})
    response = client.post("/api/turns", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 422
    assert 10 < len(response.json()["detail"]) < 200


@pytest.mark.parametrize("text", ["", "hi \ud83d", "a\0b", "\x1b[2J", "word " * 40_000], ids=len)
def test_any_text_gets_a_reply(client, user, text):
    body = json.dumps({"sender": user, "message": text})
    assert client.post("/webhooks/rest/webhook", content=body).json()[0]["text"]
    parsed = client.post("/model/parse", content=json.dumps({"text": text}))
    assert parsed.status_code == (422 if len(text) > 2000 else 200)


@pytest.mark.parametrize("path", ["/api/turns", "/webhooks/rest/webhook", "/model/parse"])
def test_malformed_json_is_refused(client, path):
    deep = b'{"user": "a", "text": ' + b"[" * 900 + b"]" * 900 + b"}"
    for body in (b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 200_000, deep, b"9" * 200_000):
        response = client.post(path, content=body, headers={"Content-Type": "application/json"})
        assert response.status_code in (400, 422), body[:20]


def test_metrics_count_turns_and_hold_nothing_that_a_client_chose(client_of, bot, user):
    client = client_of(bot)
    for _ in range(2):
        say(client, user, "book a table")
    client.get(f"/{user}")
    page = client.get("/metrics").text
    assert 'socialbot_turns_total{channel="rest",module="book_table"} 2.0' in page
    assert 'socialbot_http_responses_total{status="404"} 1.0' in page
    assert user not in page
