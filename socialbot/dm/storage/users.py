"""Load and commit one user's state and transcript."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from threading import Lock, get_ident
from weakref import WeakValueDictionary

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from socialbot.dm.reply import Reply
from socialbot.dm.state import Conversation, State
from socialbot.dm.storage.database import Database
from socialbot.dm.storage.tables import EXPIRING, QUOTING, metadata, records, turns, users

_STATE = TypeAdapter(State)
_REPLY = TypeAdapter(Reply)

# Built once: constructing a statement costs more than running it.
_LOAD = select(users.c.version, users.c.state).where(users.c.id == bindparam("user"))
_CREATE = insert(users)
_UPDATE = update(users).where(users.c.id == bindparam("user"), users.c.version == bindparam("read"))
_ADD_TURN = insert(turns)
_FIND_REPLY = select(turns.c.reply).where(
    turns.c.user_id == bindparam("user"), turns.c.message_id == bindparam("message")
)


class Conflict(Exception):
    """The user's state changed while the turn was being taken. Nothing was written."""


@dataclass(frozen=True)
class StoredTurn:
    message_id: str | None
    text: str
    reply: Reply
    liked: bool | None


@dataclass
class _Hold:
    lock: Lock = field(default_factory=Lock)
    thread: int | None = None


class Session:
    """One turn's hold on a user's stored state."""

    def __init__(self, database: Database, user: str) -> None:
        self._database = database
        self._user = user
        with database.reading() as connection:
            row = connection.execute(_LOAD, {"user": user}).first()
        self._version: int = row.version if row else 0
        self.saved: State | None = _STATE.validate_json(row.state) if row else None

    def reply_to(self, message_id: str) -> Reply | None:
        """The reply that this message has already been given."""
        if not self.saved:
            return None
        with self._database.reading() as connection:
            reply = connection.scalar(_FIND_REPLY, {"user": self._user, "message": message_id})
        return _REPLY.validate_json(reply) if reply else None

    def commit(
        self, state: State, reply: Reply | None = None, message_id: str | None = None
    ) -> None:
        """Write the state and, given its reply, the latest turn, in one transaction."""
        conversation = state.conversation
        row = _row(state, self._version)
        try:
            with self._database.writing() as connection:
                if not self._version:
                    connection.execute(_CREATE, {"id": self._user, **row})
                elif not connection.execute(
                    _UPDATE, {"user": self._user, "read": self._version, **row}
                ).rowcount:
                    raise Conflict
                if reply:
                    turn = {
                        "user_id": self._user,
                        "conversation": conversation.number,
                        "message_id": message_id,
                        "at": conversation.updated.astimezone(UTC),
                        "text": conversation.history[-1].user,
                        "reply": _REPLY.dump_json(reply).decode(),
                    }
                    connection.execute(_ADD_TURN, turn)
        except IntegrityError:
            raise Conflict from None
        self._version += 1


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._holds: WeakValueDictionary[str, _Hold] = WeakValueDictionary()
        self._holds_lock = Lock()
        self._expired: datetime | None = None

    @contextmanager
    def session(self, user: str) -> Iterator[Session]:
        """All threads and processes take a user's turns one by one.

        The hold can be lost, as when the database restarts, so `commit` checks a version too.
        """
        with self._holding(user):
            yield Session(self._database, user)

    def transcript(self, user: str, last: int | None = None) -> list[tuple[str, Reply]]:
        return [(turn.text, turn.reply) for turn in self.turns(user, last)]

    def turns(self, user: str, last: int | None = None) -> list[StoredTurn]:
        query = select(turns).where(turns.c.user_id == user)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(turns.c.id.desc()).limit(last)).all()
        return [
            StoredTurn(row.message_id, row.text, _REPLY.validate_json(row.reply), row.liked)
            for row in reversed(rows)
        ]

    def rate(self, user: str, message_id: str, liked: bool | None) -> bool:
        turn = update(turns).where(turns.c.user_id == user, turns.c.message_id == message_id)
        with self._database.writing() as connection:
            return bool(connection.execute(turn.values(liked=liked)).rowcount)

    def forget(self, user: str) -> None:
        with self._holding(user), self._database.writing() as connection:
            connection.execute(delete(users).where(users.c.id == user))
        self._database.scrub()

    def export(self, user: str) -> dict[str, object]:
        """The user's rows of every table, with their JSON columns unpacked."""
        with self._database.reading() as connection:
            return {
                table.name: [
                    {name: _unpacked(name, value) for name, value in row.items()}
                    for row in connection.execute(
                        select(table).where(table.c.get("user_id", users.c.id) == user)
                    ).mappings()
                ]
                for table in metadata.sorted_tables
                if table is users or "user_id" in table.c
            }

    def expire(self, now: datetime, days: float | None) -> None:
        """Delete turns older than `days`, and their copy in the state of users who have left.

        It may be called on every turn: it does the work at most once an hour.
        """
        if days is None or (self._expired and abs(now - self._expired) < timedelta(hours=1)):
            return
        self._expired, cutoff = now, now.astimezone(UTC) - timedelta(days=days)
        gone = (
            select(turns.c.user_id).group_by(turns.c.user_id).having(func.max(turns.c.at) < cutoff)
        )
        with self._database.writing("expiry") as connection:
            for row in connection.execute(select(users).where(users.c.id.in_(gone))).all():
                state = _STATE.validate_json(row.state)
                last = state.conversation
                state.conversation = Conversation(last.number, last.updated, ended=True)
                for details in state.user.memory.values():
                    details.pop(QUOTING, None)
                connection.execute(
                    _UPDATE, {"user": row.id, "read": row.version, **_row(state, row.version)}
                )
            is_old = records.c.at < cutoff.replace(tzinfo=None)
            connection.execute(delete(records).where(records.c.kind == EXPIRING, is_old))
            deleted = connection.execute(delete(turns).where(turns.c.at < cutoff)).rowcount
        if deleted:
            self._database.scrub()

    @contextmanager
    def _holding(self, user: str) -> Iterator[None]:
        with self._holds_lock:
            hold = self._holds.setdefault(user, _Hold())
        if hold.thread == get_ident():  # a turn that forgets its own user
            yield
            return
        with hold.lock, self._database.holding(f"user {user}"):
            hold.thread = get_ident()
            try:
                yield
            finally:
                hold.thread = None


def _row(state: State, version_read: int) -> dict[str, object]:
    return {"version": version_read + 1, "state": _STATE.dump_json(state).decode()}


def _unpacked(column: str, value: object) -> object:
    return (
        json.loads(value)
        if column in ("state", "reply", "data") and isinstance(value, str)
        else value
    )
