"""Everyone connected to a table, and what each was last sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol, Self

from msgspec import Struct

from cardnight.protocol.codec import Frame
from cardnight.protocol.from_client import Hello
from cardnight.protocol.from_server import TableInfo
from cardnight.table.messages import (
    InfoSource,
    Viewpoint,
    info_source,
    personalise,
    table_info,
    view_updates,
)
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.session import TableSession
from cardnight.table.table import Table
from cardnight.table.tokens import Key, key_of


class Link(Protocol):
    """The way to one client. Neither call waits."""

    def send(self, frame: Frame) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(eq=False, slots=True)
class Client:
    link: Link
    peer: Peer
    info_sent: TableInfo | None = None
    view_sent: Viewpoint | None = None
    turned_away: bool = False

    @classmethod
    def from_hello(cls, link: Link, hello: Hello) -> Self:
        key = key_of(hello.token) if hello.token else None
        return cls(link, Peer(key, hello.screen, hello.narrate))

    @property
    def key(self) -> Key | None:
        return self.peer.key

    def send(self, message: Struct) -> None:
        self.link.send(Frame.of(message))


class Clients:
    def __init__(self) -> None:
        self._clients: list[Client] = []
        self._source_sent: InfoSource | None = None  # to all of them

    def __iter__(self) -> Iterator[Client]:
        return iter(self._clients)

    def __len__(self) -> int:
        return len(self._clients)

    def add(self, client: Client) -> None:
        self._clients.append(client)
        self._source_sent = None

    def remove(self, client: Client) -> None:
        self._clients.remove(client)

    def broadcast(self, message: Struct) -> None:
        frame = Frame.of(message)
        for client in self._clients:
            client.link.send(frame)

    def send_to(self, key: Key, message: Struct) -> None:
        for client in self._clients:
            if client.key == key:
                client.send(message)

    def send_updates(self, table: Table, session: TableSession, now: float) -> None:
        """Send each client whatever it has not seen. What several share is encoded once."""
        if self._clients:
            self.send_info(table, session)
            self._send_views(table, session, now)

    def send_info(self, table: Table, session: TableSession) -> None:
        if (source := info_source(table, session)) == self._source_sent:
            return
        self._source_sent, shared = source, table_info(source)
        frames: dict[Key | None, Frame] = {}
        for client in self._clients:
            info = personalise(shared, source, client.key)
            if info != client.info_sent:
                client.info_sent = info
                if client.key not in frames:
                    frames[client.key] = Frame.of(info)
                client.link.send(frames[client.key])

    def _send_views(self, table: Table, session: TableSession, now: float) -> None:
        if (deal := table.deal) is None or table.phase == "lobby":
            return
        clock, number, seq = session.clock, deal.origin.number, deal.seq
        opens_in, turn_ends_at = (clock.opens_at - now, clock.turn_ends_at) if clock else (0, None)
        paused, sealed = clock is not None and clock.paused, table.is_sealed
        owed: dict[tuple[Viewpoint, float], list[Client]] = {}
        for client in self._clients:
            seat, narrated = table.seat_of(client.key), client.peer.wants_narration
            if sealed and seat is None:
                continue
            countdown = session.countdown_left(table, client.peer, now)
            viewpoint = Viewpoint(
                number, seq, seat, countdown is not None, turn_ends_at, narrated, paused, sealed
            )
            if viewpoint != client.view_sent:
                client.view_sent = viewpoint
                wanted = viewpoint, opens_in if countdown is None else countdown
                owed.setdefault(wanted, []).append(client)
        if owed:
            updates = view_updates(deal, list(owed), now)
            for clients, frame in zip(owed.values(), map(Frame.of, updates), strict=True):
                for client in clients:
                    client.link.send(frame)
