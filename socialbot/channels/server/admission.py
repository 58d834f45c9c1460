"""Decide which request runs next, and refuse those that would only wait."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from time import monotonic, process_time
from typing import TypeVar

from socialbot.errors import SocialbotError

T = TypeVar("T")

MAX_PENDING = 256
MAX_PENDING_PER_USER = 32
BURST = 200
PER_SECOND = 20
"""What one user may send once their burst is spent."""

_PATIENCE_SECONDS = 15
_THREADS = 32
_COMPUTING = 2
"""More turns than this at once only fight over Python's interpreter lock."""
_LOOK_SECONDS = 0.025
"""How often a turn that has not finished is looked at, to see if the next may start beside it."""
_IDLE = 0.04
"""A process that uses less of a core than this is waiting, as for an action server."""


class Refused(SocialbotError):
    """A request that was not carried out. `status` is the HTTP status that says why."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Load:
    """What a request found when its time came."""

    waited: float
    others_running: int


@dataclass
class _Line:
    """One user's requests. They wait here, so that they take up no more than one thread."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    pending: int = 0
    rested_at: float = 0
    """When the whole burst is there to spend again."""


class Admission:
    """Only the event loop's thread may use it.

    Beside the requests that compute, `slow` more may go on, such as turns that generate. Beyond
    that, one starts only while the process is idle, as each costs memory and slows the others.
    """

    def __init__(self, slow: int = 2) -> None:
        self._slow = slow
        self._pool = ThreadPoolExecutor(_THREADS, "socialbot-turn")
        self._threads = asyncio.Semaphore(_THREADS)
        self._cores = asyncio.Semaphore(_COMPUTING)
        self._lines: dict[str, _Line] = {}
        self._swept = monotonic()
        self._pending = self._running = 0

    async def run(self, user: str | None, work: Callable[[Load], T]) -> T:
        """If the caller gives up, work that waits is dropped, and work that has begun finishes."""
        arrived, loop = monotonic(), asyncio.get_running_loop()
        line = self._join(user, arrived)
        with ExitStack() as held, ExitStack() as computing:
            held.callback(self._leave, line)
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    for gate in (line.lock, self._threads):
                        await gate.acquire()
                        held.callback(gate.release)
                    await self._cores.acquire()
                    computing.callback(self._cores.release)
            except TimeoutError:
                raise Refused(429, "The server is too busy. Try again shortly.") from None
            load = Load(monotonic() - arrived, self._running)
            future = loop.run_in_executor(self._pool, work, load)
            self._running += 1
            core, rest = computing.pop_all(), held.pop_all()

        timer: asyncio.TimerHandle

        def look(used_before: float) -> None:
            nonlocal timer
            is_idle = process_time() - used_before < _IDLE * _LOOK_SECONDS
            if is_idle or self._running < _COMPUTING + self._slow:
                core.close()
            else:
                timer = loop.call_later(_LOOK_SECONDS, look, process_time())

        def finish(_: object) -> None:
            self._running -= 1
            timer.cancel()
            core.close()
            rest.close()

        timer = loop.call_later(_LOOK_SECONDS, look, process_time())
        future.add_done_callback(finish)
        return await asyncio.shield(future)

    def close(self) -> None:
        """Wait for the work that has begun."""
        self._pool.shutdown()

    def _join(self, user: str | None, now: float) -> _Line:
        if self._pending >= MAX_PENDING:
            raise Refused(429, "The server is too busy. Try again shortly.")
        if now - self._swept > BURST / PER_SECOND:
            self._lines = {u: v for u, v in self._lines.items() if v.pending or v.rested_at > now}
            self._swept = now
        line = _Line() if user is None else self._lines.setdefault(user, _Line())
        rested_at = max(line.rested_at, now) + 1 / PER_SECOND
        if line.pending >= MAX_PENDING_PER_USER or rested_at - now > BURST / PER_SECOND:
            raise Refused(429, "This user is sending too many messages. Try again shortly.")
        line.rested_at = rested_at
        line.pending += 1
        self._pending += 1
        return line

    def _leave(self, line: _Line) -> None:
        line.pending -= 1
        self._pending -= 1
