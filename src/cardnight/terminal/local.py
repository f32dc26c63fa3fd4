"""A table of bots in this process. It opens no port, and keeps nothing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cardnight.client.connection import Connection
from cardnight.client.transport import Socket
from cardnight.core.errors import Refusal
from cardnight.games import kind_named
from cardnight.protocol.actions import Start
from cardnight.protocol.codec import encode, id_in, read_body, read_message
from cardnight.protocol.from_client import Hello, Ping
from cardnight.protocol.from_server import Refused, TableInfo
from cardnight.protocol.requests import Contribute, NewTable, SeatTaken, TakeSeat
from cardnight.server.audience import Guest
from cardnight.server.hall import Door, Hall
from cardnight.store.sqlite import SqliteDatabase
from cardnight.store.store import Store
from cardnight.table.endings import record_of_deal
from cardnight.table.errors import NotNow
from cardnight.table.round_trips import Line
from cardnight.table.timing import Timing
from cardnight.table.tokens import key_of, new_token


@asynccontextmanager
async def local_table(
    wanted: NewTable, level: str, name: str | None, timing: Timing
) -> AsyncIterator[Connection]:
    """A connection to the first seat of a table that has just dealt."""
    with (
        TemporaryDirectory(prefix="cardnight-") as folder,
        closing(Store(SqliteDatabase(Path(folder)))) as store,
    ):
        hall = Hall(store, timing)
        await hall.open()
        try:
            host = key_of(new_token())
            code = await hall.open_table(wanted, host)
            room = await hall.room(code)
            seat, table = await room.request(host, TakeSeat(name)), await room.request(host, None)
            assert isinstance(seat, SeatTaken)
            assert isinstance(table, TableInfo)
            for _ in range(table.players - 1):
                await room.request(host, TakeSeat(bot=level))
            await room.request(host, Start(0))
            yield Connection(
                f"localhost/t/{code}",
                seat.token,
                transport=_InProcess(room, store, code),
                screen=kind_named(wanted.game).real_time,
            )
        finally:
            await hall.close()


class _InProcess:
    """A `Transport` to one room. Its one post is a contribution, and its one get a record."""

    def __init__(self, room: Door, store: Store, code: str) -> None:
        self._room, self._store, self._code = room, store, code

    async def post(self, url: str, body: str, token: str | None) -> tuple[int, bytes]:
        key = key_of(token) if token else None
        try:
            await self._room.request(key, read_body(body.encode(), Contribute))
        except Refusal as refusal:
            return _refused(refusal)
        return 200, b"{}"

    async def get(self, url: str, token: str | None) -> tuple[int, bytes]:
        table = await self._store.load(self._code)
        if not (table and table.deal and table.deal.game.result):
            return _refused(NotNow("table.refusal.no_record"))
        return 200, record_of_deal(table.deal).to_toml().encode()

    @asynccontextmanager
    async def open(self, url: str) -> AsyncIterator[Socket]:
        socket = _Socket(self._room)
        try:
            yield socket
        finally:
            if socket.guest:
                self._room.leave(socket.guest)


class _Link:
    def __init__(self) -> None:
        self.frames: asyncio.Queue[str] = asyncio.Queue()

    def send(self, frame: str) -> None:
        self.frames.put_nowait(frame)

    def close(self, code: int) -> None:
        """The room closes only as the program ends."""


class _Socket:
    def __init__(self, room: Door) -> None:
        self.guest: Guest | None = None
        self._room = room
        self._link = _Link()

    async def send(self, frame: str) -> None:
        try:
            message = read_message(frame)
        except Refusal as refusal:
            self._link.send(encode(Refused.because(refusal, id_in(frame))))
            return
        if isinstance(message, Hello):
            self.guest = Guest(self._link, Line(key_of(message.token or ""), message.screen))
            self._room.enter(self.guest)
        elif self.guest and not isinstance(message, Ping):
            self._room.hear(self.guest, message)

    async def recv(self) -> str:
        return await self._link.frames.get()


def _refused(refusal: Refusal) -> tuple[int, bytes]:
    return 409, encode(Refused.because(refusal)).encode()
