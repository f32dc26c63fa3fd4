"""Uvicorn's protocols, with the limits that an application cannot set from above.

Uvicorn does not promise to keep these classes as they are, so pyproject.toml caps its version.
"""

import asyncio
import math
from collections.abc import Callable
from typing import Any

import httptools
from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.protocol import State

from cardnight.core.errors import Refusal
from cardnight.protocol import limits
from cardnight.server.open_files import warn_if_near_limit
from cardnight.server.routes.http import RefusalResponse

PROGRESS = 16 * 1024  # bytes; a slow line that takes so many is given as long again
SOON = 0.5  # seconds; a shorter wait is not worth a timer
_PROTOCOL = "cardnight.protocol"  # among the extensions in a socket's scope
_OF_A_HANDSHAKE = (
    b"connection",
    b"host",
    b"origin",
    b"sec-websocket-",
    b"upgrade",
    b"x-forwarded-",
)


class _Impatient(asyncio.Protocol):
    """Cuts off a client that does not read. Closing would wait for it, for ever."""

    loop: asyncio.AbstractEventLoop
    transport: asyncio.Transport
    _cutting_off: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_progress(math.inf)

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._cutting_off)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._cutting_off)

    def _expect_progress(self, most: float) -> None:
        if (unsent := self.transport.get_write_buffer_size()) > most:
            self.transport.abort()
        else:
            wait, most = limits.UNREAD_SECONDS, unsent - PROGRESS
            self._cutting_off = self.loop.call_later(wait, self._expect_progress, most)


class _Parser(httptools.HttpRequestParser):
    """It stops at any offer to upgrade, and Uvicorn would drop the body that follows."""

    read_again = b""  # a request whose offer is declined, without the offer

    def __init__(self, protocol: "LimitedHttp") -> None:
        super().__init__(protocol)
        self.set_dangerous_leniencies(lenient_data_after_close=True)  # as Uvicorn does

    def feed_data(self, data: Any) -> None:
        try:
            super().feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            if not self.read_again:
                raise
            self.read_again += data[upgrade.args[0] :]


class LimitedHttp(_Impatient, HttpToolsProtocol):
    parser: _Parser
    _head_is_due: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        warn_if_near_limit(transport.get_extra_info("socket").fileno())
        self.parser = _Parser(self)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._head_is_due)

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._await_head()  # so that no trickle between requests keeps the line open
        self._head_bytes += len(data)
        while data:
            parser = self.parser
            super().data_received(data)
            if data := parser.read_again:
                self.parser = _Parser(self)
        if self._head_bytes > limits.HEAD_BYTES:
            self._refuse(431, Refusal("limits.refusal.head_too_large", limit=limits.HEAD_BYTES))

    def on_headers_complete(self) -> None:
        _cancel(self._head_is_due)
        self._head_is_due, self._head_bytes = None, 0
        offers = self.parser.should_upgrade() and dict(self.headers).get(b"upgrade")
        if offers and offers.lower() != b"websocket":
            self.parser.read_again = self._head_without_offer()
        else:
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.read_again:
            super().on_message_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def handle_websocket_upgrade(self) -> None:
        # The handshake's parser has lower limits of its own, which a site's cookies can pass.
        self.scope["headers"] = [
            each for each in self.headers if each[0].startswith(_OF_A_HANDSHAKE)
        ]
        super().handle_websocket_upgrade()
        del self.parser  # the two refer to each other, and would wait for the garbage collector

    def _head_without_offer(self) -> bytes:
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        headers = b"".join(b"%s: %s\r\n" % each for each in self.headers if each[0] != b"upgrade")
        return b"%s %s HTTP/%s\r\n%s\r\n" % (method, self.url, version, headers)

    def _await_head(self) -> None:
        if self._head_is_due is None:
            self._head_is_due = self.loop.call_later(limits.HEAD_SECONDS, self._give_up)

    def _give_up(self) -> None:
        if self._head_bytes:
            seconds = round(limits.HEAD_SECONDS)
            self._refuse(408, Refusal("limits.refusal.request_too_slow", seconds=seconds))
        self.transport.close()

    def _refuse(self, status: int, refusal: Refusal) -> None:
        if not self.transport.is_closing():
            answer = RefusalResponse(refusal, status)
            headers = b"".join(b"%s: %s\r\n" % header for header in answer.raw_headers)
            head = b"HTTP/1.1 %d \r\n%sconnection: close\r\n\r\n" % (status, headers)
            self.transport.write(head + answer.body)
            self.transport.close()


class LimitedSocket(_Impatient, WebSocketsSansIOProtocol):
    """A table reads and writes it directly, since ASGI wakes a task for each message each way."""

    # It is offered each message that none is waiting ahead of. One that it declines is queued.
    take_at_once: Callable[[str | bytes], bool] | None = None
    _heard_at = 0.0
    _held = b""

    @property
    def unsent_bytes(self) -> int:
        """0 until the line is backed up."""
        if self.writable.is_set() or self.transport.is_closing():
            return 0
        return self.transport.get_write_buffer_size()

    def write_text(self, text: str, expect_more: bool = False) -> None:
        """With `expect_more`, it shares a packet with whatever else this turn of the loop sends."""
        self._held += _text_frame(text.encode())
        if expect_more:
            self.loop.call_soon(self.flush)
        else:
            self.flush()

    def flush(self) -> None:
        data, self._held = self._held, b""
        if data and self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(data)

    def send_keepalive_ping(self) -> None:
        """Only a socket that has fallen silent needs one."""
        due = self._heard_at + (self.ping_interval or 0)
        if due > self.loop.time() + SOON:
            # Rounded, so that many sockets' timers share one waking of the loop.
            self.ping_timer = self.loop.call_at(round(due * 20) / 20, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_PROTOCOL] = {"protocol": self}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # it refers to its owner, and would wait for the garbage collector

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)
        # Neither the protocol's own pings nor a message's empty fragments reach the application.
        if self.unsent_bytes > limits.UNSENT_BYTES or len(self.frames) > limits.FRAME_BYTES:
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        """Uvicorn would stop reading at every message, and log a traceback for bad UTF-8."""
        data, self.frames = b"".join(self.frames), []
        if self.close_sent:
            return
        try:
            text = data.decode() if self.curr_msg_data_type == "text" else None
        except UnicodeDecodeError:
            self.conn.fail(CloseCode.INVALID_DATA, "text must be UTF-8")
            self.handle_parser_exception()
            return
        if self.queue.empty():
            if self.take_at_once and self.take_at_once(data if text is None else text):
                return
        elif not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        if text is None:
            self.queue.put_nowait({"type": "websocket.receive", "bytes": data})
        else:
            self.queue.put_nowait({"type": "websocket.receive", "text": text})


def _text_frame(payload: bytes) -> bytes:
    """RFC 6455, section 5.2. The library's general way takes as long as encoding a view does."""
    if (size := len(payload)) < 126:
        return b"\x81%c%b" % (size, payload)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), payload)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), payload)


def protocol_of(scope: Scope) -> LimitedSocket:
    protocol: LimitedSocket = scope["extensions"].pop(_PROTOCOL)["protocol"]
    return protocol


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
