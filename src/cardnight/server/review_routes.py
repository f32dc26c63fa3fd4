"""Reviews a record for the browser, as a stream of events. Nothing is stored."""

import asyncio
from collections.abc import AsyncIterator

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cardnight.core.phrases import phrase
from cardnight.games import GAMES
from cardnight.protocol.codec import encode
from cardnight.protocol.limits import REVIEW_MOVES
from cardnight.records.record import Record
from cardnight.review import review_in_steps
from cardnight.server.hall import Hall
from cardnight.server.http import TooLarge, record_bytes
from cardnight.server.quotas import count_costly_request

SECONDS_BETWEEN_LOOKS = 0.25  # at a kernel that is compiling


class OpenReview:
    """An ASGI endpoint, so that the place is held for just as long as the answer runs."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        hall: Hall = request.app.state.hall
        count_costly_request(request)
        body = await record_bytes(request)
        with hall.reviewer.place():
            record, text = await run_in_threadpool(_checked, body)
            # Neither gzip nor a proxy holds an event stream back.
            response = StreamingResponse(
                _events(request, hall, record, text),
                media_type="text/event-stream",
                headers={"X-Accel-Buffering": "no"},
            )
            await response(scope, receive, send)


def _checked(body: bytes) -> tuple[Record, str]:
    record = Record.parse(body)
    if len(record.moves) > REVIEW_MOVES:
        raise TooLarge(
            "review.refusal.too_long_to_review", moves=len(record.moves), limit=REVIEW_MOVES
        )
    record.replay()
    return record, record.to_toml()


async def _events(request: Request, hall: Hall, record: Record, text: str) -> AsyncIterator[bytes]:
    warmer, work = hall.thinkers.warmer, review_in_steps(record)
    while not await request.is_disconnected():
        if GAMES[record.game].real_time or warmer.is_ready(record.game):
            done = await hall.reviewer.advance(work)
            if not isinstance(done, int):
                yield _event("review", review=done, record=text)
                return
            yield _event("progress", done=done, total=len(record.moves))
        elif warmer.has_failed(record.game):
            yield _event("refused", phrase=phrase("review.refusal.no_search"))
            return
        else:
            yield _event("compiling")
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


def _event(name: str, **fields: object) -> bytes:
    return f"data: {encode({'type': name, **fields})}\n\n".encode()


ROUTES = [
    Route("/api/reviews", OpenReview(), methods=["POST"]),
]
