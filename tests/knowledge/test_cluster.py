import json
import os
import ssl
import subprocess

import pytest

from socialbot.errors import SettingsError, StorageError

JSON = {"Content-Type": "application/json"}
NO_HITS = json.dumps({"hits": {"hits": []}}).encode()


def test_with_the_cluster_down_the_bot_says_so_and_keeps_chatting(load_bot, dead_url):
    chat = load_bot(elasticsearch_url=dead_url).chat(seed=1)
    reply = chat.say("who designed quillon bridge")
    assert "can't look" in reply.text
    assert not reply.sources
    reply = chat.say("who was isaac newton")
    assert "can't look" in reply.text
    assert reply.sources[0].title == "Isaac Newton"
    assert chat.say("what's your favourite colour").module == "persona"


def test_a_failing_cluster_is_left_alone_for_a_while(open_knowledge, serve):
    calls = []
    url = serve(lambda request: calls.append(request.path) or (503, JSON, b"{}"))
    store = open_knowledge(elasticsearch_url=url).store
    assert [store.headings(["tarnwick"]), store.similar("tarnwick")] == [{}, []]
    assert store.failing
    assert len(calls) == 1


@pytest.mark.skipif("TEST_ELASTICSEARCH_URL" not in os.environ, reason="needs a server")
def test_a_dead_node_is_passed_over(open_knowledge, dead_url):
    urls = f"{dead_url},{os.environ['TEST_ELASTICSEARCH_URL']}"
    store = open_knowledge(elasticsearch_url=urls).store
    for _ in range(4):
        store.search("bridge")
        assert not store.failing


@pytest.mark.parametrize(
    ("credentials", "header"),
    [
        ({"elasticsearch_api_key": "c2VjcmV0"}, "ApiKey c2VjcmV0"),
        ({"elasticsearch_user": "bot", "elasticsearch_password": "pw"}, "Basic Ym90OnB3"),
    ],
)
def test_credentials_are_sent(open_knowledge, serve, credentials, header):
    def respond(request):
        return (
            (200, JSON, NO_HITS) if request.headers["Authorization"] == header else (401, {}, b"")
        )

    url = serve(respond)
    assert open_knowledge(elasticsearch_url=url, **credentials).store.imported.article("X", 1) == []
    with pytest.raises(StorageError, match="refused the credentials"):
        open_knowledge(elasticsearch_url=url).store.imported.article("X", 1)


def test_tls_trusts_the_given_authority_and_no_stranger(open_knowledge, serve, tmp_path):
    certificate, key = tmp_path / "ca.pem", tmp_path / "key.pem"
    options = "-x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", "req", *options.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    url = serve(lambda _: (200, JSON, NO_HITS), tls)

    trusting = open_knowledge(elasticsearch_url=url, elasticsearch_ca_file=certificate)
    assert trusting.store.imported.article("X", 1) == []
    with pytest.raises(StorageError, match="Cannot reach"):
        open_knowledge(elasticsearch_url=url).store.imported.article("X", 1)


@pytest.mark.parametrize(
    "chosen",
    [
        {"elasticsearch_url": "search"},
        {"elasticsearch_user": "bot"},
        {"elasticsearch_index": "My Bot/*"},
    ],
)
def test_a_bad_setting_is_named(open_knowledge, dead_url, chosen):
    with pytest.raises(SettingsError, match=next(iter(chosen))):
        open_knowledge(**{"elasticsearch_url": dead_url, **chosen})
