"""One socket's flow control: the frames on their way out, and how fast it is read."""

import asyncio
from collections.abc import Callable

from cardnight.core.errors import Refusal
from cardnight.protocol import limits
from cardnight.protocol.codec import Frame
from cardnight.protocol.from_server import TOO_SLOW, Refused
from cardnight.server.metrics import SocketMeter
from cardnight.server.rate_limits import TokenBucket
from cardnight.server.transport.protocols import LimitedSocket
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

    @property
    def has_room(self) -> bool:
        """Even after one more message, `ready` would not wait."""
        is_last_in_a_row = (self._received + 1) % IN_A_ROW == IN_A_ROW - 1
        return self._unanswered + 1 < limits.UNANSWERED and not is_last_in_a_row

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
    """Writes frames at once and never waits, so a slow client cannot hold up its table."""

    __slots__ = ("close_code", "meter", "on_close", "protocol", "throttle")

    def __init__(
        self, protocol: LimitedSocket, throttle: ReadThrottle, meter: SocketMeter | None = None
    ) -> None:
        self.on_close: Callable[[], None] | None = None
        self.close_code: int | None = None
        self.throttle = throttle
        self.meter = meter
        self.protocol = protocol

    def send(self, frame: Frame) -> None:
        if self.protocol.unsent_bytes > limits.UNSENT_BYTES:
            self.refuse(Refusal("limits.refusal.too_slow"), TOO_SLOW)
        else:
            self._write(frame)

    def refuse(self, refusal: Refusal, code: int) -> None:
        self._write(Frame.of(Refused.because(refusal)))
        self.close(code)

    def close(self, code: int) -> None:
        if self.close_code is None:
            self.close_code = code
            self.protocol.flush()
            if self.on_close:
                self.on_close()

    def _write(self, frame: Frame) -> None:
        if self.close_code is None:
            self.throttle.count_sent(frame)
            if self.meter:
                self.meter.count_sent(frame)
            self.protocol.write_text(frame.text, expect_more=frame.type == "accepted")
