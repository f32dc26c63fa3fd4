"""Loads tables and stores their moves, off the event loop and in batches."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NoReturn, TypeVar

from cardnight.store.database import Database, cause_of
from cardnight.store.rows import UNREADABLE, Change, change_between, table_from
from cardnight.table.errors import Unavailable
from cardnight.table.table import Table

TOUCH_EVERY = 3600  # seconds; a use so soon after the last is not worth a write

T = TypeVar("T")
Batch = list[tuple[Change, asyncio.Future[bool]]]

log = logging.getLogger(__name__)


class Store:
    """Changes that come while one batch is being written make up the next."""

    def __init__(self, database: Database, patience: float = math.inf) -> None:
        self._database = database
        self._patience = patience
        self._busy_since = math.inf
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: Batch = []
        self._writing = False
        self.failure: Unavailable | None = None  # of the last write
        self.on_written: Callable[[float], None] | None = None  # given the seconds it took

    @property
    def trouble(self) -> Unavailable | None:
        """Why nothing can be stored just now."""
        return self._stall() or self.failure

    async def load(self, code: str, deal: int | None = None) -> Table | None:
        """With its latest deal, or else with the one of that number."""
        if not code.isprintable():  # a database fails on NUL or a lone surrogate
            return None
        return await self._run(lambda: self._load(code, deal))

    async def add(self, table: Table) -> bool:
        """False if its code is taken."""
        if stall := self._stall():
            raise stall
        return await self._write(change_between(None, table))

    async def save(self, before: Table, after: Table, owner: str | None = None) -> None:
        change = change_between(before, after)
        if not await self._write(change._replace(owner=owner) if owner else change):
            raise Unavailable("store.refusal.interrupted")

    async def touch(self, codes: list[str]) -> None:
        """Note that these tables are in use. A table still opens if that cannot be written."""
        if codes:
            with suppress(Unavailable):
                await self._run(lambda: self._database.touch(codes, int(time.time()) - TOUCH_EVERY))

    async def delete_old(self, before: int, most: int, in_use: list[str]) -> int:
        return await self._run(lambda: self._database.delete_old(before, most, in_use))

    async def recover(self) -> None:
        """Clear a failure that is over, or else raise it afresh."""
        if failure := self.failure:
            await self._run(self._database.probe)
            if self.failure is failure:
                self.failure = None

    async def keep_recovering(self, every: float) -> NoReturn:
        """No write may come to clear a failure: a proxy shuns a sick server."""
        while True:
            await asyncio.sleep(every)
            with suppress(Unavailable):
                await self.recover()

    async def keep_watch(self, look: Callable[[], None]) -> NoReturn:
        """Log each stall once, and call `look` often enough to pass `trouble` on in good time."""
        was_stalled = False
        while True:
            await asyncio.sleep(self._patience / 4)
            is_stalled = self._stall() is not None
            if is_stalled and not was_stalled:
                log.error("The database has not answered for %g s. Is it locked?", self._patience)
            elif was_stalled and not is_stalled and not self.failure:
                log.warning("The database answers again.")
            was_stalled = is_stalled
            look()

    async def reconnect(self) -> None:
        await asyncio.wrap_future(self._submit(self._database.reconnect))

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def _run(self, job: Callable[[], T]) -> T:
        if stall := self._stall():
            raise stall
        return await asyncio.wrap_future(self._submit(job))

    def _submit(self, job: Callable[[], T]) -> Future[T]:
        def timed() -> T:
            self._busy_since = time.perf_counter()
            try:
                return job()
            finally:
                self._busy_since = math.inf

        return self._thread.submit(timed)

    def _stall(self) -> Unavailable | None:
        """A write that is under way is not refused for this, since it may yet be made."""
        is_stalled = time.perf_counter() - self._busy_since > self._patience
        return Unavailable("store.refusal.database_stalled") if is_stalled else None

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
        """It is written even if the caller gives up."""
        loop = asyncio.get_running_loop()
        made: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((change, made))
        if not self._writing:
            self._writing = True
            loop.call_soon(self._start_batch)
        return await made

    def _start_batch(self) -> None:
        """With callbacks, since a task would cost each move more turns of the event loop."""
        loop, batch, self._waiting = asyncio.get_running_loop(), self._waiting, []
        end = partial(self._end_batch, batch, time.perf_counter())
        written = self._submit(partial(self._database.write, [change for change, _ in batch]))
        written.add_done_callback(partial(loop.call_soon_threadsafe, end))

    def _end_batch(self, batch: Batch, began: float, written: Future[list[bool]]) -> None:
        if error := written.exception():
            self._note(error)
        else:
            self.failure = None
            if self.on_written:
                self.on_written(time.perf_counter() - began)
        for index, (_, made) in enumerate(batch):
            if made.cancelled():
                continue
            if error:
                made.set_exception(error)
            else:
                made.set_result(written.result()[index])
        self._writing = bool(self._waiting)
        if self._writing:
            self._start_batch()

    def _note(self, error: BaseException) -> None:
        if isinstance(error, Unavailable):
            if self.failure is None:
                log.error("%s %s", error, cause_of(error))
            self.failure = error
