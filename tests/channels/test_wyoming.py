"""The `wyoming` client plays Home Assistant, which opens a connection for every turn."""

import asyncio
import importlib
import json
import sys
from uuid import uuid4

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Describe, Info
from wyoming.ping import Ping, Pong

from socialbot.channels.server.service import Service
from socialbot.channels.wyoming import serving
from socialbot.errors import SocialbotError


class Assistant:
    def __init__(self, server):
        self.address = server.sockets[0].getsockname()

    async def send(self, event):
        async with AsyncTcpClient(*self.address) as client:
            await client.write_event(event)
            return await client.read_event()

    async def say(self, text, **context):
        event = await self.send(Transcript(text, context=context or None, language="en").event())
        assert Handled.is_type(event.type)
        return Handled.from_event(event)


@pytest.fixture
def run(bot):
    """Runs `await script(assistant)` while the agent listens."""

    async def serve(script):
        async with serving(Service(bot), "127.0.0.1", 0) as server, asyncio.timeout(60):
            return await script(Assistant(server))

    return lambda script: asyncio.run(serve(script))


def test_it_describes_an_english_conversation_agent(run):
    (program,) = Info.from_event(run(lambda it: it.send(Describe().event()))).handle
    assert (program.name, program.installed) == ("Juniper", True)
    assert program.models[0].languages == ["en"]
    assert run(lambda it: it.send(Ping("there?").event())) == Pong("there?").event()


def test_a_conversation_carries_on_across_connections_and_is_kept_from_others(run):
    async def script(it):
        mine = str(uuid4())
        met = await it.say("my name is Maya", conversation_id=mine)
        assert met.context == {"conversation_id": mine}
        assert met.continue_conversation
        assert "Maya" in (await it.say("what is my name?", conversation_id=mine)).text
        assert "Maya" not in (await it.say("what is my name?", conversation_id="other")).text
        assert not (await it.say("goodbye", conversation_id=mine)).continue_conversation
        await it.say("my name is Maya")
        assert "Maya" not in (await it.say("what is my name?")).text

    run(script)


def test_a_voice_device_remembers_from_one_conversation_to_the_next(run):
    async def script(it):
        await it.say("my name is Sam", device_id="kitchen", conversation_id="1")
        return await it.say("what is my name?", device_id="kitchen", conversation_id="2")

    assert "Sam" in run(script).text


@pytest.mark.parametrize(
    "data", [{}, {"text": 7}, {"text": "hi", "context": {"conversation_id": "x" * 2000}}]
)
def test_a_transcript_that_cannot_be_taken_is_not_handled(run, data):
    assert NotHandled.is_type(run(lambda it: it.send(Event("transcript", data))).type)


@pytest.mark.parametrize(
    "sent",
    [
        b"POST / HTTP/1.1\r\n\r\n" + b'{"type": "describe"}\n',
        b"[1]\n",
        b'{"type": "ping", "data": 7}\n',
        b"[" * 100_000 + b"\n",
        json.dumps({"type": "transcript", "data_length": 10**9}).encode() + b"\n",
    ],
    ids=["http", "no object", "bad data", "deep", "huge"],
)
def test_anything_but_an_event_closes_only_that_connection(run, sent, caplog):
    async def script(it):
        reader, writer = await asyncio.open_connection(*it.address)
        writer.write(sent)
        assert await reader.read() == b""
        writer.close()
        return await it.say("hello")

    assert run(script).text
    assert not caplog.text


def test_stopping_hangs_up_on_an_idle_client(bot):
    async def script():
        async with serving(Service(bot), "127.0.0.1", 0) as server:
            client = AsyncTcpClient(*Assistant(server).address)
            await client.connect()
            await client.write_event(Describe().event())
            await client.read_event()
        assert await asyncio.wait_for(client.read_event(), 30) is None
        await client.disconnect()

    asyncio.run(script())


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "socialbot.channels.wyoming")
    monkeypatch.setitem(sys.modules, "wyoming.event", None)
    with pytest.raises(SocialbotError, match=r'pip install "\.\[wyoming\]"'):
        importlib.import_module("socialbot.channels.wyoming")
