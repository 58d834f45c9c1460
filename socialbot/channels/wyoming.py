"""A conversation agent for Home Assistant, over the Wyoming protocol."""

import asyncio
import logging
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from pydantic import BaseModel, ValidationError

from socialbot.channels.server.service import Service
from socialbot.errors import SocialbotError, needs_extra

with needs_extra("wyoming"):
    from wyoming.event import Event, async_read_event, async_write_event
    from wyoming.handle import Handled, NotHandled
    from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info
    from wyoming.ping import Ping, Pong

log = logging.getLogger(__name__)

_MAX_BYTES = 256 * 1024
_MAX_CONNECTIONS = 256
_IDLE_SECONDS = 60
_SECONDS_TO_STOP = 5


class _Context(BaseModel):
    device_id: str | None = None
    conversation_id: str | None = None


class _Transcript(BaseModel):
    text: str
    context: _Context | None = None


class _Reader(asyncio.StreamReader):
    """The library reads as many bytes as an event's header announces."""

    async def readexactly(self, n: int) -> bytes:
        if n > _MAX_BYTES:
            raise ValueError("the event is too large")
        return await super().readexactly(n)


class _Agent:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._info = _info(service.bot.name)
        self._connections: dict[asyncio.StreamWriter, asyncio.Task[None]] = {}
        self._waiting: set[asyncio.StreamWriter] = set()
        self._is_stopping = False

    def connect(self) -> asyncio.Protocol:
        return asyncio.StreamReaderProtocol(_Reader(limit=_MAX_BYTES), self._accept)

    async def stop(self) -> None:
        """Hang up on idle clients, and let turns under way be answered."""
        self._is_stopping = True
        for writer in self._waiting:
            writer.close()
        if self._connections:
            await asyncio.wait(self._connections.values(), timeout=_SECONDS_TO_STOP)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self._connections) < _MAX_CONNECTIONS:
            self._connections[writer] = asyncio.create_task(self._converse(reader, writer))
        else:
            writer.close()

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        stranger = f"guest-{secrets.token_hex(16)}"
        try:
            while not self._is_stopping and (event := await self._read(reader, writer)):
                if answer := await self._answer(event, stranger):
                    await asyncio.wait_for(async_write_event(answer, writer), _IDLE_SECONDS)
        except (OSError, UnicodeError):
            pass  # the client left or stopped reading, or its context cannot be sent back
        finally:
            del self._connections[writer]
            writer.close()

    async def _read(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> Event | None:
        """None for anything but an event, such as a web page's HTTP request to this port."""
        self._waiting.add(writer)
        event = None
        # The library checks no types, so JSON of the wrong shape can raise almost anything.
        with suppress(Exception):
            event = await asyncio.wait_for(async_read_event(reader), _IDLE_SECONDS)
        self._waiting.remove(writer)
        return event if event and isinstance(event.data, dict) else None

    async def _answer(self, event: Event, stranger: str) -> Event | None:
        if Describe.is_type(event.type):
            return self._info
        if Ping.is_type(event.type):
            return Pong(Ping.from_event(event).text).event()
        if event.type != "transcript":
            return None
        try:
            heard = _Transcript.model_validate(event.data)
            reply = await self._service.say("wyoming", _user(heard) or stranger, heard.text)
        except ValidationError:
            return NotHandled("A transcript's text and ids must be strings.").event()
        except SocialbotError as error:
            log.warning("A turn from Home Assistant was not taken. %s", error)
            return NotHandled("Sorry, I couldn't deal with that just now.").event()
        handled = Handled(reply.text, event.data.get("context"))
        handled.continue_conversation = not reply.ended and reply.text.endswith("?")
        return handled.event()


@asynccontextmanager
async def serving(service: Service, host: str, port: int) -> AsyncIterator[asyncio.Server]:
    """Listen for as long as the block runs. Several workers may share the port."""
    agent = _Agent(service)
    try:
        server = await asyncio.get_running_loop().create_server(
            agent.connect, host, port, reuse_port=hasattr(socket, "SO_REUSEPORT")
        )
    except OSError as error:
        raise SocialbotError(f"Cannot use wyoming_port {port}: {error.strerror}.") from None
    try:
        yield server
    finally:
        server.close()
        await agent.stop()


def _user(heard: _Transcript) -> str | None:
    """A voice device has a lasting memory. Typed chats have only their conversation's."""
    context = heard.context or _Context()
    if context.device_id:
        return f"device:{context.device_id}"
    return context.conversation_id and f"conversation:{context.conversation_id}"


def _info(name: str) -> Event:
    by, release = Attribution(name="socialbot", url=""), version("socialbot")
    model = HandleModel(name, by, True, name, release, languages=["en"])
    return Info(handle=[HandleProgram(name, by, True, name, release, models=[model])]).event()
