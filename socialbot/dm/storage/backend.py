"""The little that SQLite and PostgreSQL do differently."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection, Engine

PATIENCE_SECONDS = 30
"""How long to wait for a lock."""


class Backend(Protocol):
    name: str
    """How errors refer to the database. It holds no password."""
    engine: Engine
    """It begins no transaction by itself."""

    def transaction(self, lock: str | None) -> AbstractContextManager[Connection]:
        """Commits at its end. Transactions that name the same `lock` run one after another."""

    def holding(self, lock: str) -> AbstractContextManager[object]:
        """Keep other processes from holding `lock`. A process that dies lets go of it."""

    def scrub(self) -> None:
        """Get rid of the copies of deleted rows, as far as a client can."""
