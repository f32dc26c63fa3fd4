"""All the tables of one server. Each comes into memory when it is first asked for."""

import asyncio
import re

from cardnight.core.phrases import quoted
from cardnight.protocol.requests import NewTable
from cardnight.server.reviewer import Reviewer
from cardnight.server.room import Room
from cardnight.server.thinkers import Thinkers
from cardnight.store.store import Store
from cardnight.table.deal import Deal
from cardnight.table.errors import NoSuchTable, NotNow
from cardnight.table.terms import new_table
from cardnight.table.timing import Timing
from cardnight.table.tokens import Key, new_code, read_code

_COUNT = re.compile("[0-9]{1,9}")


class Hall:
    def __init__(self, store: Store, timing: Timing, effort: float = 1.0) -> None:
        self.thinkers = Thinkers(effort)
        self.reviewer = Reviewer()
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
                self._rooms[code] = Room(table, self._store, self._timing, self.thinkers)
        return self._rooms[code]

    async def finished_deal(self, typed_code: str, number: str | None) -> Deal:
        """By default, the last."""
        table = (await self.room(typed_code)).table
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
        await asyncio.gather(*(room.close() for room in self._rooms.values()))
        self.reviewer.close()
        self.thinkers.close()
