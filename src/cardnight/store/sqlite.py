"""Tables in SQLite."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from cardnight.store.queries import read_rows
from cardnight.store.rows import Change, Rows
from cardnight.store.sqlite_file import open_database
from cardnight.table.errors import Unavailable


class SqliteDatabase:
    def __init__(self, folder: Path) -> None:
        self._opened = ExitStack()
        self._connection = self._opened.enter_context(open_database(folder))

    def read(self, code: str, last_deal: int | None = None) -> Rows | None:
        with self._transaction() as run:
            return read_rows(run.execute, code, last_deal)

    def write(self, changes: list[Change]) -> list[bool]:
        with self._transaction() as run:
            made = [_write_head(run, change) for change in changes]
            run.executemany(
                "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)",
                [(change.code, *move) for change in changes for move in change.moves],
            )
            run.executemany(
                "INSERT INTO races VALUES (?, ?, ?, ?)",
                [(change.code, *race) for change in changes for race in change.races],
            )
        return made

    def reconnect(self) -> None:
        """A file's connection does not go stale."""

    def close(self) -> None:
        self._opened.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection:
                self._connection.execute("BEGIN")
                yield self._connection
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                raise Unavailable("store.refusal.disk_full") from None
            raise Unavailable("store.refusal.storage_failed", cause=str(error)) from None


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
