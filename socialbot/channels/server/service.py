"""What every channel calls: a bot whose users are kept apart, and whose load is bounded."""

import asyncio
import logging
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import TypeVar

from socialbot.bot import MAX_CHARACTERS, Bot, Chat
from socialbot.channels.server.admission import Admission, Load, Refused
from socialbot.channels.server.metrics import Metrics
from socialbot.dm.reply import Reply
from socialbot.dm.storage import StoredTurn, Users
from socialbot.errors import SocialbotError, StorageError
from socialbot.nlu import Understanding
from socialbot.settings import Settings

log = logging.getLogger(__name__)
T = TypeVar("T")

MAX_ID_BYTES = 1000
"""A user's id and a message's must fit one entry of a PostgreSQL index together."""
_BEHIND_SECONDS = 0.25
"""A turn that has waited this long is a sign of overload."""
_BATCH = 16
"""How many prompts a GPU or a model server is given at once."""
_ON_CPU = 2
"""One prompt is worked on while the next waits."""
_HEALTH_SECONDS = 1


class Service:
    """Every method raises `Refused` for what it does not carry out."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.metrics = Metrics()
        self._admission = Admission(_BATCH if bot.settings.generator_device == "cuda" else _ON_CPU)
        self._users = Users(bot.database)
        self._probe: asyncio.Task[bool] | None = None
        self._probed = -inf
        self._reported = -inf

    async def say(
        self,
        channel: str,
        user: str,
        text: str,
        *,
        message_id: str | None = None,
        timezone: str | None = None,
        seconds: float | None = None,
        anew: bool = False,
    ) -> Reply:
        """One turn of the user `channel:user`. Time spent in the queue counts towards `seconds`."""
        arrived, chat = monotonic(), self._chat(channel, user, timezone)
        if message_id:
            _check_id("message", message_id)

        def turn(load: Load) -> Reply:
            generate = not _spares_generator(load, self.bot.settings)
            self.metrics.waits.observe(load.waited)
            self.metrics.degraded.inc(not generate)
            left = None if seconds is None else seconds - load.waited
            return chat.say(text, message_id=message_id, seconds=left, generate=generate, anew=anew)

        reply = await self._run(chat.user, turn)
        self.metrics.record(channel, reply, monotonic() - arrived)
        return reply

    async def visit(self, channel: str, user: str, work: Callable[[Chat], T]) -> T:
        """Do anything else with that user's chat, off the event loop."""
        chat = self._chat(channel, user)
        return await self._run(chat.user, lambda _: work(chat))

    async def turns(self, channel: str, user: str, last: int) -> list[StoredTurn]:
        return await self.visit(channel, user, lambda chat: self._users.turns(chat.user, last))

    async def rate(self, channel: str, user: str, message_id: str, liked: bool | None) -> None:
        _check_id("message", message_id)
        if not await self.visit(channel, user, lambda chat: chat.rate(message_id, liked)):
            raise Refused(404, "This user has sent no message with that id.")

    async def understand(self, text: str, previous: str | None = None) -> Understanding:
        if max(len(text), len(previous or "")) > MAX_CHARACTERS:
            raise Refused(422, f"A text may have at most {MAX_CHARACTERS:,} characters.")
        return await self._run(None, lambda _: self.bot.understand(text, previous))

    async def is_healthy(self) -> bool:
        """Could a turn be committed? However often it is asked, it finds out once a second."""
        if not self._probe or (self._probe.done() and monotonic() > self._probed + _HEALTH_SECONDS):
            self._probe = asyncio.create_task(asyncio.to_thread(self._can_commit))
            self._probed = monotonic()
        return await asyncio.shield(self._probe)

    def close(self) -> None:
        """Wait for the turns that have begun."""
        self._admission.close()

    def _chat(self, channel: str, user: str, timezone: str | None = None) -> Chat:
        _check_id("user", user)
        try:
            return self.bot.chat(f"{channel}:{user}", timezone=timezone or None)
        except SocialbotError:
            raise Refused(422, "The time zone must be an IANA name, like Europe/London.") from None

    async def _run(self, user: str | None, work: Callable[[Load], T]) -> T:
        try:
            return await self._admission.run(user, work)
        except StorageError as error:
            self._report(error)
            raise Refused(503, "The bot cannot use its database. Try again shortly.") from None

    def _can_commit(self) -> bool:
        try:
            self.bot.database.probe()
        except StorageError as error:
            self._report(error)
            return False
        return True

    def _report(self, error: StorageError) -> None:
        if monotonic() > self._reported + 10:
            self._reported = monotonic()
            log.error("%s", error)


def _spares_generator(load: Load, settings: Settings) -> bool:
    generator = settings.generator.lower()
    takes_batch = (
        generator.startswith(("http://", "https://")) or settings.generator_device == "cuda"
    )
    places = _BATCH if takes_batch else _ON_CPU
    return generator != "off" and (load.others_running >= places or load.waited > _BEHIND_SECONDS)


def _check_id(kind: str, given: str) -> None:
    if not (given and given.isprintable() and len(given.encode()) <= MAX_ID_BYTES):
        raise Refused(422, f"A {kind} id must be printable text of 1 to {MAX_ID_BYTES:,} bytes.")
