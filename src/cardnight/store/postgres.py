"""Tables in PostgreSQL."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from cardnight.protocol.codec import encode
from cardnight.store.database import Run, read_rows
from cardnight.store.postgres_connection import PostgresConnection, migrated
from cardnight.store.rows import Change, Rows
from cardnight.store.schema import AWAITS_SCORE, PARTS_OF_A_TABLE
from cardnight.table.errors import Unavailable

# One statement, so that a node that is paused never holds a lock. `mine` is the fence: it locks
# each table's row against a takeover, and leaves out the changes of a node that has lost its table.
_WRITE = """
WITH changes AS (
    SELECT * FROM json_to_recordset(%(changes)s::json)
    AS (n int, code text, owner text, is_new bool, party text, deal json, moves json, races json,
        result json, seats json)
), mine AS (
    SELECT c.* FROM changes c JOIN tables t ON t.code = c.code
    WHERE t.code = ANY (%(codes)s) AND NOT c.is_new AND t.owner IS NOT DISTINCT FROM c.owner
    FOR NO KEY UPDATE OF t
), added AS (
    INSERT INTO tables (code, party, touched) SELECT code, party, %(now)s FROM changes
    WHERE is_new ORDER BY n ON CONFLICT DO NOTHING RETURNING code
), parties AS (
    UPDATE tables t SET party = m.party, touched = %(now)s FROM mine m
    WHERE t.code = ANY (%(codes)s) AND t.code = m.code AND m.party IS NOT NULL
), deals AS (
    INSERT INTO deals SELECT code, (deal->>0)::int, deal->>1 FROM mine WHERE deal IS NOT NULL
), moves AS (
    INSERT INTO moves SELECT code, (x->>0)::int, (x->>1)::int, x->>2, x->>3, (x->>4)::bigint
    FROM mine, json_array_elements(mine.moves) x
), races AS (
    INSERT INTO races SELECT code, (x->>0)::int, (x->>1)::int, (x->>2)::bigint
    FROM mine, json_array_elements(mine.races) x
), results AS (
    INSERT INTO results SELECT code, (result->>0)::int, result->>1, (result->>2)::bigint,
        (result->>3)::int, (result->>4)::int, result->>5
    FROM mine WHERE result IS NOT NULL
), result_seats AS (
    INSERT INTO result_seats SELECT code, (result->>0)::int, (x->>0)::int, x->>1, x->>2, x->>3,
        (x->>4)::int, (x->>5)::int, (x->>6)::int, (x->>7)::int, (x->>8)::int, (x->>9)::bigint
    FROM mine, json_array_elements(mine.seats) x
)
SELECT n FROM mine UNION ALL SELECT min(n) FROM changes JOIN added USING (code) GROUP BY code
"""

_DELETE_PARTS = ", ".join(
    f"{part} AS (DELETE FROM {part} WHERE code IN (SELECT code FROM old))"
    for part in PARTS_OF_A_TABLE
)
_DELETE_OLD = f"""
WITH old AS (
    SELECT code FROM tables WHERE touched < %s AND code <> ALL (%s)
    AND (owner IS NULL OR owner NOT IN (SELECT id FROM nodes WHERE expires > now()))
    AND code NOT IN (SELECT code FROM rated_tables) AND NOT {AWAITS_SCORE}
    LIMIT %s FOR UPDATE SKIP LOCKED
), {_DELETE_PARTS}
DELETE FROM tables WHERE code IN (SELECT code FROM old)
"""

_SNAPSHOT = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
# With the timeout, a node that is paused gives the lock up.
_ONE_WRITER = f"""
SELECT set_config('idle_in_transaction_session_timeout', '3s', true),
    pg_advisory_xact_lock({int.from_bytes(b"SITE")})
"""


class PostgresDatabase:
    def __init__(self, url: str) -> None:
        with migrated(url):
            self._link, self._reader, self._writer = (PostgresConnection(url) for _ in range(3))

    def snapshot(self) -> AbstractContextManager[Run]:
        return _transaction_on(self._reader, _SNAPSHOT)

    def transaction(self) -> AbstractContextManager[Run]:
        # It may have idled through a restart of the database. A failure here connects it afresh.
        with suppress(Unavailable), self._writer.using() as connection:
            connection.execute("SELECT 1")
        return _transaction_on(self._writer, _ONE_WRITER)

    def read(self, code: str, last_deal: int | None = None) -> Rows | None:
        with _transaction_on(self._link, _SNAPSHOT) as run:
            return read_rows(run, code, last_deal)

    def write(self, changes: list[Change]) -> list[bool]:
        values = {
            "changes": encode([{"n": n, **change._asdict()} for n, change in enumerate(changes)]),
            "codes": [change.code for change in changes],
            "now": int(time.time()),
        }
        with self._link.using() as connection:
            made = {n for [n] in connection.execute(_WRITE, values)}
        return [n in made for n in range(len(changes))]

    def touch(self, codes: list[str], unless_since: int) -> None:
        query = "UPDATE tables SET touched = %s WHERE code = ANY (%s) AND touched < %s"
        with self._link.using() as connection:
            connection.execute(query, [int(time.time()), codes, unless_since])

    def delete_old(self, before: int, most: int, in_use: list[str]) -> int:
        with self._link.using() as connection:
            return connection.execute(_DELETE_OLD.encode(), [before, in_use, most]).rowcount

    def probe(self) -> None:
        self.write([])

    def reconnect(self) -> None:
        self._link.close()

    def close(self) -> None:
        for link in self._link, self._reader, self._writer:
            link.close()


@contextmanager
def _transaction_on(link: PostgresConnection, opening: str) -> Iterator[Run]:
    with link.using() as connection, connection.transaction():
        connection.execute(opening.encode())

        def run(query: str, values: Sequence[Any]) -> Iterable[Any]:
            return connection.execute(query.replace("%", "%%").replace("?", "%s").encode(), values)

        yield run
