"""Reading requests, and writing answers and errors, as JSON."""

from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.phrases import quoted
from cardnight.protocol.codec import encode, read_body
from cardnight.protocol.limits import BODY_BYTES
from cardnight.table.errors import NoSuchTable, NotAllowed, NotNow, Unavailable
from cardnight.table.tokens import Key, key_of

T = TypeVar("T")


class TooLarge(Refusal):
    """The body is past its limit."""


_STATUS: dict[type[Exception], int] = {
    NotAllowed: 403,
    NoSuchTable: 404,
    NotNow: 409,
    TooLarge: 413,
    Unavailable: 503,
}


def answer(content: object, status: int = 200) -> Response:
    return Response(encode(content), status, media_type="application/json")


def bearer(request: Request) -> Key | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return key_of(token.strip()) if scheme.lower() == "bearer" else None


async def body_of(request: Request, shape: type[T]) -> T:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > BODY_BYTES:
                raise TooLarge("table.refusal.body_too_large", limit=BODY_BYTES)
    except ClientDisconnect:
        raise BadArgument("table.refusal.body_cut_short") from None
    return read_body(body, shape)


def refusal_answer(refusal: Refusal, status: int) -> Response:
    return answer({"code": refusal.code, "message": str(refusal), "phrase": refusal.phrase}, status)


async def on_refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, Refusal)
    return refusal_answer(error, _STATUS.get(type(error), 400))


async def on_no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    key = "table.refusal.wrong_method" if error.status_code == 405 else "table.refusal.not_found"
    refusal = Refusal(key, method=request.method, path=quoted(request.scope["path"]))
    response = refusal_answer(refusal, error.status_code)
    response.headers.update(error.headers or {})
    return response
