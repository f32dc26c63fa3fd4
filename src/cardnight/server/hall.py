"""All the tables of one server. Each is in memory from when it is asked for until it falls idle."""

import asyncio
import re
import time
from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from cardnight.core.phrases import quoted
from cardnight.protocol.from_client import Pong, Question
from cardnight.protocol.requests import NewTable
from cardnight.server.audience import Guest
from cardnight.server.keeping import keep_tidy
from cardnight.server.reviewer import Reviewer
from cardnight.server.room import Room
from cardnight.server.thinkers import Thinkers
from cardnight.store.store import Store
from cardnight.table.deal import Deal
from cardnight.table.errors import NoSuchTable, NotNow, Unavailable
from cardnight.table.requesting import Request
from cardnight.table.table import Table
from cardnight.table.terms import new_table
from cardnight.table.timing import Timing
from cardnight.table.tokens import Key, new_code, read_code

_COUNT = re.compile("[0-9]{1,9}")


class Door(Protocol):
    """The way to a table, wherever it is."""

    def enter(self, guest: Guest) -> None: ...

    def leave(self, guest: Guest) -> None: ...

    def hear(self, guest: Guest, message: Question | Pong) -> None: ...

    async def request(self, key: Key | None, request: Request) -> object: ...


class Hall:
    def __init__(self, store: Store, timing: Timing, effort: float = 1.0) -> None:
        self.thinkers = Thinkers(effort)
        self.reviewer = Reviewer()
        self.keep_days: int | None = None  # before an unused table is deleted
        self._store = store
        self._timing = timing
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._chores: list[asyncio.Task[None]] = []

    @property
    def trouble(self) -> Unavailable | None:
        """Why no move can be made just now."""
        return self._store.failure

    @property
    def tables_in_memory(self) -> int:
        return len(self._rooms)

    def time_writes(self, observe: Callable[[float], None]) -> None:
        self._store.on_written = observe

    async def open(self) -> None:
        tidying = keep_tidy(self._store, self.keep_days, lambda: [*self._rooms, *self._loading])
        self._chores = [asyncio.create_task(self._sweep()), asyncio.create_task(tidying)]

    async def open_table(self, wanted: NewTable, maker: Key) -> str:
        return await self.add_table(new_table(new_code(), wanted, maker))

    async def add_table(self, table: Table) -> str:
        """Its code, which is another if its own was taken."""
        while not await self._store.add(table):
            table = replace(table, code=new_code())
        return table.code

    async def room(self, typed_code: str) -> Door:
        code = read_code(typed_code)
        while code not in self._rooms:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code, typed_code))
            await asyncio.shield(self._loading[code])
        return self._rooms[code]

    async def finished_deal(self, typed_code: str, number: str | None) -> Deal:
        """By default, the last."""
        table = await self._store.load(read_code(typed_code))
        if table is None:
            raise no_such_table(typed_code)
        latest = table.deal
        last = latest.origin.number - (latest.game.result is None) if latest else 0
        if not last:
            raise NotNow("table.refusal.no_record")
        wanted = last if number is None else int(number) if _COUNT.fullmatch(number) else 0
        if not 1 <= wanted <= last:
            raise NotNow("table.refusal.no_such_deal", given=quoted(number), last=last)
        if latest and latest.origin.number == wanted:
            return latest
        stored = await self._store.load(table.code, wanted)
        if stored is None or stored.deal is None:
            raise NotNow("table.refusal.no_record")
        return stored.deal

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*(room.close() for room in self._rooms.values()))
        self.reviewer.close()
        self.thinkers.close()

    async def _load(self, code: str, typed_code: str) -> None:
        try:
            if table := await self._store.load(code):
                await self._store.touch([code])
        finally:
            del self._loading[code]
        if table is None:
            raise no_such_table(typed_code)
        self._rooms[code] = Room(table, self._store, self._timing, self.thinkers)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self._timing.idle_after / 4)
            await self._put_away_idle_rooms()
            await self._store.recover()

    async def _put_away_idle_rooms(self) -> list[str]:
        long_ago = time.monotonic() - self._timing.idle_after
        codes = [
            code
            for code, room in self._rooms.items()
            if room.is_idle_since(long_ago) and not self._is_wanted(code)
        ]
        for code in codes:
            self._rooms.pop(code).stop()
        return codes

    def _is_wanted(self, code: str) -> bool:
        return False


def no_such_table(typed_code: str) -> NoSuchTable:
    return NoSuchTable("table.refusal.no_such_table", given=quoted(typed_code))
