"""Reviews of records. Nothing is stored, but for the mistakes in a player's own game."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cardnight.core.errors import Refusal
from cardnight.core.phrases import Phrase
from cardnight.protocol.codec import encode
from cardnight.protocol.limits import REVIEW_MOVES
from cardnight.records.record import Record
from cardnight.review.findings import Review
from cardnight.review.second_try import mistakes_in
from cardnight.server.backend import backend_of
from cardnight.server.identity import asker_of
from cardnight.server.rate_limits import count_costly_request
from cardnight.server.review_queue import ReviewJob
from cardnight.server.routes.http import TooLarge, record_bytes
from cardnight.store.site import mistakes
from cardnight.table.tokens import could_be_code, read_code

SECONDS_BETWEEN_EVENTS = 2.0  # at most, so that no proxy gives up on a long wait


class OpenReview:
    """An ASGI endpoint, so that the place is held for just as long as the answer runs."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        workers = backend_of(request).workers
        count_costly_request(request)
        body = await record_bytes(request)
        record, text = await workers.background.queue(partial(_checked, body))
        with workers.reviews.follow(record, text) as job:
            # Neither gzip nor a proxy holds an event stream back.
            response = StreamingResponse(
                _events(request, job, text),
                media_type=_type_of_stream(request),
                headers={"X-Accel-Buffering": "no"},
            )
            await response(scope, receive, send)


def _type_of_stream(request: Request) -> str:
    """A quick tunnel carries no server-sent events, so there the same lines go as plain text."""
    return "text/plain" if request.app.state.settings.tunnelled else "text/event-stream"


def _checked(body: bytes) -> tuple[Record, str]:
    record = Record.parse(body)
    if len(record.moves) > REVIEW_MOVES:
        raise TooLarge(
            "review.refusal.too_long_to_review", moves=len(record.moves), limit=REVIEW_MOVES
        )
    record.replay()
    return record, record.to_toml()


async def _events(request: Request, job: ReviewJob, text: str) -> AsyncIterator[bytes]:
    while job.outcome is None:
        if job.is_compiling:
            yield _event("compiling")
        else:
            yield _event("progress", done=job.done, total=len(job.record.moves), ahead=job.ahead)
        if job.outcome is None:
            await job.wait_for_news(SECONDS_BETWEEN_EVENTS)
        if await request.is_disconnected():
            return
    if isinstance(job.outcome, Phrase):  # the status has gone, so only an event can tell of it
        yield _event("refused", phrase=job.outcome)
    else:
        kept = await _keep_mistakes(request, job.record, job.outcome)
        yield _event("review", review=job.outcome, record=text, mistakes_kept=kept)


async def _keep_mistakes(request: Request, record: Record, review: Review) -> int:
    """If `?table=` and `&deal=` name a deal that the asker played. Returns how many now wait."""
    backend, deal = backend_of(request), request.query_params.get("deal", "")
    code = read_code(request.query_params.get("table", ""))
    number = int(deal) if re.fullmatch("[0-9]{1,9}", deal) else None
    with suppress(Refusal):  # the review is worth having without them
        if not could_be_code(code) or (asker := await asker_of(request)) is None:
            return 0
        if (seat := await backend.site.read(mistakes.seat_of, asker.id, code, number)) is None:
            return 0
        found = await backend.workers.analysis.run(lambda: list(mistakes_in(record, review, seat)))
        return await backend.site.write(mistakes.keep, asker.id, found) if found else 0
    return 0


def _event(name: str, **fields: object) -> bytes:
    return f"data: {encode({'type': name, **fields})}\n\n".encode()


ROUTES = [Route("/api/reviews", OpenReview(), methods=["POST"])]
