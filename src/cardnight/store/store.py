"""Loads and saves tables, off the event loop and in batches."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from cardnight.store.rows import UNREADABLE, Change, Database, change_between, table_from
from cardnight.table.errors import Unavailable
from cardnight.table.table import Table

TOUCH_EVERY = 3600  # seconds; a use so soon after the last is not worth a write

T = TypeVar("T")

log = logging.getLogger(__name__)


def is_storable(code: str) -> bool:
    """A driver takes a NUL or half a character in a typed code for a failure of its own."""
    return code.isascii() and code.isalnum()


class Store:
    """Changes that come while one batch is being written make up the next."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self.failure: Unavailable | None = None  # of the last write
        self.on_written: Callable[[float], None] | None = None  # given the seconds it took

    async def load(self, code: str, deal: int | None = None) -> Table | None:
        """With its latest deal, or else with the one of that number."""
        return await self._run(lambda: self._load(code, deal)) if is_storable(code) else None

    async def add(self, table: Table) -> bool:
        """False if its code is taken."""
        return await self._write(change_between(None, table))

    async def save(self, before: Table, after: Table, owner: str | None = None) -> None:
        if not await self._write(change_between(before, after)._replace(owner=owner)):
            raise Unavailable("store.refusal.interrupted")

    async def touch(self, codes: list[str]) -> None:
        """Note that these tables are in use. A table still opens if that cannot be written."""
        if codes := list(filter(is_storable, codes)):
            with suppress(Unavailable):
                await self._run(lambda: self._database.touch(codes, int(time.time()) - TOUCH_EVERY))

    async def delete_old(self, before: int, most: int, in_use: list[str]) -> int:
        spared = list(filter(is_storable, in_use))
        return await self._run(lambda: self._database.delete_old(before, most, spared))

    async def recover(self) -> None:
        """Clear a failure that is over. No write may come to do so: a proxy shuns a sick server."""
        if failure := self.failure:
            with suppress(Unavailable):
                await self._run(self._database.probe)
                if self.failure is failure:
                    self.failure = None

    async def reconnect(self) -> None:
        await self._run(self._database.reconnect)

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def _run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def _load(self, code: str, deal: int | None) -> Table | None:
        try:
            rows = self._database.read(code, deal)
            return None if rows is None else table_from(code, rows)
        except Unavailable:
            raise
        except UNREADABLE as error:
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
            began = time.perf_counter()
            try:
                outcomes = await loop.run_in_executor(self._thread, self._database.write, changes)
            except Exception as error:
                self._note(error)
                for _, made in batch:
                    made.set_exception(error)
            else:
                self.failure = None
                if self.on_written:
                    self.on_written(time.perf_counter() - began)
                for (_, made), outcome in zip(batch, outcomes, strict=True):
                    made.set_result(outcome)
        self._writer = None

    def _note(self, error: Exception) -> None:
        if isinstance(error, Unavailable):
            if self.failure is None:
                log.error("%s", error)
            self.failure = error
