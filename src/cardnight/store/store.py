"""Loads and saves tables, off the event loop and in batches."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from cardnight.store.rows import Change, Database, change_between, table_from
from cardnight.table.errors import Unavailable
from cardnight.table.table import Table

log = logging.getLogger(__name__)


class Store:
    """Changes that come while one batch is being written make up the next."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self.failure: Unavailable | None = None  # of the last write

    async def load(self, code: str, deal: int | None = None) -> Table | None:
        """With its latest deal, or else with the one of that number."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._load, code, deal)

    async def add(self, table: Table) -> bool:
        """False if its code is taken."""
        return await self._write(change_between(None, table))

    async def save(self, before: Table, after: Table, owner: str | None = None) -> None:
        if not await self._write(change_between(before, after)._replace(owner=owner)):
            raise Unavailable("store.refusal.interrupted")

    async def reconnect(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._database.reconnect)

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    def _load(self, code: str, deal: int | None) -> Table | None:
        try:
            rows = self._database.read(code, deal)
            return None if rows is None else table_from(code, rows)
        except Unavailable:
            raise
        except (ValueError, KeyError) as error:
            log.error("A stored table cannot be replayed: %s", error)
            raise Unavailable("store.refusal.table_damaged") from None

    async def _write(self, change: Change) -> bool:
        made: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, made))
        self._writer = self._writer or asyncio.create_task(self._write_batches())
        return await asyncio.shield(made)

    async def _write_batches(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            try:
                outcomes = await loop.run_in_executor(self._thread, self._database.write, changes)
            except Exception as error:
                self._note(error)
                for _, made in batch:
                    made.set_exception(error)
            else:
                self.failure = None
                for (_, made), outcome in zip(batch, outcomes, strict=True):
                    made.set_result(outcome)
        self._writer = None

    def _note(self, error: Exception) -> None:
        if isinstance(error, Unavailable):
            if self.failure is None:
                log.error("%s", error)
            self.failure = error
