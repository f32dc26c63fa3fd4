"""The rooms of a server that shares its tables with others."""

import asyncio
import logging
import time
from collections.abc import Collection
from contextlib import nullcontext, suppress
from functools import partial

from cardnight.rooms.bots import Searches
from cardnight.rooms.registry import RoomRegistry, no_such_table, require_code
from cardnight.rooms.room import Room, RoomHandle
from cardnight.server.cluster.membership import Membership
from cardnight.server.cluster.remote_room import RemoteRoom
from cardnight.server.cluster.room_proxy import RoomProxy
from cardnight.store.database import cause_of
from cardnight.store.leases import Leases
from cardnight.store.store import Store
from cardnight.table.clock import Timing
from cardnight.table.errors import Unavailable
from cardnight.table.table import Table

BETWEEN_MEMBERSHIPS = 0.3  # seconds

_LOG_LINES = {
    "interrupted": "This node has lost its lease, so it gives up its tables and begins again.",
    "database_down": "This node cannot use PostgreSQL, and keeps trying.",
    "broker_down": "This node cannot use Redis, and keeps trying.",
}

log = logging.getLogger(__name__)


class Node(RoomRegistry):
    _store: Store

    def __init__(
        self, store: Store, timing: Timing, searches: Searches, leases: Leases, broker: str | None
    ) -> None:
        super().__init__(store, timing, searches)
        self._leases = leases
        self._broker_url = broker
        self._proxies: dict[str, RoomProxy] = {}
        self._membership: Membership | None = None
        self._trouble = Unavailable("store.refusal.interrupted")
        self._logged: set[tuple[str, str | None]] = set()  # the causes of this outage
        self._tried = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None
        self._closing = False

    @property
    def trouble(self) -> Unavailable | None:
        return self._store.trouble if self._membership else self._trouble

    async def open(self) -> None:
        await super().open()
        self._serving = asyncio.create_task(self._serve())
        await self._tried.wait()

    async def add_table(self, table: Table) -> str:
        if self._membership is None:
            raise Unavailable(self._trouble.phrase.key)
        return await super().add_table(table)

    async def room(self, typed_code: str) -> RoomHandle:
        code = require_code(typed_code)
        proxy = self._proxies.get(code) or RoomProxy(partial(self._find, code), self._check_lease)
        self._proxies[code] = proxy
        try:
            await proxy.open()
        finally:
            if proxy.room is None and proxy.is_empty and self._proxies.get(code) is proxy:
                del self._proxies[code]
        return proxy

    async def close(self) -> None:
        """Finish what is under way, and hand every table over."""
        self._closing = True
        await super().close()
        if self._membership and self._serving:
            self._membership.end(Unavailable("store.refusal.interrupted"))
            await self._serving
        elif self._serving:
            self._serving.cancel()
        self._leases.close()

    async def _evict_idle_rooms(self) -> list[str]:
        membership, long_ago = self._membership, time.perf_counter() - self.timing.idle_after
        for code, proxy in list(self._proxies.items()):
            if proxy.is_empty and proxy.used_at < long_ago:
                del self._proxies[code]
        codes = await super()._evict_idle_rooms()
        if membership and codes:
            try:
                await self._leases.release(codes, membership.name)
            except Unavailable as failure:
                membership.end(failure)
        return codes

    def _is_wanted(self, code: str) -> bool:
        return code in self._proxies or bool(
            self._membership and self._membership.relay_host.is_answering(code)
        )

    def _check_lease(self) -> None:
        if self._membership:
            self._membership.check()

    async def _find(self, code: str, proxy: RoomProxy) -> Room | RemoteRoom:
        if (membership := self._membership) is None or self._closing:
            raise Unavailable(self._trouble.phrase.key)
        owner = (
            membership.name
            if code in membership.rooms
            else await membership.claim(code, self._room_for)
        )
        if membership.cause:
            raise Unavailable(membership.cause.phrase.key)
        if code in membership.rooms:
            return membership.rooms[code]
        if owner in (None, membership.name):
            raise no_such_table(code)
        if membership.broker is None:
            raise Unavailable("store.refusal.needs_broker")
        if owner in membership.out_of_reach:
            raise Unavailable("store.refusal.broker_down")
        return RemoteRoom(code, str(owner), membership.relay, proxy.lose)

    def _room_for(self, table: Table, membership: Membership) -> Room:
        return Room(table, membership, self.timing, self._searches)

    async def _serve(self) -> None:
        while not self._closing:
            membership = Membership(
                self._store, self._leases, self._broker_url, self._lose_everything
            )
            try:
                async with membership.broker.connected() if membership.broker else nullcontext():
                    await self._store.reconnect()
                    await self._store.recover()  # a lease is no use while writes fail
                    await membership.begin()
                    await self._hold(membership)
            except Unavailable as failure:
                self._note(failure)
            except Exception:
                log.exception("This node could not take part")
            self._tried.set()
            await asyncio.sleep(0 if self._closing else BETWEEN_MEMBERSHIPS)

    async def _hold(self, membership: Membership) -> None:
        duties = [
            membership.ended.wait(),
            membership.keep_lease(self._owners, self._lose_tables_of),
        ]
        if membership.broker:
            duties += [
                membership.broker.keep_pulsing(),
                membership.broker.keep_sending(),
                membership.broker.keep_receiving(membership.receive),
            ]
        if self._tried.is_set():
            log.warning("This node serves its tables again.")
        self._logged.clear()
        self._membership, self._rooms = membership, membership.rooms
        self._tried.set()
        done, running = await asyncio.wait(
            map(asyncio.create_task, duties), return_when=asyncio.FIRST_COMPLETED
        )
        for error in filter(None, [task.exception() for task in done]):
            if not isinstance(error, Unavailable):
                log.error("The relay failed", exc_info=error)
            membership.end(
                error if isinstance(error, Unavailable) else Unavailable("table.refusal.fault")
            )
        await _cancel(running)
        with suppress(Unavailable):  # then the others wait for the lease to run out
            await self._leases.end(membership.name)
            membership.relay_host.send_everyone_away()
            if membership.broker:
                await membership.broker.flush()

    def _lose_everything(self) -> None:
        membership, rooms = self._membership, self._rooms
        if membership and membership.cause:
            self._note(membership.cause)
        self._membership, self._rooms = None, {}
        for proxy in self._proxies.values():
            proxy.lose()
        for room in rooms.values():
            room.stop()

    def _note(self, trouble: Unavailable) -> None:
        cause = trouble.code, getattr(trouble.__cause__, "sqlstate", None)
        is_logged = cause in self._logged or trouble is self._store.failure  # which logs its own
        if not is_logged and not self._closing:
            log.error("%s %s", _LOG_LINES.get(trouble.code, trouble), cause_of(trouble))
        self._logged.add(cause)
        self._trouble = trouble

    def _owners(self) -> set[str]:
        return {
            proxy.room.owner
            for proxy in self._proxies.values()
            if isinstance(proxy.room, RemoteRoom)
        }

    def _lose_tables_of(self, nodes: set[str]) -> None:
        for proxy in self._proxies.values():
            if isinstance(proxy.room, RemoteRoom) and proxy.room.owner in nodes:
                proxy.lose()


async def _cancel(tasks: Collection[asyncio.Task[object]]) -> None:
    """Until it takes: Python 3.11's `wait_for`, which Redis's client uses, can swallow one."""
    ended = asyncio.gather(*tasks, return_exceptions=True)
    while not ended.done():
        for task in tasks:
            task.cancel()
        await asyncio.wait([ended], timeout=0.05)
