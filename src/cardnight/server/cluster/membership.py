"""A node under one name: its lease, the tables that it owns, and its end of the relay."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from typing import NoReturn

from cardnight.rooms.room import Room
from cardnight.server.cluster import messages
from cardnight.server.cluster.broker import Broker
from cardnight.server.cluster.relay_host import RelayHost
from cardnight.server.cluster.remote_room import Relay
from cardnight.store.leases import Leases
from cardnight.store.store import Store
from cardnight.table.errors import Unavailable
from cardnight.table.table import Table

RENEWALS_A_LEASE = 5

MakeRoom = Callable[[Table, "Membership"], Room]

log = logging.getLogger(__name__)


class Membership:
    def __init__(
        self, store: Store, leases: Leases, broker_url: str | None, on_end: Callable[[], None]
    ) -> None:
        self.name = secrets.token_hex(8)
        self.rooms: dict[str, Room] = {}
        self.broker = Broker(broker_url, self.name) if broker_url else None
        self.relay_host = RelayHost(self.rooms, self._send)
        self.relay = Relay(self._send)
        self.cause: Unavailable | None = None  # of its end
        self.ended = asyncio.Event()
        self.out_of_reach: set[str] = set()  # live nodes that are not on this one's broker
        self._first_seen: dict[str, float] = {}
        self._store = store
        self._leases = leases
        self._on_end = on_end
        self._sure_until = 0.0
        self._claims: dict[str, asyncio.Task[str | None]] = {}

    async def begin(self) -> None:
        asked = time.perf_counter()
        await self._leases.begin(self.name)
        self._sure_until = asked + self._leases.seconds

    def end(self, cause: Unavailable) -> None:
        """From this moment its rooms tell nobody anything."""
        if self.cause is None:
            self.cause = cause
            self.ended.set()
            self._on_end()

    def check(self) -> None:
        """A node that was paused finds out here, before it answers from what it remembers."""
        if time.perf_counter() > self._sure_until:
            self.end(Unavailable("store.refusal.interrupted"))

    async def claim(self, code: str, make_room: MakeRoom) -> str | None:
        """The table's owner. If that is this node, the table is now among its rooms.

        It goes on if the asker gives up: no other node can reach a table owned without a room.
        """
        if code not in self._claims:
            self._claims[code] = asyncio.create_task(self._claim(code, make_room))
        return await asyncio.shield(self._claims[code])

    async def save(self, before: Table, after: Table) -> None:
        """After a failure nobody knows whether the change was stored, so all is read afresh."""
        if self.cause is None:
            try:
                return await self._store.save(before, after, self.name)
            except Unavailable as failure:
                self.end(failure)
        raise Unavailable("store.refusal.interrupted")

    async def keep_lease(
        self, peers: Callable[[], set[str]], on_gone: Callable[[set[str]], None]
    ) -> NoReturn:
        while True:
            await asyncio.sleep(self._leases.seconds / RENEWALS_A_LEASE)
            asked, known = time.perf_counter(), peers() | self.relay_host.nodes
            live = await self._leases.renew(self.name)
            if self.name not in live:
                raise Unavailable("store.refusal.interrupted")
            self._sure_until = asked + self._leases.seconds
            if self.broker:
                self._meet(self.broker, live, asked)
            if gone := known - (live - self.out_of_reach):
                self.relay_host.drop_clients_of(gone)
                on_gone(gone)

    def receive(self, node: str, message: messages.RelayMessage) -> None:
        self.check()
        if self.cause:
            return
        if isinstance(message, messages.ToOwner):
            self.relay_host.receive(node, message)
        else:
            self.relay.receive(message)

    def _meet(self, broker: Broker, live: set[str], asked: float) -> None:
        """Nodes greet each other. One that outlasts a whole lease unheard is on another broker."""
        for node in live - self._first_seen.keys():
            broker.greet(node)
        broker.heard -= self._first_seen.keys() - live
        self._first_seen = {node: self._first_seen.get(node, time.perf_counter()) for node in live}
        long_ago = asked - self._leases.seconds
        unheard = {node for node in live - broker.heard if self._first_seen[node] < long_ago}
        if unheard - self.out_of_reach:
            log.error(
                "Another node uses this database, but cannot be heard through this Redis."
                " Give every node the same --broker, and the same release."
            )
        self.out_of_reach = unheard

    async def _claim(self, code: str, make_room: MakeRoom) -> str | None:
        owner: str | None = ""
        try:
            while owner == "":  # released between two queries
                owner = await self._leases.claim(code, self.name)
            if owner == self.name:
                await self._open(code, make_room)
        except Unavailable as failure:
            if failure.code == "database_down":
                self.end(failure)
            raise
        finally:
            del self._claims[code]
        return owner

    async def _open(self, code: str, make_room: MakeRoom) -> None:
        try:
            await self._store.touch([code])
            table = await self._store.load(code)
        except Exception:
            await self._leases.release([code], self.name)
            raise
        if table and self.cause is None:
            self.rooms[code] = make_room(table, self)

    def _send(self, node: str, message: messages.RelayMessage) -> None:
        if self.broker and (self.cause is None or isinstance(message, messages.NotHere)):
            self.broker.send(node, message)
