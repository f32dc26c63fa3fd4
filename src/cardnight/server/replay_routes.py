"""Lays a record open for the browser to step through. Nothing is stored."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.records.record import Record
from cardnight.records.replay import replay_of
from cardnight.server.chores import chores_of
from cardnight.server.http import answer, record_bytes
from cardnight.server.quotas import count_costly_request


async def open_replay(request: Request) -> Response:
    count_costly_request(request)
    return await chores_of(request).do(partial(_laid_open, await record_bytes(request)))


def _laid_open(body: bytes) -> Response:
    return answer(replay_of(Record.parse(body)))


ROUTES = [
    Route("/api/replays", open_replay, methods=["POST"]),
]
