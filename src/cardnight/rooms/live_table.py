"""What the parts of a room share: its table, its session and its clients."""

from typing import Protocol

from cardnight.protocol import limits
from cardnight.protocol.from_server import TimedOut
from cardnight.rooms.clients import Client, Clients
from cardnight.table.clock import Timing
from cardnight.table.errors import Busy, Unavailable
from cardnight.table.session import TableSession
from cardnight.table.table import Table


class Saver(Protocol):
    async def save(self, before: Table, after: Table) -> None:
        """Returns once the change is safe, or raises `Unavailable`."""


class LiveTable:
    def __init__(self, table: Table, store: Saver, timing: Timing) -> None:
        self.table = table
        self.session = TableSession(timing)
        self.clients = Clients()
        self._store = store

    async def commit(self, table: Table) -> None:
        """Store a change, and only then take it on."""
        if table is self.table:
            return
        try:
            await self._store.save(self.table, table)
        except Unavailable as failure:
            self.session.trouble = failure.phrase
            raise
        self.table, self.session.trouble = table, None

    def note_timeout(self, seat: int) -> None:
        self.session.missed[seat] += 1
        self.clients.broadcast(TimedOut(seat))

    def knows(self, client: Client) -> bool:
        return client.key is not None and self.session.knows(self.table, client.key)

    def require_space_for(self, newcomer: Client) -> None:
        """Spectators are counted apart, so that they never keep a player out."""
        if not self.knows(newcomer):
            if sum(not self.knows(client) for client in self.clients) >= limits.SPECTATORS:
                raise Busy(
                    "limits.refusal.too_many_spectators", limit=limits.SPECTATORS, seconds=10
                )
        elif sum(client.key == newcomer.key for client in self.clients) >= limits.SOCKETS_A_SEAT:
            raise Busy("limits.refusal.seat_open_too_often", limit=limits.SOCKETS_A_SEAT, seconds=5)
