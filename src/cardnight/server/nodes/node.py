"""The hall of a server that shares its tables with others."""

import asyncio
import logging
import time
from collections.abc import Collection
from contextlib import nullcontext, suppress
from functools import partial

from cardnight.server.hall import Door, Hall, no_such_table
from cardnight.server.nodes.desk import Desk
from cardnight.server.nodes.relaying import FarRoom
from cardnight.server.nodes.tenure import Tenure
from cardnight.server.room import Room
from cardnight.store.leases import Leases
from cardnight.store.store import Store, is_storable
from cardnight.table.errors import Unavailable
from cardnight.table.table import Table
from cardnight.table.timing import Timing
from cardnight.table.tokens import read_code

BETWEEN_TENURES = 0.3  # seconds

_LOG_LINES = {
    "interrupted": "This node has lost its lease, so it gives up its tables and begins again.",
    "database_down": "This node cannot use PostgreSQL, and keeps trying.",
    "broker_down": "This node cannot use Redis, and keeps trying.",
}

log = logging.getLogger(__name__)


class Node(Hall):
    def __init__(
        self, store: Store, timing: Timing, leases: Leases, broker: str | None, effort: float = 1.0
    ) -> None:
        super().__init__(store, timing, effort)
        self._leases = leases
        self._broker_url = broker
        self._desks: dict[str, Desk] = {}
        self._tenure: Tenure | None = None
        self._trouble = Unavailable("store.refusal.interrupted")
        self._tried = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None
        self._closing = False

    @property
    def trouble(self) -> Unavailable | None:
        return None if self._tenure else self._trouble

    async def open(self) -> None:
        await super().open()
        self._serving = asyncio.create_task(self._serve())
        await self._tried.wait()

    async def add_table(self, table: Table) -> str:
        if trouble := self.trouble:
            raise Unavailable(trouble.phrase.key)
        return await super().add_table(table)

    async def room(self, typed_code: str) -> Door:
        if not is_storable(code := read_code(typed_code)):
            raise no_such_table(typed_code)
        desk = self._desks.get(code) or Desk(partial(self._find, code), self._check_lease)
        self._desks[code] = desk
        try:
            await desk.open()
        finally:
            if desk.room is None and desk.is_empty and self._desks.get(code) is desk:
                del self._desks[code]
        return desk

    async def close(self) -> None:
        """Finish what is under way, and hand every table over."""
        self._closing = True
        await super().close()
        if self._tenure and self._serving:
            self._tenure.end(Unavailable("store.refusal.interrupted"))
            await self._serving
        elif self._serving:
            self._serving.cancel()
        self._leases.close()

    async def _put_away_idle_rooms(self) -> list[str]:
        tenure, long_ago = self._tenure, time.monotonic() - self._timing.idle_after
        for code, desk in list(self._desks.items()):
            if desk.is_empty and desk.used_at < long_ago:
                del self._desks[code]
        codes = await super()._put_away_idle_rooms()
        if tenure and codes:
            try:
                await self._leases.release(codes, tenure.name)
            except Unavailable as failure:
                tenure.end(failure)
        return codes

    def _is_wanted(self, code: str) -> bool:
        return code in self._desks or bool(self._tenure and self._tenure.hosting.is_answering(code))

    def _check_lease(self) -> None:
        if self._tenure:
            self._tenure.check()

    async def _find(self, code: str, desk: Desk) -> Room | FarRoom:
        if (tenure := self._tenure) is None or self._closing:
            raise Unavailable(self._trouble.phrase.key)
        owner = tenure.name if code in tenure.rooms else await tenure.claim(code, self._room_for)
        if tenure.cause:
            raise Unavailable(tenure.cause.phrase.key)
        if code in tenure.rooms:
            return tenure.rooms[code]
        if owner in (None, tenure.name):
            raise no_such_table(code)
        if tenure.broker is None:
            raise Unavailable("store.refusal.needs_broker")
        return FarRoom(code, str(owner), tenure.relay, desk.lose)

    def _room_for(self, table: Table, tenure: Tenure) -> Room:
        return Room(table, tenure, self._timing, self.thinkers)

    async def _serve(self) -> None:
        while not self._closing:
            tenure = Tenure(self._store, self._leases, self._broker_url, self._lose_everything)
            try:
                async with tenure.broker.connected() if tenure.broker else nullcontext():
                    await self._store.reconnect()
                    await tenure.begin()
                    await self._hold(tenure)
            except Unavailable as failure:
                self._note(failure)
            except Exception:
                log.exception("This node could not take part")
            self._tried.set()
            await asyncio.sleep(0 if self._closing else BETWEEN_TENURES)

    async def _hold(self, tenure: Tenure) -> None:
        duties = [tenure.ended.wait(), tenure.keep_lease(self._owners, self._lose_tables_of)]
        if tenure.broker:
            duties += [tenure.broker.keep_sending(), tenure.broker.keep_receiving(tenure.receive)]
        if self._tried.is_set():
            log.warning("This node serves its tables again.")
        self._tenure, self._rooms = tenure, tenure.rooms
        self._tried.set()
        done, running = await asyncio.wait(
            map(asyncio.create_task, duties), return_when=asyncio.FIRST_COMPLETED
        )
        for error in filter(None, [task.exception() for task in done]):
            if not isinstance(error, Unavailable):
                log.error("The relay failed", exc_info=error)
            tenure.end(
                error if isinstance(error, Unavailable) else Unavailable("table.refusal.fault")
            )
        await _cancel(running)
        with suppress(Unavailable):  # then the others wait for the lease to run out
            await self._leases.end(tenure.name)
            tenure.hosting.send_everyone_away()
            if tenure.broker:
                await tenure.broker.flush()

    def _lose_everything(self) -> None:
        tenure, rooms = self._tenure, self._rooms
        if tenure and tenure.cause:
            self._note(tenure.cause)
        self._tenure, self._rooms = None, {}
        for desk in self._desks.values():
            desk.lose()
        for room in rooms.values():
            room.stop()

    def _note(self, trouble: Unavailable) -> None:
        is_news = self._tenure or trouble.code != self._trouble.code
        if is_news and not self._closing:
            log.error("%s %s", _LOG_LINES.get(trouble.code, trouble), trouble.__cause__ or "")
        self._trouble = trouble

    def _owners(self) -> set[str]:
        return {desk.room.owner for desk in self._desks.values() if isinstance(desk.room, FarRoom)}

    def _lose_tables_of(self, nodes: set[str]) -> None:
        for desk in self._desks.values():
            if isinstance(desk.room, FarRoom) and desk.room.owner in nodes:
                desk.lose()


async def _cancel(tasks: Collection[asyncio.Task[object]]) -> None:
    """Until it takes: Python 3.11's `wait_for`, which Redis's client uses, can swallow one."""
    ended = asyncio.gather(*tasks, return_exceptions=True)
    while not ended.done():
        for task in tasks:
            task.cancel()
        await asyncio.wait([ended], timeout=0.05)
