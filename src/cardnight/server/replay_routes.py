"""Lays a record open for the browser to step through. Nothing is stored."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.core.errors import BadArgument
from cardnight.records.record import Record
from cardnight.records.steps import replay_of
from cardnight.records.text import LARGEST_RECORD
from cardnight.server.http import TooLarge, answer


async def open_replay(request: Request) -> Response:
    return await run_in_threadpool(_laid_open, await record_bytes(request))


async def record_bytes(request: Request) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_RECORD:
                raise TooLarge("record.refusal.record_too_large")
    except ClientDisconnect:
        raise BadArgument("table.refusal.body_cut_short") from None
    return bytes(body)


def _laid_open(body: bytes) -> Response:
    return answer(replay_of(Record.parse(body)))


ROUTES = [
    Route("/api/replays", open_replay, methods=["POST"]),
]
