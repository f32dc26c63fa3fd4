"""All the rooms of one process. Each is in memory from when it is asked for until it falls idle."""

import asyncio
import re
import time
from itertools import islice
from typing import Protocol

from msgspec.structs import replace

from cardnight.core.phrases import quoted
from cardnight.rooms.bots import Searches
from cardnight.rooms.live_table import Saver
from cardnight.rooms.room import Room, RoomHandle
from cardnight.table.clock import Timing
from cardnight.table.deal import Deal
from cardnight.table.errors import NoSuchTable, NotNow, Unavailable
from cardnight.table.table import Table
from cardnight.table.tokens import could_be_code, new_code, read_code

EVICTED_AT_ONCE = 25  # since freeing many would stop the other tables

_COUNT = re.compile("[0-9]{1,9}")


class TableStore(Saver, Protocol):
    @property
    def trouble(self) -> Unavailable | None:
        """Why nothing can be stored just now."""

    async def add(self, table: Table) -> bool:
        """False if its code is taken."""

    async def load(self, code: str, deal: int | None = None) -> Table | None:
        """With its latest deal, or else with the one of that number."""

    async def touch(self, codes: list[str]) -> None:
        """Note that these tables are in use."""


class MemoryStore:
    """A `TableStore` for tables that end with the process."""

    trouble: Unavailable | None = None

    def __init__(self) -> None:
        self._tables: dict[tuple[str, int | None], Table] = {}

    async def add(self, table: Table) -> bool:
        return self._tables.setdefault((table.code, None), table) is table

    async def load(self, code: str, deal: int | None = None) -> Table | None:
        return self._tables.get((code, deal))

    async def save(self, before: Table, after: Table) -> None:
        self._tables[after.code, None] = after
        if after.deal:
            self._tables[after.code, after.deal.origin.number] = after

    async def touch(self, codes: list[str]) -> None:
        """Nothing expires here."""


class RoomRegistry:
    def __init__(self, store: TableStore, timing: Timing, searches: Searches) -> None:
        self.timing = timing
        self._store = store
        self._searches = searches
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._sweeper: asyncio.Task[None] | None = None

    @property
    def trouble(self) -> Unavailable | None:
        """Why no move can be made just now."""
        return self._store.trouble

    @property
    def tables_in_memory(self) -> int:
        return len(self._rooms)

    def codes_in_use(self) -> list[str]:
        return [*self._rooms, *self._loading]

    def show_trouble(self) -> None:
        """Bring every table's notice up to date, even if it is idle or waits for a write."""
        trouble = self._store.trouble
        for room in self._rooms.values():
            room.show_trouble(trouble.phrase if trouble else None)

    async def open(self) -> None:
        self._sweeper = asyncio.create_task(self._sweep())

    async def close(self) -> None:
        if self._sweeper:
            self._sweeper.cancel()
        await asyncio.gather(*(room.close() for room in self._rooms.values()))

    async def add_table(self, table: Table) -> str:
        """Its code, which is another if its own was taken."""
        while not await self._store.add(table):
            table = replace(table, code=new_code())
        return table.code

    async def room(self, typed_code: str) -> RoomHandle:
        code = require_code(typed_code)
        while code not in self._rooms:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code, typed_code))
            await asyncio.shield(self._loading[code])
        return self._rooms[code]

    async def finished_deal(self, typed_code: str, number: str | None = None) -> tuple[Table, Deal]:
        """The table as it stands, and one of its deals: by default, the last."""
        code = require_code(typed_code)
        table = self._rooms[code].table if code in self._rooms else await self._store.load(code)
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
            return table, latest
        stored = await self._store.load(code, wanted)
        if stored is None or stored.deal is None:
            raise NotNow("table.refusal.no_record")
        return table, stored.deal

    async def _load(self, code: str, typed_code: str) -> None:
        try:
            if table := await self._store.load(code):
                await self._store.touch([code])
        finally:
            del self._loading[code]
        if table is None:
            raise no_such_table(typed_code)
        self._rooms[code] = Room(table, self._store, self.timing, self._searches)

    async def _sweep(self) -> None:
        has_more = False
        while True:
            await asyncio.sleep(0.001 if has_more else self.timing.idle_after / 4)
            has_more = len(await self._evict_idle_rooms()) == EVICTED_AT_ONCE

    async def _evict_idle_rooms(self) -> list[str]:
        long_ago = time.perf_counter() - self.timing.idle_after
        idle = (
            code
            for code, room in self._rooms.items()
            if room.is_idle_since(long_ago) and not self._is_wanted(code)
        )
        codes = list(islice(idle, EVICTED_AT_ONCE))
        for code in codes:
            self._rooms.pop(code).stop()
        return codes

    def _is_wanted(self, code: str) -> bool:
        return False


def require_code(typed_code: str) -> str:
    if not could_be_code(code := read_code(typed_code)):
        raise no_such_table(typed_code)
    return code


def no_such_table(typed_code: str) -> NoSuchTable:
    return NoSuchTable("table.refusal.no_such_table", given=quoted(typed_code))
