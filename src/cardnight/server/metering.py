"""Counts what passes between the application and its clients. Without metrics it is left out."""

from time import perf_counter

import msgspec
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardnight.protocol.ids import MessageId
from cardnight.server.metrics import Metrics

MOVES_TIMED = 64  # at once, on one socket
_ANSWERS = ('{"type":"accepted"', '{"type":"refused"')


class _Gist(msgspec.Struct):
    type: str = ""
    id: MessageId | None = None
    code: str | None = None


_DECODER = msgspec.json.Decoder(_Gist)


def _gist(frame: str | bytes) -> _Gist:
    try:
        return _DECODER.decode(frame)
    except (ValueError, RecursionError):
        return _Gist()


class Metering:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            meter = _SocketMeter(self._metrics, receive, send)
            with self._metrics.sockets.track_inprogress():
                return await self._app(scope, meter.receive, meter.send)
        refused = False

        async def counting(message: Message) -> None:
            nonlocal refused
            if refused and (code := _gist(message.get("body", b"")).code):
                self._metrics.refusals.labels(code).inc()
            refused = message.get("status", 0) >= 400
            await send(message)

        return await self._app(scope, receive, counting)


class _SocketMeter:
    def __init__(self, metrics: Metrics, receive: Receive, send: Send) -> None:
        self._metrics = metrics
        self._receive = receive
        self._send = send
        self._arrivals: dict[MessageId | None, float] = {}

    async def receive(self) -> Message:
        message = await self._receive()
        gist = _gist(message.get("text") or message.get("bytes") or "{}")
        if gist.type == "move":
            self._arrivals[gist.id] = perf_counter()
            if len(self._arrivals) > MOVES_TIMED:
                del self._arrivals[next(iter(self._arrivals))]
        return message

    async def send(self, message: Message) -> None:
        frame = message.get("text")
        if frame and frame.startswith(_ANSWERS):
            self._count(_gist(frame))
        await self._send(message)

    def _count(self, answer: _Gist) -> None:
        if answer.code:
            self._metrics.refusals.labels(answer.code).inc()
        if (arrived := self._arrivals.pop(answer.id, None)) is not None:
            self._metrics.answers.observe(perf_counter() - arrived)
            if answer.type == "accepted":
                self._metrics.moves.inc()
