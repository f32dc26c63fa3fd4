"""Runs queries about what stands above one table, on threads that no move waits for.

A query is a function of a `Run`, in SQL that both databases take. It is one transaction, and a
`Refusal` undoes it.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import TypeVar, TypeVarTuple

from cardnight.protocol import limits
from cardnight.store.database import Database, Run
from cardnight.table.errors import Busy

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class SiteStore:
    def __init__(self, database: Database) -> None:
        self._reader = _Worker("site-read", database.snapshot)
        self._writer = _Worker("site-write", database.transaction)

    async def read(self, query: Callable[[Run, *Arguments], T], *arguments: *Arguments) -> T:
        return await self._reader.queue(lambda run: query(run, *arguments))

    async def write(self, query: Callable[[Run, *Arguments], T], *arguments: *Arguments) -> T:
        return await self._writer.queue(lambda run: query(run, *arguments))

    async def write_if(
        self,
        is_due: Callable[[Run, *Arguments], object],
        query: Callable[[Run, *Arguments], T],
        *arguments: *Arguments,
    ) -> T | None:
        """A look for work takes no lock, so an idle site writes nothing."""
        return await self.write(query, *arguments) if await self.read(is_due, *arguments) else None

    def close(self) -> None:
        for worker in self._reader, self._writer:
            worker.thread.shutdown(cancel_futures=True)


class _Worker:
    def __init__(self, name: str, begin: Callable[[], AbstractContextManager[Run]]) -> None:
        self.thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._begin = begin
        self._queued = 0

    async def queue(self, query: Callable[[Run], T]) -> T:
        if self._queued >= limits.SITE_QUERIES:
            raise Busy("limits.refusal.server_busy", seconds=5)
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.thread, self._run, query)
        finally:
            self._queued -= 1

    def _run(self, query: Callable[[Run], T]) -> T:
        with self._begin() as run:
            return query(run)
