"""A table of bots in this process. It opens no port, and keeps nothing."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from cardnight.bots import levels
from cardnight.client.connection import Connection
from cardnight.client.transport import Socket
from cardnight.core.errors import Refusal
from cardnight.core.phrases import phrase
from cardnight.protocol.codec import Frame, encode, read_body
from cardnight.protocol.from_client import Start
from cardnight.protocol.from_server import Refused
from cardnight.protocol.requests import Contribute, NewTable, SeatTaken, TakeSeat
from cardnight.rooms.local_socket import LocalSocket
from cardnight.rooms.registry import MemoryStore, RoomRegistry
from cardnight.rooms.room import RoomHandle
from cardnight.server.kernel_warmer import KernelWarmer
from cardnight.server.workers import SearchPool
from cardnight.table.clock import Timing
from cardnight.table.table import new_table
from cardnight.table.tokens import key_of, new_code, new_token


@asynccontextmanager
async def local_table(
    wanted: NewTable, level: str, name: str | None, timing: Timing
) -> AsyncIterator[Connection]:
    """A connection to the first seat of a table that has just dealt."""
    with closing(SearchPool()) as searches:
        rooms, host = RoomRegistry(MemoryStore(), timing, searches), key_of(new_token())
        table = new_table(new_code(), wanted, host)
        code, kind = await rooms.add_table(table), table.party.config.kind
        try:
            room = await rooms.room(code)
            seat = await room.request(host, TakeSeat(name))
            assert isinstance(seat, SeatTaken)
            for _ in range(table.party.config.players - 1):
                await room.request(host, TakeSeat(bot=level))
            if levels.searches(level, kind):
                await _wait_for_search(searches.warmer, kind.name)
            await room.request(host, Start(0))
            yield Connection(
                f"localhost/t/{code}",
                seat.token,
                transport=_InProcess(room, rooms, code),
                screen=kind.real_time,
            )
        finally:
            await rooms.close()


async def _wait_for_search(warmer: KernelWarmer, game: str) -> None:
    """Until it is ready a weaker bot would play. If it fails, the warmer's log says so."""
    print(phrase("terminal.loading_strong"), file=sys.stderr)
    await asyncio.to_thread(warmer.wait_for, game)


class _InProcess:
    """A `Transport` to one room. Its one post is a contribution, and its one get a record."""

    def __init__(self, room: RoomHandle, rooms: RoomRegistry, code: str) -> None:
        self._room, self._rooms, self._code = room, rooms, code

    async def post(self, url: str, body: str, token: str | None) -> tuple[int, bytes]:
        key = key_of(token) if token else None
        try:
            await self._room.request(key, read_body(body.encode(), Contribute))
        except Refusal as refusal:
            return _refused(refusal)
        return 200, b"{}"

    async def get(self, url: str, token: str | None) -> tuple[int, bytes]:
        try:
            _, deal = await self._rooms.finished_deal(self._code)
        except Refusal as refusal:
            return _refused(refusal)
        return 200, deal.record().to_toml().encode()

    @asynccontextmanager
    async def open(self, url: str) -> AsyncIterator[Socket]:
        socket = _Socket(self._room)
        try:
            yield socket
        finally:
            socket.local.close()


class _Link:
    def __init__(self) -> None:
        self.frames: asyncio.Queue[str] = asyncio.Queue()

    def send(self, frame: Frame) -> None:
        self.frames.put_nowait(frame.text)

    def close(self, code: int) -> None:
        """The room closes only as the program ends."""


class _Socket:
    def __init__(self, room: RoomHandle) -> None:
        self._link = _Link()
        self.local = LocalSocket(room, self._link)

    async def send(self, frame: str) -> None:
        self.local.receive(frame)

    async def recv(self) -> str:
        return await self._link.frames.get()


def _refused(refusal: Refusal) -> tuple[int, bytes]:
    return 409, encode(Refused.because(refusal)).encode()
