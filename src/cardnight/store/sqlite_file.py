"""Opens the database in a data folder, or refuses it and leaves it untouched."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePath

from cardnight.core.errors import BadArgument
from cardnight.store import schema

DATABASE_NAME = "cardnight.db"
LOCK_NAME = "cardnight.lock"
APPLICATION_ID = int.from_bytes(b"CRDN")
SYNC_THE_DRIVE = "PRAGMA fullfsync = ON"  # on macOS, a plain sync leaves data in the drive's cache


@contextmanager
def open_database(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database, at the current version, for this process alone."""
    path = folder.resolve() / DATABASE_NAME
    with ExitStack() as opened:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the deals' secrets
            _lock(opened.enter_context(closing(_connect(folder / LOCK_NAME, timeout=0))), folder)
            version = checked_version(path)
            connection = opened.enter_context(closing(_connect(path)))
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute(SYNC_THE_DRIVE)
            _require_writable(connection)
            migrate(connection, version)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise BadArgument("store.refusal.unusable", path=str(folder), cause=cause) from None
        yield connection


def open_reader(folder: Path) -> sqlite3.Connection:
    """A second connection to a database that is open already."""
    reader = _connect(folder.resolve() / DATABASE_NAME)
    reader.execute("PRAGMA query_only = ON")
    return reader


def database_at(source: Path) -> Path:
    """`source` is a database, or a data folder."""
    path = source / DATABASE_NAME if source.is_dir() else source
    if not path.is_file():
        raise BadArgument("store.refusal.no_source", path=str(path))
    return path.resolve()


def open_beside(folder: Path) -> sqlite3.Connection:
    """It takes no lock, and so migrates nothing."""
    path = database_at(folder.resolve() / DATABASE_NAME)
    if checked_version(path) < len(schema.MIGRATIONS):
        raise BadArgument("store.refusal.not_upgraded", path=str(path))
    return _connect(path)


def _connect(path: Path, timeout: float = 5) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout, isolation_level=None, check_same_thread=False)


def read_only_uri(path: PurePath, may_change: bool) -> str:
    # SQLite takes no host in a URI, so a Windows share's goes in the path.
    uri = re.sub("^file://(?!/)", "file:////", path.as_uri())
    return f"{uri}?{'mode=ro' if may_change else 'immutable=1'}"


def _require_writable(connection: sqlite3.Connection) -> None:
    """SQLite opens a file that it cannot write without a word, and never tries again."""
    connection.execute("BEGIN")
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute("ROLLBACK")


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    """SQLite's own lock works on every system, and ends with the process however that ends."""
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise BadArgument("store.refusal.in_use", path=str(folder)) from None


def checked_version(path: Path, check: str = "quick_check") -> int:
    """The schema version of a sound database of ours, found without writing to it."""
    if not path.exists() or path.stat().st_size == 0:
        return 0
    has_log = path.with_name(f"{path.name}-wal").exists()
    try:
        with closing(sqlite3.connect(read_only_uri(path, has_log), uri=True)) as reader:
            return _version_in(reader, str(path), check)
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if not is_damage(error):
            raise
        raise BadArgument("store.refusal.damaged", path=str(path), cause=str(error)) from None


def is_damage(error: sqlite3.Error | UnicodeError) -> bool:
    if isinstance(error, UnicodeError):  # SQLite's complaint quotes the damaged bytes
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _version_in(reader: sqlite3.Connection, path: str, check: str) -> int:
    def value(query: str) -> object:
        return reader.execute(query).fetchone()[0]

    version, known = int(str(value("PRAGMA user_version"))), len(schema.MIGRATIONS)
    if version > known:
        raise BadArgument("store.refusal.too_new", path=path, version=version, known=known)
    is_blank = version == 0 and value("SELECT count(*) FROM sqlite_master") == 0
    if not is_blank and value("PRAGMA application_id") != APPLICATION_ID:
        raise BadArgument("store.refusal.not_ours", path=path)
    if (verdict := str(value(f"PRAGMA {check}(1)"))) != "ok":
        raise BadArgument("store.refusal.damaged", path=path, cause=verdict.splitlines()[-1])
    return version


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """All in one transaction, so that a failure leaves the old version whole."""
    if version == len(schema.MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in schema.MIGRATIONS[version:]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
