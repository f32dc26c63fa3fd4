"""One socket's flow control: the frames on their way out, and how fast it is read."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from sys import getsizeof

from starlette.websockets import WebSocket, WebSocketDisconnect

from cardnight.core.errors import Refusal
from cardnight.protocol import limits
from cardnight.protocol.codec import Frame
from cardnight.protocol.from_server import TOO_SLOW, Refused
from cardnight.server.metrics import SocketMeter
from cardnight.server.rate_limits import TokenBucket
from cardnight.table.errors import Busy

IN_A_ROW = 16  # messages, before other sockets get a turn


class ReadThrottle:
    """How fast one socket is read. It goes by the frames sent back, which any node can see."""

    __slots__ = ("_answered", "_bucket", "_pongs_owed", "_received", "_unanswered")

    def __init__(self, bucket: TokenBucket | None) -> None:
        self._bucket = bucket
        self._received = self._pongs_owed = self._unanswered = 0
        self._answered: asyncio.Event | None = None

    def count_sent(self, frame: Frame) -> None:
        if frame.type == "view":
            if self._bucket:
                self._bucket.earn(limits.MESSAGES_A_VIEW)
        elif frame.is_answer:
            self._unanswered = max(self._unanswered - 1, 0)
            if self._answered:
                self._answered.set()
        elif frame.type == "ping":
            self._pongs_owed = min(self._pongs_owed + 1, limits.MESSAGES.at_once)

    def count_received(self, *, is_pong: bool = False, awaits_answer: bool = False) -> None:
        self._received += 1
        self._unanswered += awaits_answer
        if is_pong and self._pongs_owed:
            self._pongs_owed -= 1
        elif self._bucket and self._bucket.spend():
            raise Busy("limits.refusal.too_many_messages", seconds=2)

    async def ready(self) -> None:
        """Wait until the next message may be read."""
        if self._received % IN_A_ROW == IN_A_ROW - 1:
            await asyncio.sleep(0)
        if self._unanswered >= limits.UNANSWERED:
            self._answered = asyncio.Event()
            try:
                async with asyncio.timeout(limits.UNANSWERED_SECONDS):
                    await self._answered.wait()
            except TimeoutError:
                raise Busy("limits.refusal.table_busy", seconds=2) from None
            self._answered = None


class SocketLink:
    """Queues frames for a socket, so that a slow client never holds up its table."""

    def __init__(
        self, socket: WebSocket, throttle: ReadThrottle, meter: SocketMeter | None = None
    ) -> None:
        self.on_close: Callable[[], None] | None = None
        self._socket = socket
        self.throttle = throttle
        self.meter = meter
        self._unsent: deque[str] = deque()
        self._unsent_bytes = 0
        self._close_code: int | None = None
        self._work = asyncio.Event()

    def send(self, frame: Frame) -> None:
        if self._close_code is not None:
            return
        if self._unsent_bytes > limits.UNSENT_BYTES:
            self._unsent.clear()
            self._unsent_bytes = 0
            self.refuse(Refusal("limits.refusal.too_slow"), TOO_SLOW)
            return
        self.throttle.count_sent(frame)
        if self.meter:
            self.meter.count_sent(frame)
        self._unsent.append(frame.text)
        self._unsent_bytes += getsizeof(frame.text)
        self._work.set()

    def refuse(self, refusal: Refusal, code: int) -> None:
        self.send(Frame.of(Refused.because(refusal)))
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
