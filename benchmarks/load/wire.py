"""The least of HTTP and WebSocket. A library's client would cost as much as the server does."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, cast

from cardnight.server.addresses import LOOPBACK

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
MASKED, NO_MASK = 0x80, bytes(4)
UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


async def ask(port: int, path: str, body: object = None, token: str = "", player: str = "") -> Any:
    """A POST of `body`, or else a GET. A dict gets JSON back, and all else bytes."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    is_json = isinstance(body, dict)
    sent = json.dumps(body).encode() if is_json else cast(bytes, body or b"")
    bearer = f"Authorization: Bearer {token}\r\n" if token else ""
    bearer += f"Cardnight-Player: {player}\r\n" if player else ""
    writer.write(
        f"{'POST' if sent else 'GET'} {path} HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\n{bearer}"
        f"Connection: close\r\nContent-Length: {len(sent)}\r\n\r\n".encode()
        + sent
    )
    head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if not head.startswith(b"HTTP/1.1 2"):
        raise ConnectionError(f"{path}: {head[:12]!r} {answer!r}")
    return json.loads(answer) if is_json else answer


class Wire(asyncio.Protocol):
    """One WebSocket."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear = hear
        self._unread = b""
        self._opened: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    async def open(self, port: int, path: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, port)
        self._transport.write(
            f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\n{UPGRADE}".encode()
        )
        if not (head := await self._opened).startswith(b"HTTP/1.1 101"):
            raise ConnectionError(f"{path}: {head[:12]!r}")

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        size = len(payload)
        length = bytes([MASKED | size]) if size < 126 else bytes([MASKED | 126]) + size.to_bytes(2)
        if not self._transport.is_closing():
            self._transport.write(bytes([kind]) + length + NO_MASK + payload)

    def close(self) -> None:
        self.send(b"", CLOSE)
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if not self._opened.done():
            if b"\r\n\r\n" not in self._unread:
                return
            head, _, self._unread = self._unread.partition(b"\r\n\r\n")
            self._opened.set_result(head)
        while len(unread := self._unread) >= 2:
            start = {126: 4, 127: 10}.get(unread[1], 2)
            end = start + (unread[1] if start == 2 else int.from_bytes(unread[2:start]))
            if len(unread) < end:
                return
            self._unread = unread[end:]
            if unread[0] == TEXT:
                self._hear(unread[start:end])
            elif unread[0] == PING:
                self.send(unread[start:end], PONG)
