"""Open the database, bring its schema up to date, and run transactions."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from pydantic import SecretStr
from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from socialbot.dm.storage.backend import Backend
from socialbot.dm.storage.postgres import Postgres
from socialbot.dm.storage.sqlite import Sqlite
from socialbot.dm.storage.tables import keys
from socialbot.errors import StorageError


class Database:
    """PostgreSQL at `url`, or else SQLite in `home`. Whatever fails raises StorageError."""

    def __init__(self, home: Path, url: SecretStr | None = None) -> None:
        self._backend: Backend = Postgres(url.get_secret_value()) if url else Sqlite(home)
        self.name = self._backend.name
        self._migrate()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), self._backend.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self, lock: str | None = None) -> Iterator[Connection]:
        """One transaction. Those that name the same `lock` run one after another."""
        with self._explained(), self._backend.transaction(lock) as connection:
            yield connection

    @contextmanager
    def holding(self, lock: str) -> Iterator[None]:
        """Keep every other process from holding `lock`, over any number of transactions."""
        with self._explained(), self._backend.holding(lock):
            yield

    def key(self, name: str) -> str:
        """A random secret that is made once, and that all who use this database share."""
        with self.writing("keys") as connection:
            value = connection.scalar(select(keys.c.value).where(keys.c.name == name))
            if value is None:
                value = secrets.token_urlsafe(32)
                connection.execute(insert(keys), {"name": name, "value": value})
        return str(value)

    def probe(self) -> None:
        """Commit something, since a full disk or a read-only replica can still be read."""
        with self.writing("keys") as connection:
            connection.execute(delete(keys).where(keys.c.name == "probe"))
            connection.execute(insert(keys), {"name": "probe", "value": secrets.token_hex()})

    def scrub(self) -> None:
        """Get rid of the copies of deleted rows that the database keeps in its log."""
        with self._explained():
            self._backend.scrub()

    def close(self) -> None:
        self._backend.engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        scripts = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        with self.holding("schema"), self.writing() as config.attributes["connection"]:
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageError(
                    f"{self.name} was written by a newer socialbot ({error}). Upgrade to open it."
                ) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0].rstrip(".")  # later lines may quote a row
            raise StorageError(f"Cannot use the database {self.name}: {cause}.") from None
