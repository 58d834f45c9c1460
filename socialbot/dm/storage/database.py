"""Open the database, bring its schema up to date, and run transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError

from socialbot.errors import StorageError

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # a reply that was given survives a power cut
    "foreign_keys = ON",
    "secure_delete = ON",  # what is forgotten is overwritten
)


class Database:
    def __init__(self, home: Path) -> None:
        self.path = home / "socialbot.db"
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": 30},
            max_overflow=-1,
            hide_parameters=True,  # users' words stay out of errors and logs
        )
        event.listen(self._engine, "connect", _configure)
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock"):
                if not self.path.exists():
                    self.path.touch(mode=0o600)
                self._migrate()
        except OSError as error:
            raise StorageError(
                f"Cannot use {home} as the data folder ({error.strerror}). Set SOCIALBOT_HOME."
            ) from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise
        except DatabaseError as error:
            raise StorageError(f"Cannot use the database {self.path}: {error.orig}.") from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which holds the write lock from its start and commits at its end."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds copies of deleted rows."""
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        scripts = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        with self.writing() as config.attributes["connection"]:
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageError(
                    f"{self.path} was written by a newer socialbot ({error}). Upgrade to open it."
                ) from None


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions, the driver does not
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
