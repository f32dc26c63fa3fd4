"""A table's WebSocket."""

import asyncio
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardnight.core.errors import BadArgument, Refusal
from cardnight.protocol import limits
from cardnight.protocol.codec import id_in, read_message
from cardnight.protocol.from_client import Hello, Ping, Pong
from cardnight.protocol.from_server import NO_HELLO, NO_SUCH_TABLE, TOO_MANY, TRY_AGAIN, Refused
from cardnight.server.audience import Guest
from cardnight.server.finding import find_room
from cardnight.server.hall import Door
from cardnight.server.intake import Intake
from cardnight.server.quotas import address_of, count_request, quotas_of
from cardnight.server.socket_link import SocketLink
from cardnight.table.errors import Busy, NoSuchTable, Unavailable
from cardnight.table.round_trips import Line
from cardnight.table.tokens import key_of

_CLOSE_CODES: dict[type[Refusal], int] = {
    Busy: TOO_MANY,
    NoSuchTable: NO_SUCH_TABLE,
    Unavailable: TRY_AGAIN,
}


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    quotas = quotas_of(socket)
    intake = Intake(quotas.messages())
    link = SocketLink(socket, intake)
    writer = asyncio.create_task(link.write())
    try:
        try:
            count_request(socket)
            with quotas.socket(address_of(socket)):
                await _visit(socket, link, intake)
        except Refusal as refusal:
            link.refuse(refusal, _CLOSE_CODES.get(type(refusal), NO_HELLO))
        await asyncio.wait([writer], timeout=limits.UNREAD_SECONDS)
    except WebSocketDisconnect:
        pass
    finally:
        writer.cancel()


async def _visit(socket: WebSocket, link: SocketLink, intake: Intake) -> None:
    """It returns as soon as the link is closed, whatever the client does."""
    hello = await _hello(socket)
    guest = Guest(link, Line(key_of(hello.token) if hello.token else None, hello.screen))
    room = await find_room(socket, guest.key)
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as listening:
            link.on_close = lambda: listening.reschedule(0)
            room.enter(guest)
            try:
                while True:
                    await intake.ready()
                    _hear(await _next_frame(socket), guest, room, intake)
            finally:
                link.on_close = None
                room.leave(guest)


def _hear(frame: str | bytes, guest: Guest, room: Door, intake: Intake) -> None:
    try:
        message = read_message(frame)
    except Refusal as refusal:
        intake.count(awaits_answer=True)
        guest.tell(Refused.because(refusal, id_in(frame)))
        return
    if isinstance(message, Hello):
        intake.count()
    elif isinstance(message, Ping):
        intake.count()
        guest.tell(Pong(message.id))
    else:
        is_pong = isinstance(message, Pong)
        intake.count(is_pong=is_pong, awaits_answer=not is_pong)
        room.hear(guest, message)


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
