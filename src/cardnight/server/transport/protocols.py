"""Uvicorn's protocols, with the limits that an application cannot set from above.

Uvicorn does not promise to keep these classes as they are, so pyproject.toml caps its version.
"""

import asyncio
import math
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode

from cardnight.core.errors import Refusal
from cardnight.protocol import limits
from cardnight.server.open_files import warn_if_near_limit
from cardnight.server.routes.http import RefusalResponse

PROGRESS = 16 * 1024  # bytes; a slow line that takes so many is given as long again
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
    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Neither the protocol's own pings nor a message's empty fragments reach the application.
        unsent = 0 if self.transport.is_closing() else self.transport.get_write_buffer_size()
        if unsent > limits.UNSENT_BYTES or len(self.frames) > limits.FRAME_BYTES:
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        if self.curr_msg_data_type == "text" and not self.close_sent:
            try:
                b"".join(self.frames).decode()
            except UnicodeDecodeError:  # for which Uvicorn would log a traceback
                self.conn.fail(CloseCode.INVALID_DATA, "text must be UTF-8")
                self.handle_parser_exception()
        super().send_receive_event_to_app()


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
