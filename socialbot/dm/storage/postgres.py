"""A PostgreSQL server, which any number of machines can share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b

from sqlalchemy import URL, Connection, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from socialbot.dm.storage.backend import PATIENCE_SECONDS
from socialbot.errors import SettingsError, needs_extra

_OPTIONS = {"client_encoding": "utf8", "connect_timeout": "5", "tcp_user_timeout": "10000"}
"""Without the time limits, a server that has vanished is waited for for a quarter of an hour."""
_ABANDONED_SECONDS = 120
"""When the server takes back the locks of a machine that it no longer hears from."""


class Postgres:
    def __init__(self, url: str) -> None:
        address = _parse(url)
        self.name = address.set(query={}).render_as_string(hide_password=True)
        with needs_extra("postgres"):
            self.engine = create_engine(
                address.set(drivername="postgresql+psycopg", query={**_OPTIONS, **address.query}),
                isolation_level="AUTOCOMMIT",
                pool_size=8,
                max_overflow=-1,
                pool_pre_ping=True,  # so that no turn fails on a connection from before a restart
                hide_parameters=True,
            )

    @contextmanager
    def transaction(self, lock: str | None) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            _begin(connection, lock)
            yield connection
            connection.commit()

    @contextmanager
    def holding(self, lock: str) -> Iterator[None]:
        connection = self.engine.connect()
        try:
            _begin(connection, lock)
            yield
        finally:
            with suppress(DBAPIError):  # a connection that was lost has let go already
                connection.close()

    def scrub(self) -> None:
        """The server's vacuum does that."""


def _begin(connection: Connection, lock: str | None) -> None:
    statements = [
        "BEGIN ISOLATION LEVEL READ COMMITTED",  # what is read after a lock must be up to date
        f"SET LOCAL lock_timeout = '{PATIENCE_SECONDS}s'",
        f"SET LOCAL idle_in_transaction_session_timeout = '{_ABANDONED_SECONDS}s'",
    ]
    if lock is not None:
        number = int.from_bytes(blake2b(lock.encode(), digest_size=8).digest()) >> 1
        statements.append(f"SELECT pg_advisory_xact_lock({number})")
    connection.exec_driver_sql("; ".join(statements))


def _parse(url: str) -> URL:
    """No error repeats the URL, and one whose password could be taken for the host is refused."""
    with suppress(ArgumentError, ValueError):
        address = make_url(url)
        if address.get_backend_name() in ("postgresql", "postgres") and url.count("@") <= 1:
            return address
    raise SettingsError(
        "The setting database_url must look like postgresql://user:password@host:5432/name, "
        "with any other @ written as %40."
    )
