"""Runs a table's jobs one at a time, in the order in which they came."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")
Job = Callable[[], Awaitable[None]]


class JobQueue:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._jobs: deque[Job] = deque()
        self._worker: asyncio.Task[None] | None = None

    def post(self, job: Job) -> None:
        self._jobs.append(job)
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())

    async def run(self, job: Callable[[], Awaitable[T]]) -> T:
        """Wait for `job` to have its turn. It runs to its end even if the caller gives up."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        async def reporting() -> None:
            try:
                result = await job()
            except Exception as error:
                if not outcome.done():
                    outcome.set_exception(error)
            else:
                if not outcome.done():
                    outcome.set_result(result)

        self.post(reporting)
        return await outcome

    @property
    def waiting(self) -> int:
        return len(self._jobs)

    @property
    def is_idle(self) -> bool:
        return self._worker is None

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        while self._jobs:
            try:
                await self._jobs.popleft()()
            except Exception as error:
                self._on_error(error)
        self._worker = None
