"""All the tables of one server. Each comes into memory when it is first asked for."""

import asyncio

from cardnight.core.phrases import quoted
from cardnight.protocol.requests import NewTable
from cardnight.server.room import Room
from cardnight.store.store import Store
from cardnight.table.errors import NoSuchTable
from cardnight.table.terms import new_table
from cardnight.table.timing import Timing
from cardnight.table.tokens import Key, new_code, read_code


class Hall:
    def __init__(self, store: Store, timing: Timing) -> None:
        self._store = store
        self._timing = timing
        self._rooms: dict[str, Room] = {}

    async def open_table(self, wanted: NewTable, maker: Key) -> str:
        while not await self._store.add(table := new_table(new_code(), wanted, maker)):
            pass
        return table.code

    async def room(self, typed_code: str) -> Room:
        code = read_code(typed_code)
        if code not in self._rooms:
            table = await self._store.load(code)
            if table is None:
                raise NoSuchTable("table.refusal.no_such_table", given=quoted(typed_code))
            if code not in self._rooms:  # another request may have loaded it meanwhile
                self._rooms[code] = Room(table, self._store, self._timing)
        return self._rooms[code]

    async def close(self) -> None:
        await asyncio.gather(*(room.close() for room in self._rooms.values()))
