"""What every channel calls: a bot whose users are kept apart, and whose load is bounded."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from socialbot.bot import Bot, Chat
from socialbot.dm.reply import Reply
from socialbot.errors import SocialbotError

T = TypeVar("T")


class Refused(SocialbotError):
    """A request that was not carried out. `status` is the HTTP status that says why."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Service:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    async def say(
        self,
        channel: str,
        user: str,
        text: str,
        *,
        message_id: str | None = None,
        timezone: str | None = None,
        seconds: float | None = None,
    ) -> Reply:
        """One turn of the user `channel:user`. Time spent in the queue counts towards `seconds`."""
        chat = self.bot.chat(f"{channel}:{user}", timezone=timezone)
        return await asyncio.to_thread(chat.say, text, message_id=message_id, seconds=seconds)

    async def visit(self, channel: str, user: str, work: Callable[[Chat], T]) -> T:
        """Do anything else with that user's chat, off the event loop."""
        return await asyncio.to_thread(work, self.bot.chat(f"{channel}:{user}"))
