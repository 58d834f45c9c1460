"""Alexa is played by a certificate authority of our own. Nothing here contacts Amazon."""

import asyncio
import json
import os
import subprocess
import threading
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from uuid import uuid4
from xml.etree import ElementTree

import pytest
from ask_sdk_core.serialize import DefaultSerializer
from ask_sdk_model import ResponseEnvelope
from ask_sdk_model.ui import SimpleCard, SsmlOutputSpeech
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, padding, rsa
from fastapi import FastAPI
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from socialbot.channels.alexa import router, verification
from socialbot.channels.alexa.verification import Unverified, Verifier, download
from socialbot.channels.cli import app as cli
from socialbot.channels.server.app import create_app
from socialbot.channels.server.service import Service
from socialbot.content import Content
from socialbot.errors import SocialbotError
from socialbot.nlg.speech import MAX_SSML, Voice

SKILL = "amzn1.ask.skill.ours"
CHAIN_URL = "https://s3.amazonaws.com/echo.api/cert.pem"
KEY = rsa.generate_private_key(65537, 2048)


def issue(name, issuer=None, key=None, days=(-1, 1)):
    """(certificate, key): an authority's, or else, given a `key`, a server's."""
    is_authority, now = key is None, datetime.now(UTC)
    key = key or ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    by, signer = (issuer[0].subject, issuer[1]) if issuer else (subject, key)
    dates = (now + timedelta(days=each) for each in days)
    usage = [not is_authority, *[False] * 4, is_authority, is_authority, False, False]
    certificate = (
        x509.CertificateBuilder(by, subject, key.public_key(), x509.random_serial_number(), *dates)
        .add_extension(x509.BasicConstraints(is_authority, None), True)
        .add_extension(x509.KeyUsage(*usage), True)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), False
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False)
    )
    return certificate.sign(signer, hashes.SHA256()), key


def pem(*issued):
    return b"".join(each.public_bytes(serialization.Encoding.PEM) for each, _ in issued)


ROOT, ROGUE = issue("root.test"), issue("rogue.test")
MIDDLE = issue("middle.test", ROOT)
CHAIN = pem(issue("echo-api.amazon.com", MIDDLE, KEY), MIDDLE)


class Echo:
    """One household's device, with a skill to talk to."""

    def __init__(self, bot, chain=CHAIN, skill=SKILL, roots=(ROOT[0],), seconds=120):
        self.fetched, self.chain = [], chain
        self.account, self.person, self.attributes = f"amzn1.ask.account.{uuid4()}", None, None
        app = FastAPI()
        app.include_router(router(Service(bot), Verifier(skill, roots, self.fetch), seconds))
        self.client = TestClient(app)

    async def fetch(self, url):
        self.fetched.append(url)
        return self.chain or await asyncio.Event().wait()

    def body(self, kind="LaunchRequest", age=0, skill=SKILL, **request):
        system = {
            "application": {"applicationId": skill},
            "user": {"userId": self.account},
            "person": self.person and {"personId": self.person},
            "apiAccessToken": "a-bearer-secret",
        }
        sent = (datetime.now(UTC) - timedelta(seconds=age)).strftime("%Y-%m-%dT%H:%M:%SZ")
        envelope = {
            "version": "1.0",
            "session": {"new": self.attributes is None, "attributes": self.attributes},
            "context": {"System": system},
            "request": {"type": kind, "requestId": str(uuid4()), "timestamp": sent, **request},
        }
        return json.dumps(envelope, indent=1).encode()

    def post(self, body, url=CHAIN_URL, signed=None):
        signature = KEY.sign(signed or body, padding.PKCS1v15(), hashes.SHA256())
        headers = {"SignatureCertChainUrl": url, "Signature-256": b64encode(signature)}
        return self.client.post("/alexa", content=body, headers=headers)

    def send(self, kind, **request):
        """The response as Amazon's own SDK reads it."""
        answer = self.post(self.body(kind, **request)).raise_for_status()
        envelope = DefaultSerializer().deserialize(answer.text, ResponseEnvelope)
        assert DefaultSerializer().serialize(envelope) == answer.json()  # it knows every field
        is_open = envelope.response.should_end_session is False
        self.attributes = envelope.session_attributes if is_open else None
        return envelope.response

    def launch(self):
        self.attributes = None
        return self.send("LaunchRequest")

    def say(self, text):
        slots = {"text": {"name": "text", "value": text}}
        return self.send("IntentRequest", intent={"name": "SpeechIntent", "slots": slots})

    def intend(self, name):
        return self.send("IntentRequest", intent={"name": f"AMAZON.{name}Intent"})


def words(response):
    assert isinstance(response.output_speech, SsmlOutputSpeech)
    return " ".join("".join(ElementTree.fromstring(response.output_speech.ssml).itertext()).split())


def turns(bot, echo):
    return [said for said, _ in bot.chat(f"alexa:{echo.account}").transcript()]


@pytest.fixture
def echo(bot):
    return Echo(bot)


def test_a_session_from_launch_to_stop(echo):
    assert "Juniper" in words(echo.launch())
    met = echo.say("my name is maya")
    assert "Maya" in words(met)
    assert words(met).endswith(words(met.reprompt))
    assert words(echo.intend("Repeat")) == words(met)
    assert "I can" in words(echo.intend("Help"))
    bye = echo.intend("Stop")
    assert bye.should_end_session is True
    assert bye.reprompt is None
    assert not words(bye).endswith("?")
    assert "Maya" in words(echo.launch())
    assert echo.fetched == [CHAIN_URL]


def test_a_one_shot_question_is_answered_with_a_card_of_its_sources(echo):
    answer = echo.say("who wrote hamlet")
    assert "Shakespeare" in words(answer)
    assert isinstance(answer.card, SimpleCard)
    assert "https://en.wikipedia.org/wiki/Hamlet" in answer.card.content
    assert "CC BY-SA" in answer.card.content


def test_an_open_microphone_always_follows_a_question(echo):
    said = ["how tall is kilimanjaro", "hold on", "my dog died today", "okay", "", "<b>&"]
    for response in [
        *map(echo.say, said),
        *map(echo.intend, ["Fallback", "Cancel", "Yes", "Next"]),
    ]:
        assert response.should_end_session is False
        assert words(response).endswith("?")
        assert words(response.reprompt)


def test_cancel_drops_the_task_and_keeps_the_session(echo):
    echo.say("book a table")
    cancelled = echo.intend("Cancel")
    assert "booked" in words(cancelled)
    assert cancelled.should_end_session is False


def test_a_question_left_open_does_not_wait_for_the_next_session(bot, echo):
    echo.say("my name is maya")
    assert "Shall I go ahead?" in words(echo.say("forget me"))
    ended = echo.send("SessionEndedRequest", reason="EXCEEDED_MAX_REPROMPTS")
    assert ended.output_speech is None
    assert "erased" not in words(echo.say("yes"))
    assert "Maya" in words(echo.launch())


def test_other_requests_get_an_empty_response_and_take_no_turn(bot, echo):
    assert echo.post(echo.body("AlexaSkillEvent.SkillEnabled")).json()["response"] == {}
    assert turns(bot, echo) == []


def test_a_known_voice_has_its_own_memory_for_the_whole_session(echo):
    echo.person = f"amzn1.ask.person.{uuid4()}"
    echo.say("my name is maya")
    echo.person = None
    assert "Maya" in words(echo.say("what is my name"))
    assert "Maya" not in words(echo.launch())


def test_a_request_sent_twice_is_taken_once(bot, echo):
    body = echo.body()
    assert echo.post(body).json() == echo.post(body).json()
    assert len(turns(bot, echo)) == 1


STRANGE_URLS = [
    "",
    "http://s3.amazonaws.com/echo.api/cert.pem",
    "https://s3.amazonaws.com:563/echo.api/cert.pem",
    "https://s3.amazonaws.com/EcHo.aPi/cert.pem",
    "https://s3.amazonaws.com/echo.api/../other/cert.pem",
    "https://s3.amazonaws.com/echo.api/%2e%2e/other/cert.pem",
    "https://s3.amazonaws.com.example.invalid/echo.api/cert.pem",
    "https://s3.amazonaws.com@example.invalid/echo.api/cert.pem",
    "https://example.invalid/echo.api/cert.pem",
]


def test_a_bad_address_skill_time_or_body_is_refused_before_any_fetch(bot, echo):
    bodies = [echo.body(skill="amzn1.ask.skill.theirs"), echo.body(age=160), echo.body(age=-200)]
    bodies += [b"{}", b"\xff", b"[" * 100_000]
    answers = [*map(echo.post, bodies), *(echo.post(echo.body(), url) for url in STRANGE_URLS)]
    unsigned = {"SignatureCertChainUrl": CHAIN_URL, "Signature": "c2hhMQ=="}
    answers.append(echo.client.post("/alexa", content=echo.body(), headers=unsigned))
    assert {answer.status_code for answer in answers} == {400}
    assert echo.fetched == turns(bot, echo) == []


def test_the_address_is_fetched_in_its_normal_form(echo):
    url = "HTTPS://S3.AmazonAWS.com:443/echo.api/../echo.api/cert.pem"
    assert echo.post(echo.body(), url).status_code == 200
    assert echo.fetched == [CHAIN_URL]


def test_a_body_changed_after_signing_is_refused(echo, caplog):
    body = echo.body()
    assert echo.post(body + b" ", signed=body).status_code == 400
    assert "signature does not match" in caplog.text
    assert "a-bearer-secret" not in caplog.text


BAD_SET_UPS = {
    "expired": {"chain": pem(issue("echo-api.amazon.com", ROOT, KEY, days=(-9, -1)))},
    "not yet valid": {"chain": pem(issue("echo-api.amazon.com", ROOT, KEY, days=(1, 9)))},
    "another name": {"chain": pem(issue("example.invalid", ROOT, KEY))},
    "its own root": {"chain": pem(issue("echo-api.amazon.com", ROGUE, KEY), ROGUE)},
    "not RSA": {"chain": pem(issue("echo-api.amazon.com", ROOT, ROGUE[1]))},
    "not PEM": {"chain": b"<Error/>"},
    "never arrives": {"chain": None, "seconds": 0.1},
    "only the public roots": {"roots": None},
    "no skill id": {"skill": None},
}


@pytest.mark.parametrize("fault", BAD_SET_UPS)
def test_a_request_that_cannot_be_verified_is_refused(bot, fault):
    echo = Echo(bot, **BAD_SET_UPS[fault])
    assert echo.post(echo.body()).status_code == 400
    assert turns(bot, echo) == []


def test_a_kept_certificate_is_refused_once_it_expires(echo, monkeypatch):
    class NextWeek(datetime):
        @classmethod
        def now(cls, tz):
            return datetime.now(tz) + timedelta(days=7)

    echo.launch()
    monkeypatch.setattr(verification, "datetime", NextWeek)
    assert "certificate" in echo.post(echo.body(age=-7 * 86400)).json()["detail"]


def test_the_server_refuses_alexa_until_a_skill_id_is_set(bot, echo):
    answer = TestClient(create_app(bot)).post("/alexa", content=echo.body())
    assert answer.status_code == 400
    assert "alexa_skill_id" in answer.json()["detail"]


def test_the_download_follows_no_redirect_and_takes_no_large_file():
    class Files(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(302 if self.path == "/moved" else 200)
            self.send_header("Location", "/chain")
            self.end_headers()
            self.wfile.write(CHAIN * (100 if self.path == "/large" else 1))

    with HTTPServer(("127.0.0.1", 0), Files) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        assert asyncio.run(download(f"{url}/chain")) == CHAIN
        for path in ("moved", "large"):
            with pytest.raises(Unverified):
                asyncio.run(download(f"{url}/{path}"))
        server.shutdown()


def test_a_turn_that_hangs_is_answered_in_time_and_can_be_heard_later(bot, monkeypatch):
    echo, freed, say = Echo(bot, seconds=0.5), threading.Event(), type(bot.chat()).say

    def stuck(chat, text, **options):
        freed.wait(60)
        return say(chat, text, **options | {"seconds": None})

    with echo.client, monkeypatch.context() as patch:
        echo.attributes = {}
        patch.setattr(type(bot.chat()), "say", stuck)
        late = echo.say("my name is maya")
        freed.set()
        while not turns(bot, echo):
            threading.Event().wait(0.02)
    assert "too long" in words(late)
    assert words(late).endswith("?")
    patient = Echo(bot)
    patient.account, patient.attributes = echo.account, echo.attributes
    assert "Maya" in words(patient.intend("Repeat"))


def test_a_session_whose_first_turn_failed_still_starts_anew_and_can_stop(bot, echo, monkeypatch):
    def fail(*_, **__):
        raise SocialbotError("The database is away.")

    echo.say("forget me")
    with monkeypatch.context() as patch:
        patch.setattr(type(bot.chat()), "say", fail)
        assert echo.intend("Stop").should_end_session is True
        assert "Sorry" in words(echo.launch())
    assert "erased" not in words(echo.say("yes"))


LECTURE = """
    from socialbot import Bid, Fact, Module, Source, Tier, remark

    class Lecture(Module):
        name = "lecture"

        def bids(self, turn):
            fact = Fact("It grew in 1850. " * 600, Source("Notes", "https://example.org/notes"))
            yield Bid(Tier.SYSTEM, lambda turn: remark(fact), "always", 1)

    lecture = Lecture()
"""


def test_a_very_long_reply_fits_alexas_limits(load_bot):
    response = Echo(load_bot({"modules/lecture.py": LECTURE})).say("go on")
    assert words(response).startswith("It grew in 1850.")
    assert words(response).endswith("?")
    assert len(response.output_speech.ssml) <= MAX_SSML
    assert len(response.card.title + response.card.content) <= 8000
    assert response.card.content.endswith("https://example.org/notes")


CHECK_SSML = """
    const { check } = require("ssml-check-core");
    const documents = JSON.parse(require("fs").readFileSync(0));
    Promise.all(documents.map((ssml) => check(ssml, { platform: "amazon", locale: "en-US" })))
        .then((errors) => console.log(JSON.stringify(errors)));
"""


@pytest.mark.skipif("TEST_NODE_MODULES" not in os.environ, reason="source .ci/web")
def test_an_independent_checker_accepts_the_ssml(echo):
    responses = [echo.launch(), *map(echo.say, ["how tall is everest", "find a thai place", "yes"])]
    documents = [part.output_speech.ssml for each in responses for part in (each, each.reprompt)]
    awkward = [
        'Wow! It\'s £5 & <b>"1,000 km²"</b> 😀.',
        "Henry VIII's? See https://example.org/?a&b.",
    ]
    documents += [Voice(Content()).ssml(awkward), "<speak>A bare & must fail.</speak>"]
    checked = subprocess.run(
        ["node", "-e", CHECK_SSML],
        input=json.dumps(documents).encode(),
        env=os.environ | {"NODE_PATH": os.environ["TEST_NODE_MODULES"]},
        stdout=subprocess.PIPE,
        check=True,
    )
    *ours, broken = json.loads(checked.stdout)
    assert ours == [None] * len(ours)
    assert broken


def export(folder, *options):
    return CliRunner().invoke(cli, ["alexa", "export", "--out", str(folder), *options])


def test_the_exported_skill_reaches_the_webhook(tmp_path, echo):
    export(tmp_path, "--url", "https://bot.example.org/", "--locale", "en-GB")
    manifest = json.loads((tmp_path / "skill.json").read_text())["manifest"]
    assert manifest["apis"]["custom"]["endpoint"]["uri"] == "https://bot.example.org/alexa"
    listing = manifest["publishingInformation"]["locales"]["en-GB"]
    assert listing["examplePhrases"][0] == "Alexa, open juniper chat"

    model = json.loads((tmp_path / "interactionModels/custom/en-GB.json").read_text())
    model = model["interactionModel"]["languageModel"]
    (speech,) = (intent for intent in model["intents"] if intent["samples"])
    ((slot,), (kind,)) = speech["slots"], model["types"]
    assert speech["samples"] == [f"{{{slot['name']}}}"]
    assert slot["type"] == kind["name"]
    assert "AMAZON.StopIntent" in [intent["name"] for intent in model["intents"]]
    intent = {"name": speech["name"], "slots": {slot["name"]: {"value": "i'm maya"}}}
    assert "Maya" in words(echo.send("IntentRequest", intent=intent))


def test_export_uses_a_bots_own_name_and_keeps_edited_files(tmp_path):
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/persona.yml").write_text("name: Otto")
    manifest = tmp_path / "skill.json"
    manifest.write_text("edited")
    assert "--force" in str(export(tmp_path, "--bot", str(tmp_path)).exception)
    assert manifest.read_text() == "edited"
    export(tmp_path, "--bot", str(tmp_path), "--force")
    assert "open otto chat" in manifest.read_text()


@pytest.mark.parametrize(
    "option",
    ["--url=http://a.example", "--url=https://a.example:8443", "--invocation=R2", "--locale=de-DE"],
)
def test_export_refuses_what_amazon_would(tmp_path, option):
    error = export(tmp_path, option).exception
    assert isinstance(error, SocialbotError)
    assert option.partition("=")[2] in str(error)
    assert not list(tmp_path.iterdir())
