"""The threads for work that is too long for the event loop. Each queue has an end."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cardnight.protocol import limits
from cardnight.server.kernel_warmer import KernelWarmer
from cardnight.server.review_queue import ReviewQueue
from cardnight.table.errors import Busy

T = TypeVar("T")

AT_FULL_EFFORT = 2  # searches queued for each thread


class SearchPool:
    """For bots and hints. A search releases the GIL, so the event loop runs on."""

    def __init__(self, effort: float = 1.0) -> None:
        self.warmer = KernelWarmer()
        self.queued = 0
        threads = max(1, (os.cpu_count() or 1) - 1)  # one core is the event loop's
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="search")
        self._capacity = threads * limits.SEARCHES_A_THREAD
        self._full_effort, self._room = effort, threads * AT_FULL_EFFORT

    @property
    def effort(self) -> float:
        """For the next search. A longer queue shares the same work, so the wait stays short."""
        return self._full_effort * min(1, self._room / (self.queued + 1))

    def prepare(self, game: str) -> bool:
        return self.warmer.is_ready(game)

    def start(self, game: str, search: Callable[[], T]) -> asyncio.Future[T] | None:
        """None while the game's kernel is not ready, or the queue is full."""
        if not self.warmer.is_ready(game) or self.queued >= self._capacity:
            return None
        self.queued += 1
        future = asyncio.get_running_loop().run_in_executor(self._pool, search)
        future.add_done_callback(self._on_done)
        return future

    def close(self) -> None:
        self.warmer.close()
        self._pool.shutdown(cancel_futures=True)

    def _on_done(self, _: object) -> None:
        self.queued -= 1


class BoundedWorker:
    """One thread: its work holds the GIL, so a second would only take more from the tables."""

    def __init__(self, name: str) -> None:
        self.queued = 0
        self._pool = ThreadPoolExecutor(1, thread_name_prefix=name)

    async def run(self, job: Callable[[], T]) -> T:
        """For the server's own work, which is never refused."""
        return await asyncio.get_running_loop().run_in_executor(self._pool, job)

    async def queue(self, job: Callable[[], T]) -> T:
        if self.queued >= limits.BACKGROUND_JOBS:
            raise Busy("limits.refusal.server_busy", seconds=5)
        self.queued += 1
        try:
            return await self.run(job)
        finally:
            self.queued -= 1

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class Workers:
    def __init__(self, effort: float = 1.0) -> None:
        self.searches = SearchPool(effort)
        self.analysis = BoundedWorker("analysis")  # its long jobs take turns, a move at a time
        self.background = BoundedWorker("background")
        self.reviews = ReviewQueue(self.analysis.run, self.searches.warmer)

    def close(self) -> None:
        for worker in self.reviews, self.analysis, self.background, self.searches:
            worker.close()
