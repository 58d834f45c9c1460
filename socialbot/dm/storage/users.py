"""Load and commit one user's state and transcript."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC
from threading import Lock, RLock
from weakref import WeakValueDictionary

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from socialbot.dm.reply import Reply
from socialbot.dm.state import State
from socialbot.dm.storage.database import Database
from socialbot.dm.storage.tables import turns, users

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
    """Another process committed a turn of this user's first. Nothing was written."""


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
        with self._database.reading() as connection:
            reply = connection.scalar(_FIND_REPLY, {"user": self._user, "message": message_id})
        return _REPLY.validate_json(reply) if reply else None

    def commit(
        self, state: State, reply: Reply | None = None, message_id: str | None = None
    ) -> None:
        """Write the state and, given its reply, the latest turn, in one transaction."""
        conversation = state.conversation
        row = {"version": self._version + 1, "state": _STATE.dump_json(state).decode()}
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
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._locks_lock = Lock()

    @contextmanager
    def session(self, user: str) -> Iterator[Session]:
        """Threads take a user's turns one by one. Between processes, `commit` raises Conflict."""
        with self._lock(user):
            yield Session(self._database, user)

    def transcript(self, user: str, last: int | None = None) -> list[tuple[str, Reply]]:
        query = select(turns.c.text, turns.c.reply).where(turns.c.user_id == user)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(turns.c.id.desc()).limit(last)).all()
        return [(row.text, _REPLY.validate_json(row.reply)) for row in reversed(rows)]

    def forget(self, user: str) -> None:
        with self._lock(user), self._database.writing() as connection:
            connection.execute(delete(users).where(users.c.id == user))
        self._database.scrub()

    def _lock(self, user: str) -> RLock:
        with self._locks_lock:
            return self._locks.setdefault(user, RLock())
