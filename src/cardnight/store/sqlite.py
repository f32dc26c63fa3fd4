"""Tables in SQLite."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from cardnight.store.database import Run, read_rows
from cardnight.store.rows import Change, Rows
from cardnight.store.schema import COLUMNS
from cardnight.store.sqlite_file import open_database, open_reader
from cardnight.table.errors import Unavailable

ROWS_AT_ONCE = 64


class SqliteDatabase:
    def __init__(self, folder: Path) -> None:
        self._opened = ExitStack()
        self._connection = self._opened.enter_context(open_database(folder))
        self._reader = self._opened.enter_context(closing(open_reader(folder)))
        self._writing = threading.Lock()  # SQLite's own wait is by sleeps, and can starve a move

    @contextmanager
    def snapshot(self) -> Iterator[Run]:
        with _transaction_on(self._reader) as run:
            yield run.execute

    @contextmanager
    def transaction(self) -> Iterator[Run]:
        with self._writing, _transaction_on(self._connection, "BEGIN IMMEDIATE") as run:
            yield run.execute

    def read(self, code: str, last_deal: int | None = None) -> Rows | None:
        with self._transaction() as run:
            return read_rows(run.execute, code, last_deal)

    def write(self, changes: list[Change]) -> list[bool]:
        with self._transaction() as run:
            made = [_write_head(run, change) for change in changes]
            _insert(run, "moves", [(each.code, *move) for each in changes for move in each.moves])
            _insert(run, "races", [(each.code, *race) for each in changes for race in each.races])
        return made

    def touch(self, codes: list[str], unless_since: int) -> None:
        with self._transaction() as run:
            run.executemany(
                "UPDATE tables SET touched = ? WHERE code = ? AND touched < ?",
                [(int(time.time()), code, unless_since) for code in codes],
            )

    def delete_old(self, before: int, most: int, in_use: list[str]) -> int:
        with self._transaction() as run:
            query, spared = "SELECT code FROM tables WHERE touched < ? LIMIT ?", set(in_use)
            found = run.execute(query, [before, most + len(spared)])
            old = [row for row in found if row[0] not in spared][:most]
            for name in COLUMNS:
                run.executemany(f"DELETE FROM {name} WHERE code = ?", old)
        return len(old)

    def probe(self) -> None:
        with self._transaction() as run:
            run.execute("CREATE TABLE probe AS SELECT zeroblob(65536)")
            run.execute("DROP TABLE probe")

    def reconnect(self) -> None:
        """A file's connection does not go stale."""

    def close(self) -> None:
        self._opened.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._writing, _transaction_on(self._connection) as run:
            yield run


@contextmanager
def _transaction_on(
    connection: sqlite3.Connection, begin: str = "BEGIN"
) -> Iterator[sqlite3.Connection]:
    try:
        with connection:
            connection.execute(begin)
            yield connection
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise Unavailable("store.refusal.disk_full") from None
        raise Unavailable("store.refusal.storage_failed", cause=str(error)) from None


def _insert(run: sqlite3.Connection, table: str, rows: list[tuple[object, ...]]) -> None:
    """Many rows to a statement: after each one, this thread must wait for the GIL again."""
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        run.execute(f"INSERT INTO {table} VALUES {marks}", [cell for row in some for cell in row])


def _write_head(run: sqlite3.Connection, change: Change) -> bool:
    """All of a change but its moves."""
    code, now = change.code, int(time.time())
    if change.is_new:
        added = run.execute(
            "INSERT OR IGNORE INTO tables VALUES (?, ?, ?)", [code, change.party, now]
        )
        return added.rowcount == 1
    if change.party:
        run.execute(
            "UPDATE tables SET party = ?, touched = ? WHERE code = ?", [change.party, now, code]
        )
    if change.deal:
        run.execute("INSERT INTO deals VALUES (?, ?, ?)", [code, *change.deal])
    return True
