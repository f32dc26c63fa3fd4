"""A connection to PostgreSQL that is made again after any failure."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from cardnight.core.errors import BadArgument
from cardnight.store import schema
from cardnight.store.database import is_url
from cardnight.table.errors import Unavailable

_PATIENCE: dict[str, Any] = {"connect_timeout": 3, "tcp_user_timeout": 5000, "keepalives_idle": 5}
_MIGRATION_LOCK = int.from_bytes(b"CRDN")

Connection = psycopg.Connection[Any]


class PostgresConnection:
    def __init__(self, url: str) -> None:
        self._url = url
        self._connection: Connection | None = None

    @contextmanager
    def using(self) -> Iterator[Connection]:
        """Players are not told the cause: it may name hosts and users."""
        try:
            self._connection = self._connection or connect(self._url)
            yield self._connection
        except psycopg.Error as error:
            self.close()
            raise Unavailable("store.refusal.database_down") from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def connect(url: str) -> Connection:
    options: dict[str, Any] = _PATIENCE | conninfo_to_dict(url) | {"client_encoding": "utf8"}
    connection = psycopg.connect(autocommit=True, **options)
    # Preparing halves the cost of a write, but a pooler may run each statement on another
    # connection. It is known by the process id that it makes up.
    [[pid]] = connection.execute("SELECT pg_backend_pid()")
    if pid != connection.info.backend_pid:
        connection.prepare_threshold = None
    return connection


@contextmanager
def migrated(url: str) -> Iterator[Connection]:
    """A transaction that brings the database to the current version. A refusal undoes it all."""
    if not is_url(url, "postgresql", "postgres"):
        raise BadArgument("store.refusal.bad_database_url")
    try:
        with connect(url) as connection, connection.transaction():
            _migrate(connection)
            yield connection
    except UnicodeError:
        raise BadArgument("store.refusal.bad_database_url") from None
    except psycopg.ProgrammingError as error:
        if error.sqlstate is None:  # libpq's own complaint would quote the password
            raise BadArgument("store.refusal.bad_database_url") from None
        raise BadArgument("store.refusal.database_unusable", cause=_cause(error)) from None
    except psycopg.Error as error:
        raise BadArgument("store.refusal.database_unusable", cause=_cause(error)) from None


def _migrate(connection: Connection) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):  # or else one player's name could fail a whole batch
        raise BadArgument("store.refusal.database_encoding", encoding=str(encoding))
    connection.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
    connection.execute("CREATE TABLE IF NOT EXISTS cardnight (version INTEGER NOT NULL)")
    [[version]] = connection.execute("SELECT coalesce(max(version), 0) FROM cardnight")
    known = len(schema.MIGRATIONS)
    if version > known:
        raise BadArgument("store.refusal.database_too_new", version=version, known=known)
    for number in range(version + 1, known + 1):
        for statement in schema.for_postgres(number):
            connection.execute(statement.encode())
        connection.execute("INSERT INTO cardnight VALUES (%s)", [number])


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]
