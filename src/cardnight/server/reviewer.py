"""The one thread that reviews run on, a move at a time, apart from the bots' threads."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from cardnight.protocol.limits import REVIEWS
from cardnight.table.errors import Busy

T = TypeVar("T")


class Reviewer:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="review")
        self.under_way = 0

    @contextmanager
    def place(self) -> Iterator[None]:
        if self.under_way >= REVIEWS:
            raise Busy("review.refusal.too_many_reviews", seconds=5)
        self.under_way += 1
        try:
            yield
        finally:
            self.under_way -= 1

    async def advance(self, work: Iterator[T]) -> T:
        """Reviews take turns, and one that nobody advances costs nothing more."""
        return await asyncio.get_running_loop().run_in_executor(self._pool, next, work)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
