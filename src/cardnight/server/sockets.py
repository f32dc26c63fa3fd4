"""A table's WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardnight.core.errors import BadArgument, Refusal
from cardnight.protocol import limits
from cardnight.protocol.codec import encode, id_in, read_message
from cardnight.protocol.from_client import Hello, Ping, Pong
from cardnight.protocol.from_server import NO_HELLO, NO_SUCH_TABLE, TOO_SLOW, TRY_AGAIN, Refused
from cardnight.server.audience import Guest
from cardnight.server.hall import Hall
from cardnight.table.errors import NoSuchTable, Unavailable
from cardnight.table.round_trips import Line
from cardnight.table.tokens import key_of

_CLOSE_CODES: dict[type[Refusal], int] = {NoSuchTable: NO_SUCH_TABLE, Unavailable: TRY_AGAIN}


class SocketLink:
    """Queues frames for a socket, so that a slow client never holds up its table."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._close_code: int | None = None
        self._work = asyncio.Event()

    def send(self, frame: str) -> None:
        if len(self._unsent) >= limits.UNSENT_FRAMES:
            self._unsent.clear()
            self.close(TOO_SLOW)
        if self._close_code is None:
            self._unsent.append(frame)
            self._work.set()

    def close(self, code: int) -> None:
        self._close_code = self._close_code or code
        self._work.set()

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
            while self._close_code is None or self._unsent:
                await self._work.wait()
                self._work.clear()
                while self._unsent:
                    await self._socket.send_text(self._unsent.popleft())
            await self._socket.close(self._close_code)


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    link = SocketLink(socket)
    writer = asyncio.create_task(link.write())
    try:
        await _listen(socket, link)
    except Refusal as refusal:
        link.send(encode(Refused.because(refusal)))
        link.close(_CLOSE_CODES.get(type(refusal), NO_HELLO))
        await writer
    except WebSocketDisconnect:
        pass
    finally:
        writer.cancel()


async def _listen(socket: WebSocket, link: SocketLink) -> None:
    hall: Hall = socket.app.state.hall
    hello = await _hello(socket)
    room = await hall.room(socket.path_params["code"])
    guest = Guest(link, Line(key_of(hello.token) if hello.token else None, hello.screen))
    room.enter(guest)
    try:
        while True:
            frame = await _next_frame(socket)
            try:
                message = read_message(frame)
            except Refusal as refusal:
                guest.tell(Refused.because(refusal, id_in(frame)))
                continue
            if isinstance(message, Ping):
                guest.tell(Pong(message.id))
            elif not isinstance(message, Hello):
                room.hear(guest, message)
    finally:
        room.leave(guest)


async def _hello(socket: WebSocket) -> Hello:
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.HELLO_SECONDS):
            message = read_message(await _next_frame(socket))
        if isinstance(message, Hello):
            return message
    raise BadArgument("table.refusal.hello_first", seconds=round(limits.HELLO_SECONDS))


async def _next_frame(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    frame: str | bytes = event.get("text") or event.get("bytes") or ""
    return frame


ROUTES = [WebSocketRoute("/api/tables/{code}/socket", table_socket)]
