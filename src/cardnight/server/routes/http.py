"""Reading requests, and writing answers and errors, as JSON."""

import asyncio
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from cardnight.api.endpoint import error_body
from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.phrases import quoted
from cardnight.players.profile import NoPlayer, NotFound
from cardnight.protocol.codec import encode, read_body
from cardnight.protocol.limits import BODY_BYTES, BODY_SECONDS, RECORD_BYTES
from cardnight.protocol.requests import NewTable
from cardnight.table.errors import Busy, NoSuchTable, NotAllowed, NotNow, Unavailable
from cardnight.table.tokens import Key, key_of

T = TypeVar("T")

_ESCAPING = 3  # JSON may write a letter of two bytes as six


class TooLarge(Refusal):
    """The body is past its limit."""


class TooSlow(Refusal):
    """The body did not come in time."""


_STATUS: dict[type[Exception], int] = {
    NoPlayer: 401,
    NotAllowed: 403,
    NoSuchTable: 404,
    NotFound: 404,
    TooSlow: 408,
    NotNow: 409,
    TooLarge: 413,
    Busy: 429,
    Unavailable: 503,
}


def answer(content: object, status: int = 200) -> Response:
    return Response(encode(content), status, media_type="application/json")


def bearer(request: Request) -> Key | None:
    return None if (token := token_of(request)) is None else key_of(token)


def token_of(request: Request) -> str | None:
    """The page uses a header of its own, since a proxy may want `Authorization` for a password."""
    if token := request.headers.get("cardnight-token"):
        return token
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def body_of(request: Request, shape: type[T]) -> T:
    return read_body(await body_bytes(request), shape)


async def body_bytes(request: Request) -> bytes:
    if (body := await _bytes_of(request, BODY_BYTES)) is None:
        raise TooLarge("table.refusal.body_too_large", limit=BODY_BYTES)
    return body


async def new_table_body(request: Request) -> NewTable:
    """It alone may be larger than other bodies, by the record in it."""
    body = await _bytes_of(request, BODY_BYTES + _ESCAPING * RECORD_BYTES)
    if body is None:
        raise TooLarge("table.refusal.body_too_large", limit=BODY_BYTES)
    is_large = len(body) > BODY_BYTES
    wanted = read_body(body, NewTable) if b'"record"' in body or not is_large else None
    if wanted is None or (is_large and wanted.record is None):
        raise TooLarge("table.refusal.body_too_large", limit=BODY_BYTES)
    if wanted.record and len(wanted.record.encode()) > RECORD_BYTES:
        raise TooLarge("record.refusal.record_too_large")
    return wanted


async def record_bytes(request: Request) -> bytes:
    if (body := await _bytes_of(request, RECORD_BYTES)) is None:
        raise TooLarge("record.refusal.record_too_large")
    return body


async def _bytes_of(request: Request, most: int) -> bytes | None:
    """None as soon as there are known to be too many."""
    if float(request.headers.get("content-length", 0)) > most:
        return None
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    return None
    except ClientDisconnect:
        raise BadArgument("table.refusal.body_cut_short") from None
    except TimeoutError:
        raise TooSlow("limits.refusal.request_too_slow", seconds=round(BODY_SECONDS)) from None
    return bytes(body)


class RefusalResponse(Response):
    """It is counted in the metrics as it is sent."""

    def __init__(self, refusal: Refusal, status: int) -> None:
        self._code = refusal.code
        super().__init__(encode(error_body(refusal)), status, media_type="application/json")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if metrics := scope["app"].state.metrics:
            metrics.refusals.labels(self._code).inc()
        await super().__call__(scope, receive, send)


async def on_refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, Refusal)
    response = RefusalResponse(error, _STATUS.get(type(error), 400))
    if isinstance(error, Busy):
        response.headers["Retry-After"] = str(error.phrase.details["seconds"])
    elif isinstance(error, TooSlow):
        response.headers["Connection"] = "close"
    return response


async def on_no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    key = "table.refusal.wrong_method" if error.status_code == 405 else "table.refusal.not_found"
    refusal = Refusal(key, method=request.method, path=quoted(request.scope["path"]))
    response = RefusalResponse(refusal, error.status_code)
    response.headers.update(error.headers or {})
    return response
