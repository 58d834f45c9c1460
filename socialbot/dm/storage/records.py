"""Rows that a module keeps for its users, such as bookings. Forgetting a user erases theirs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from pydantic import JsonValue
from sqlalchemy import Connection, Executable, bindparam, delete, insert, select

from socialbot.dm.storage.database import Database
from socialbot.dm.storage.tables import records

_KIND, _USER = records.c.kind == bindparam("kind"), records.c.user_id == bindparam("user")
_IN_ORDER = select(records).order_by(records.c.at, records.c.key)
_OF_USER = _IN_ORDER.where(_KIND, _USER)
_OF_SUBJECT = _IN_ORDER.where(
    _KIND,
    records.c.subject == bindparam("subject"),
    records.c.at > bindparam("after"),
    records.c.at < bindparam("before"),
)
_DELETE = delete(records).where(_KIND, _USER, records.c.key == bindparam("key"))
_OPEN: ContextVar[tuple[Database, Connection] | None] = ContextVar("transaction", default=None)
"""The transaction that this thread is in. A second one would wait for it for ever."""


@dataclass(frozen=True)
class Entry:
    key: str
    user: str
    subject: str
    """What it is about, such as a restaurant."""
    at: datetime
    data: Mapping[str, JsonValue]


@dataclass(frozen=True)
class Records:
    """The entries of one `kind`. Write them only in a form's `submit`."""

    database: Database
    kind: str

    @contextmanager
    def transaction(self) -> Iterator[Self]:
        """Nobody else writes between what is read here and what is written.

        Every `Records` that is used inside the block takes part, and so does an inner block.
        """
        with self.connected():
            yield self

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A `transaction`, for whoever must read other tables in it."""
        with self._connect(writing=True) as connection:
            token = _OPEN.set((self.database, connection))
            try:
                yield connection
            finally:
                _OPEN.reset(token)

    def of(self, user: str) -> list[Entry]:
        """One user's entries, the earliest first."""
        return self._read(_OF_USER, user=user)

    def between(self, subject: str, after: datetime, before: datetime) -> list[Entry]:
        """Everybody's entries on one subject, strictly between two times."""
        return self._read(_OF_SUBJECT, subject=subject, after=_utc(after), before=_utc(before))

    def put(self, entry: Entry) -> None:
        """Store the entry in place of any with its key, so that doing it twice does no harm."""
        row = {"kind": self.kind, "key": entry.key, "user_id": entry.user, "subject": entry.subject}
        with self._connect(writing=True) as connection:
            connection.execute(_DELETE, {"kind": self.kind, "key": entry.key, "user": entry.user})
            connection.execute(insert(records), {**row, "at": _utc(entry.at), "data": entry.data})

    def remove(self, entry: Entry) -> None:
        with self._connect(writing=True) as connection:
            connection.execute(_DELETE, {"kind": self.kind, "key": entry.key, "user": entry.user})

    def _read(self, query: Executable, **given: object) -> list[Entry]:
        with self._connect(writing=False) as connection:
            rows = connection.execute(query, {"kind": self.kind, **given}).all()
        return [Entry(r.key, r.user_id, r.subject, r.at.replace(tzinfo=UTC), r.data) for r in rows]

    @contextmanager
    def _connect(self, writing: bool) -> Iterator[Connection]:
        database, current = self.database, _OPEN.get()
        if current and current[0] is database:
            yield current[1]
            return
        with database.writing("records") if writing else database.reading() as opened:
            yield opened


def _utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)
