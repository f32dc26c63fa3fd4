"""A table's WebSocket."""

import asyncio
from contextlib import nullcontext, suppress
from functools import partial

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardnight.core.errors import BadArgument, Refusal
from cardnight.protocol import limits
from cardnight.protocol.codec import id_in, read_message
from cardnight.protocol.from_client import Hello, MakeMove, Ping, Pong
from cardnight.protocol.from_server import NO_HELLO, NO_SUCH_TABLE, TOO_MANY, TRY_AGAIN, Refused
from cardnight.rooms.clients import Client
from cardnight.rooms.room import RoomHandle
from cardnight.server.metrics import Metrics, SocketMeter
from cardnight.server.rate_limits import address_of, count_request, rate_limits_of
from cardnight.server.routes.table_lookup import find_room
from cardnight.server.transport.protocols import protocol_of
from cardnight.server.transport.socket_link import ReadThrottle, SocketLink
from cardnight.table.errors import Busy, NoSuchTable, Unavailable

_CLOSE_CODES: dict[type[Refusal], int] = {
    Busy: TOO_MANY,
    NoSuchTable: NO_SUCH_TABLE,
    Unavailable: TRY_AGAIN,
}


async def table_socket(socket: WebSocket) -> None:
    metrics: Metrics | None = socket.app.state.metrics
    with metrics.sockets.track_inprogress() if metrics else nullcontext():
        await socket.accept()
        await _serve(socket, SocketMeter(metrics) if metrics else None)


async def _serve(socket: WebSocket, meter: SocketMeter | None) -> None:
    rate_limits = rate_limits_of(socket)
    link = SocketLink(protocol_of(socket.scope), ReadThrottle(rate_limits.messages()), meter)
    with suppress(WebSocketDisconnect):
        try:
            count_request(socket)
            with rate_limits.socket(address_of(socket)):
                await _listen(socket, link)
        except Refusal as refusal:
            link.refuse(refusal, _CLOSE_CODES.get(type(refusal), NO_HELLO))
        assert link.close_code is not None
        with suppress(TimeoutError, RuntimeError):  # it does not read, or has gone
            async with asyncio.timeout(limits.UNREAD_SECONDS):
                await socket.close(link.close_code)


async def _listen(socket: WebSocket, link: SocketLink) -> None:
    """It returns as soon as the link is closed, whatever the client does."""
    client = Client.from_hello(link, await _hello(socket))
    room = await find_room(socket, client.key)
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as listening:
            link.on_close = lambda: listening.reschedule(0)
            link.protocol.take_at_once = partial(_take_at_once, client, room, link)
            room.enter(client)
            try:
                while True:
                    await link.throttle.ready()
                    _receive(await _next_frame(socket), client, room, link)
            finally:
                link.on_close = link.protocol.take_at_once = None
                room.leave(client)


def _take_at_once(client: Client, room: RoomHandle, link: SocketLink, frame: str | bytes) -> bool:
    if link.close_code is not None or not link.throttle.has_room:
        return False
    try:
        _receive(frame, client, room, link)
    except Busy as refusal:
        link.refuse(refusal, TOO_MANY)
    return True


def _receive(frame: str | bytes, client: Client, room: RoomHandle, link: SocketLink) -> None:
    try:
        message = read_message(frame)
    except Refusal as refusal:
        link.throttle.count_received(awaits_answer=True)
        client.send(Refused.because(refusal, id_in(frame)))
        return
    if isinstance(message, Hello):
        link.throttle.count_received()
    elif isinstance(message, Ping):
        link.throttle.count_received()
        client.send(Pong(message.id))
    else:
        is_pong = isinstance(message, Pong)
        link.throttle.count_received(is_pong=is_pong, awaits_answer=not is_pong)
        if link.meter and isinstance(message, MakeMove):
            link.meter.count_move(message.id)
        room.receive(client, message)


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
