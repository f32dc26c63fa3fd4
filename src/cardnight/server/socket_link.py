"""The frames on their way to one socket."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from sys import getsizeof

from starlette.websockets import WebSocket, WebSocketDisconnect

from cardnight.core.errors import Refusal
from cardnight.protocol import limits
from cardnight.protocol.codec import encode
from cardnight.protocol.from_server import TOO_SLOW, Refused
from cardnight.server.intake import Intake


class SocketLink:
    """Queues frames for a socket, so that a slow client never holds up its table."""

    def __init__(self, socket: WebSocket, intake: Intake) -> None:
        self.on_close: Callable[[], None] | None = None
        self._socket = socket
        self._intake = intake
        self._unsent: deque[str] = deque()
        self._unsent_bytes = 0
        self._close_code: int | None = None
        self._work = asyncio.Event()

    def send(self, frame: str) -> None:
        if self._close_code is not None:
            return
        if self._unsent_bytes > limits.UNSENT_BYTES:
            self._unsent.clear()
            self._unsent_bytes = 0
            self.refuse(Refusal("limits.refusal.too_slow"), TOO_SLOW)
            return
        self._intake.notice(frame)
        self._unsent.append(frame)
        self._unsent_bytes += getsizeof(frame)
        self._work.set()

    def refuse(self, refusal: Refusal, code: int) -> None:
        self.send(encode(Refused.because(refusal)))
        self.close(code)

    def close(self, code: int) -> None:
        if self._close_code is None:
            self._close_code = code
            self._work.set()
            if self.on_close:
                self.on_close()

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
            while self._close_code is None or self._unsent:
                await self._work.wait()
                self._work.clear()
                while self._unsent:
                    frame = self._unsent.popleft()
                    self._unsent_bytes -= getsizeof(frame)
                    await self._socket.send_text(frame)
            await self._socket.close(self._close_code)
