"""Copies every table and player of an SQLite database into PostgreSQL, or else none."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from cardnight.core.errors import BadArgument
from cardnight.store.backup import back_up
from cardnight.store.database import read_rows
from cardnight.store.postgres_connection import migrated
from cardnight.store.rows import UNREADABLE, table_from
from cardnight.store.sqlite_file import DATABASE_NAME, migrate

_KINDS_OF_ROW = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"


def copy_to_postgres(source: Path, url: str) -> int:
    """How many tables were copied. It works on a snapshot, so `source` may be live, or older."""
    with TemporaryDirectory(prefix="cardnight-") as scratch:
        back_up(source, Path(scratch) / DATABASE_NAME)
        with closing(sqlite3.connect(Path(scratch) / DATABASE_NAME)) as snapshot:
            try:
                [[version]] = snapshot.execute("PRAGMA user_version")
                migrate(snapshot, version)
                return _copy(snapshot, source, url)
            except sqlite3.Error as error:
                raise _damaged(source, error) from None


def _copy(snapshot: sqlite3.Connection, source: Path, url: str) -> int:
    codes = [code for [code] in snapshot.execute("SELECT code FROM tables")]
    for code in codes:
        if not _replays(snapshot, code):
            raise BadArgument("store.refusal.source_table_damaged", path=str(source), table=code)
    with migrated(url) as connection, connection.cursor() as cursor:
        cursor.execute("SELECT count(*), min(code) FROM tables WHERE code = ANY (%s)", [codes])
        [[clashes, first]] = cursor
        if clashes:
            raise BadArgument("store.refusal.clash", clashes=clashes, table=first)
        players = [id for [id] in snapshot.execute("SELECT id FROM players")]
        if cursor.execute("SELECT 1 FROM players WHERE id = ANY (%s)", [players]).fetchone():
            raise BadArgument("store.refusal.players_clash")
        try:
            for [name] in snapshot.execute(_KINDS_OF_ROW).fetchall():
                rows = snapshot.execute(f"SELECT * FROM {name}")
                columns = ", ".join(column for column, *_ in rows.description)
                with cursor.copy(f"COPY {name} ({columns}) FROM STDIN".encode()) as copy:
                    for row in rows:
                        copy.write_row(row)
        except psycopg.DataError as error:
            raise _damaged(source, error) from None
    return len(codes)


def _damaged(source: Path, error: Exception) -> BadArgument:
    cause = str(error).partition("\n")[0]
    return BadArgument("store.refusal.source_damaged", path=str(source), cause=cause)


def _replays(snapshot: sqlite3.Connection, code: str) -> bool:
    try:
        rows = read_rows(snapshot.execute, code, None)
        return rows is not None and table_from(code, rows) is not None
    except UNREADABLE:
        return False
