"""A table in memory, with all who are at it. It stores a change before it takes it on."""

from typing import Protocol

from cardnight.server.audience import Audience
from cardnight.server.pondering import Pondering
from cardnight.server.thinkers import Thinkers
from cardnight.table.errors import Unavailable
from cardnight.table.floor import Floor
from cardnight.table.table import Table
from cardnight.table.timing import Timing


class Saver(Protocol):
    async def save(self, before: Table, after: Table) -> None: ...


class LiveTable:
    def __init__(self, table: Table, store: Saver, timing: Timing, thinkers: Thinkers) -> None:
        self.table = table
        self.floor = Floor(timing)
        self.audience = Audience()
        self.pondering = Pondering(thinkers)
        self._store = store

    async def become(self, table: Table) -> None:
        if table is self.table:
            return
        try:
            await self._store.save(self.table, table)
        except Unavailable as failure:
            self.floor.trouble = failure.phrase
            raise
        self.table, self.floor.trouble = table, None
