"""Tables in SQLite."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from cardnight.store.database import ROWS_AT_ONCE, Run, insert, insert_result, read_rows
from cardnight.store.rows import Change, Rows
from cardnight.store.schema import AWAITS_SCORE, PARTS_OF_A_TABLE
from cardnight.store.sqlite_file import open_beside, open_database, open_reader
from cardnight.table.errors import Unavailable

_OLD = f"""
SELECT code FROM tables WHERE touched < ? AND code NOT IN (SELECT code FROM rated_tables)
AND NOT {AWAITS_SCORE} LIMIT ?
"""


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
        moves = [(each.code, *move) for each in changes for move in each.moves]
        if len(moves) <= ROWS_AT_ONCE and all(each.is_only_moves for each in changes):
            # One statement is a transaction by itself, and saves waiting twice more for the GIL.
            with self._writing, _failures_named():
                insert(self._connection.execute, "moves", moves)
            return [True] * len(changes)
        with self._transaction() as run:
            made = [_write_head(run, change) for change in changes]
            insert(run.execute, "moves", moves)
            insert(
                run.execute,
                "races",
                [(each.code, *race) for each in changes for race in each.races],
            )
        return made

    def touch(self, codes: list[str], unless_since: int) -> None:
        with self._transaction() as run:
            run.executemany(
                "UPDATE tables SET touched = ? WHERE code = ? AND touched < ?",
                [(int(time.time()), code, unless_since) for code in codes],
            )

    def delete_old(self, before: int, most: int, in_use: list[str]) -> int:
        with self._transaction() as run:
            spared = set(in_use)
            found = run.execute(_OLD, [before, most + len(spared)])
            old = [row for row in found if row[0] not in spared][:most]
            for name in ("tables", *PARTS_OF_A_TABLE):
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
def transaction_beside(folder: Path, writes: bool) -> Iterator[Run]:
    """For a command, whether or not a server is using the folder."""
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
    with closing(open_beside(folder)) as link, _transaction_on(link, begin) as run:
        yield run.execute


@contextmanager
def _transaction_on(
    connection: sqlite3.Connection, begin: str = "BEGIN"
) -> Iterator[sqlite3.Connection]:
    with _failures_named(), connection:
        connection.execute(begin)
        yield connection


@contextmanager
def _failures_named() -> Iterator[None]:
    try:
        yield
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
    if change.result:
        insert_result(run.execute, code, change.result, change.seats)
    return True
