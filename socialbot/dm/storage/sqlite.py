"""One file in the data folder, which the processes of one machine can share."""

import os
import sqlite3
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock

from sqlalchemy import URL, Connection, create_engine, event

from socialbot.dm.storage.backend import PATIENCE_SECONDS
from socialbot.errors import StorageError

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # a reply that was given survives a power cut
    "foreign_keys = ON",
    "secure_delete = ON",  # what is forgotten is overwritten
)
_LOCK_FILES = 1024
"""Names share these. Two that fall on one file only wait for each other."""


class Sqlite:
    def __init__(self, home: Path) -> None:
        path = home / "socialbot.db"
        self.name = str(path)
        self.engine = create_engine(
            URL.create("sqlite", database=self.name),
            connect_args={"timeout": PATIENCE_SECONDS},
            max_overflow=-1,
            pool_use_lifo=True,
            hide_parameters=True,  # users' words stay out of errors and logs
        )
        event.listen(self.engine, "connect", _configure)
        self._locks = home / "locks"
        # Threads queue here, since SQLite's own way of waiting is to sleep for up to 100 ms.
        self._writer = Lock()
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._locks.mkdir(exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        except OSError as error:
            raise StorageError(
                f"Cannot use {home} as the data folder ({error.strerror}). Set SOCIALBOT_HOME."
            ) from None

    @contextmanager
    def transaction(self, lock: str | None) -> Iterator[Connection]:
        """SQLite has one write lock, which stands in for any."""
        if not self._writer.acquire(timeout=PATIENCE_SECONDS):
            raise StorageError(f"Cannot use the database {self.name}: it stays locked.")
        try:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                connection.commit()
        finally:
            self._writer.release()

    @contextmanager
    def holding(self, lock: str) -> Iterator[None]:
        path = f"{self._locks}/{zlib.crc32(lock.encode()) % _LOCK_FILES}"
        with ExitStack() as held:
            try:
                _lock(path, held)
            except OSError as error:
                cause = error.strerror or "another process keeps it"
                raise StorageError(f"Cannot take the lock {path}: {cause}.") from None
            yield

    def scrub(self) -> None:
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _lock(path: str, held: ExitStack) -> None:
    """filelock would take a twentieth of a turn's time, so it is used only where flock is not."""
    if sys.platform == "win32":
        from filelock import FileLock

        held.enter_context(FileLock(path, PATIENCE_SECONDS))
        return
    import fcntl

    file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    held.callback(os.close, file)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        time.sleep(0.005)
    raise TimeoutError


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
