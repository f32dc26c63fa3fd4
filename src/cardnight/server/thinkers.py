"""The threads that searches run on. A search releases the GIL, so the event loop runs on."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cardnight.bots.levels import BuiltInBot, new_bot
from cardnight.bots.warming import Warmer
from cardnight.games import GAMES
from cardnight.protocol.limits import SEARCHES_A_THREAD
from cardnight.table.table import Table

T = TypeVar("T")


class Thinkers:
    def __init__(self, effort: float = 1.0) -> None:
        self.effort = effort
        self.warmer = Warmer()
        threads = max(1, (os.cpu_count() or 1) - 1)  # one core is the event loop's
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="search")
        self._room = threads * SEARCHES_A_THREAD
        self.queued = 0

    def warm_up(self) -> None:
        """Otherwise a game's search is made ready when it is first wanted."""
        for kind in GAMES.values():
            if not kind.real_time:
                self.warmer.is_ready(kind.name)

    def bot_at(self, table: Table, level: str) -> BuiltInBot:
        """In a match, it plays for the score."""
        bot = new_bot(level, effort=self.effort)
        bot.for_points = table.party.house.target is not None
        return bot

    def start(self, game: str, search: Callable[[], T]) -> asyncio.Future[T] | None:
        """None while the game's kernel is not ready, or the queue is full: do without."""
        if not self.warmer.is_ready(game) or self.queued >= self._room:
            return None
        self.queued += 1
        future = asyncio.get_running_loop().run_in_executor(self._pool, search)
        future.add_done_callback(self._make_room)
        return future

    def close(self) -> None:
        self.warmer.close()
        self._pool.shutdown(cancel_futures=True)

    def _make_room(self, _: object) -> None:
        self.queued -= 1
