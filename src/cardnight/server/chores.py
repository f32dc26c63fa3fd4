"""Work that is too long for the event loop. It waits its turn, in a queue that has an end."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.requests import Request

from cardnight.protocol import limits
from cardnight.table.errors import Busy

T = TypeVar("T")


class Chores:
    def __init__(self) -> None:
        # Chores hold the GIL, so a second thread would only take more of it from the tables.
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="chores")
        self.queued = 0

    async def do(self, chore: Callable[[], T]) -> T:
        if self.queued >= limits.CHORES:
            raise Busy("limits.refusal.server_busy", seconds=5)
        self.queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, chore)
        finally:
            self.queued -= 1


def chores_of(request: Request) -> Chores:
    chores: Chores = request.app.state.chores
    return chores
