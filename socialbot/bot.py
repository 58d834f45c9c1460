"""A bot, a chat with it, and one turn from start to finish (`Chat._take_turn`)."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from functools import partial
from math import inf
from os import PathLike
from pathlib import Path
from time import monotonic
from typing import Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from threadpoolctl import ThreadpoolController
from tzlocal import get_localzone

from socialbot.content import Content
from socialbot.dm import composing, tracking
from socialbot.dm.floor import Floor
from socialbot.dm.module import Module
from socialbot.dm.planner import plan
from socialbot.dm.reply import Reply, Trace
from socialbot.dm.services import Services
from socialbot.dm.storage import Conflict, Session, Users
from socialbot.dm.turn import Situation
from socialbot.errors import SocialbotError
from socialbot.loading import Loaded, load
from socialbot.loading.parts import Part
from socialbot.loading.reloading import Reloader
from socialbot.nlu import Context, Understanding
from socialbot.settings import Settings
from socialbot.text import clean

MAX_CHARACTERS = 2000


class Bot:
    """One bot serves any number of users, from any number of threads."""

    def __init__(self, loaded: Loaded) -> None:
        self.database = loaded.database
        self._reloader = Reloader(loaded)
        # A turn's matrices are tiny, and BLAS's spinning threads slow it tenfold on a busy machine.
        self._one_thread = partial(ThreadpoolController().limit, limits=1, user_api="blas")
        self._users = Users(loaded.database)
        self._users.expire(datetime.now(UTC), self.settings.retention_days)

    @classmethod
    def load(
        cls,
        folder: str | PathLike[str] | None = None,
        *,
        using: Sequence[Part] = (),
        **settings: object,
    ) -> Self:
        """The built-in bot, or the one in `folder`. Keywords override its bot.yml.

        `using` adds modules, a generator, a knowledge store or annotators, as `modules/` does.
        This does any first-run set-up. Models go on loading in the background after it returns.
        """
        path = Path(folder).expanduser().absolute() if folder else None
        return cls(load(path, settings, using))

    @property
    def name(self) -> str:
        return self._loaded.persona.name

    @property
    def settings(self) -> Settings:
        return self._loaded.settings

    @property
    def content(self) -> Content:
        return self._loaded.content

    @property
    def modules(self) -> Mapping[str, Module]:
        return self._loaded.modules

    def chat(
        self,
        user: str | None = None,
        *,
        seed: int | None = None,
        timezone: str | tzinfo | None = None,
        clock: Callable[[], datetime] | None = None,
    ) -> "Chat":
        """Resume or start `user`'s conversation. With no `user`, the chat is a new stranger's."""
        return Chat(
            self,
            f"guest-{secrets.token_hex(16)}" if user is None else str(user),
            secrets.randbits(32) if seed is None else seed,
            _zone(timezone),
            clock or (lambda: datetime.now(UTC)),
        )

    def understand(self, text: str, previous: str | None = None) -> Understanding:
        """What the NLU makes of `text`, as an answer to the bot's line `previous`."""
        if len(text) > MAX_CHARACTERS:
            raise SocialbotError(f"The text has {len(text):,} characters; the limit is 2,000.")
        context = Context(clean(previous or ""), now=datetime.now(_zone(None)))
        with self._one_thread():
            return self._understand(text.encode(errors="replace").decode(), context)

    def is_safe(self, text: str) -> bool:
        """Would the gate let the bot say this?"""
        with self._one_thread():
            return self._services.gate.allows(clean(text))

    def wait(self) -> None:
        """Return once the models have loaded, so that the next turn need not wait for them."""
        self._loaded.services.result()

    def close(self) -> None:
        """Release the database. Every turn is committed already."""
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _loaded(self) -> Loaded:
        return self._reloader.loaded

    @property
    def _services(self) -> Services:
        return self._loaded.services.result()

    def _understand(self, text: str, context: Context) -> Understanding:
        heard = self._services.nlu.understand(text, context)
        signs = self._services.gate.hear(heard.text, heard.vector, context.previous)
        heard = replace(heard, **vars(signs))
        return replace(heard, satisfaction=self._services.satisfaction.estimate(heard))


class Chat:
    """One user's side of the bot. It holds no state: every turn loads and commits its own."""

    def __init__(
        self, bot: Bot, user: str, seed: int, timezone: tzinfo, clock: Callable[[], datetime]
    ) -> None:
        if not user or not user.isprintable():
            raise SocialbotError(f"A user id must be printable text, not {user!r}.")
        self.user = user
        self._bot = bot
        self._seed = seed
        self._timezone = timezone
        self._clock = clock

    def say(
        self,
        text: str,
        *,
        message_id: str | None = None,
        seconds: float | None = None,
        generate: bool = True,
        anew: bool = False,
    ) -> Reply:
        """Take one turn. Sending a `message_id` again returns the same reply and does nothing.

        A host that is short of time can shorten the deadline to `seconds`, or skip the generator.
        `anew` closes any open conversation first.
        """
        loaded = self._bot._reloader.latest()
        services = loaded.services.result()
        if not generate:
            services = replace(services, generator=None)
        limit = min(services.settings.deadline, inf if seconds is None else seconds)
        # A clock that runs ahead must not age other users' transcripts.
        today = min(self._now(), datetime.now(UTC))
        self._bot._users.expire(today, self._bot.settings.retention_days)
        while True:
            with self._bot._users.session(self.user) as session, self._bot._one_thread():
                if message_id and (earlier := session.reply_to(message_id)):
                    return earlier
                if anew and session.saved:
                    session.saved.conversation.ended = True
                try:
                    return self._take_turn(loaded, services, session, text, message_id, limit)
                except Conflict:
                    continue  # another process got in first, so start again from its state

    def _take_turn(
        self,
        loaded: Loaded,
        services: Services,
        session: Session,
        text: str,
        message_id: str | None,
        seconds: float,
    ) -> Reply:
        modules = loaded.modules
        deadline = monotonic() + seconds
        trace, now = Trace(), self._now()
        state = tracking.begin_turn(session.saved, self.user, now, modules)
        if len(text) > MAX_CHARACTERS:
            refusal = composing.notice(services, "", "system.too_long", limit=MAX_CHARACTERS)
            return composing.reply_from(services, refusal, state.conversation, trace)

        with trace.timing("understand"):
            context = tracking.context(state.conversation, now, services.nlu, state.user)
            text = loaded.masker.mask(clean(text), context.previous)
            heard = self._bot._understand(text, context)
            requested = tracking.steer(state.conversation, heard, services)
            trace.record(heard)

        with trace.timing("plan"):
            situation = Situation(services, heard, now, self._seed, deadline, requested)
            floor = Floor(situation, state, modules, trace, checkpoint=session.commit)
            exchange = composing.exchange_from(floor, plan(floor))
            state = floor.state
            trace.deadline_passed = monotonic() > deadline

        with trace.timing("finish"):
            tracking.end_turn(state.conversation, exchange)
            reply = composing.reply_from(
                services, exchange, state.conversation, trace, floor.events
            )

        with trace.timing("commit"):
            if floor.erases:
                self.forget()
            else:
                session.commit(state, reply, message_id or None)
        return reply

    def transcript(self, last: int | None = None) -> list[tuple[str, Reply]]:
        """What this user said, with each reply, over all conversations and oldest first."""
        return self._bot._users.transcript(self.user, last)

    def rate(self, message_id: str, liked: bool | None) -> bool:
        """Give the reply to that message a thumb, up or down. False if there is no such message."""
        return self._bot._users.rate(self.user, message_id, liked)

    def forget(self) -> None:
        """Erase all that is stored about this user."""
        self._bot._users.forget(self.user)

    def _now(self) -> datetime:
        now = self._clock()
        return now.astimezone(self._timezone) if now.tzinfo else now.replace(tzinfo=self._timezone)


def _zone(timezone: str | tzinfo | None) -> tzinfo:
    if not isinstance(timezone, str):
        return timezone or get_localzone()
    try:
        return ZoneInfo(timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise SocialbotError(
            f"Unknown time zone {timezone!r}. Use an IANA name, such as 'Europe/London'."
        ) from None
