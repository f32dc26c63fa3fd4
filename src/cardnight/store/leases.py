"""Which node owns which table. A node has one lease on all of them, by PostgreSQL's clock."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from cardnight.store.postgres_connection import PostgresConnection
from cardnight.table.errors import Unavailable

_LIVE = "SELECT id FROM nodes WHERE expires > now()"
_UNTIL = "now() + make_interval(secs => %s)"
_PATIENCE = 0.7  # of a lease, so that a silent database is blamed before the lease runs out


class Leases:
    """It has a connection of its own, so that a slow write never costs a node its lease."""

    def __init__(self, url: str, seconds: float) -> None:
        self.seconds = seconds
        self._link = PostgresConnection(url)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="leases")

    async def begin(self, node: str) -> None:
        await self._ask("DELETE FROM nodes WHERE expires < now()", [])
        await self._ask(f"INSERT INTO nodes VALUES (%s, {_UNTIL})", [node, self.seconds])

    async def renew(self, node: str) -> set[str]:
        """The nodes that are live. One whose lease has run out never is again."""
        query = (
            f"WITH renewed AS (UPDATE nodes SET expires = {_UNTIL}"
            f" WHERE id = %s AND expires > now()) {_LIVE}"
        )
        return set(await self._ask(query, [self.seconds, node]))

    async def end(self, node: str) -> None:
        await self._ask("DELETE FROM nodes WHERE id = %s", [node])

    async def claim(self, code: str, node: str) -> str | None:
        """The table's owner, which is `node` unless a live one has it. None: no such table."""
        # Naming the owner that was seen keeps it from a rival that began after this query did.
        await self._ask(
            "UPDATE tables SET owner = %s WHERE code = %s AND (owner IS NULL OR owner = ("
            f"SELECT owner FROM tables WHERE code = %s AND owner NOT IN ({_LIVE})))",
            [node, code, code],
        )
        owners = await self._ask("SELECT coalesce(owner, '') FROM tables WHERE code = %s", [code])
        return owners[0] if owners else None

    async def release(self, codes: list[str], node: str) -> None:
        query = "UPDATE tables SET owner = NULL WHERE code = ANY (%s) AND owner = %s"
        await self._ask(query, [codes, node])

    def close(self) -> None:
        self._thread.submit(self._link.close)
        self._thread.shutdown(wait=False)

    async def _ask(self, query: str, values: Sequence[Any]) -> list[Any]:
        """The first column of the answer."""

        def ask() -> list[Any]:
            with self._link.using() as connection:
                rows = connection.execute(query.encode(), values)
                return [row[0] for row in rows] if rows.description else []

        try:
            async with asyncio.timeout(self.seconds * _PATIENCE):
                return await asyncio.get_running_loop().run_in_executor(self._thread, ask)
        except TimeoutError:
            raise Unavailable("store.refusal.database_down") from TimeoutError(
                "It does not answer."
            )
