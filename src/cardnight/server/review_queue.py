"""Reviews wait their turn in one queue, and all who ask about the same record share the work."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from cardnight.core.phrases import Phrase, phrase
from cardnight.games import GAMES
from cardnight.protocol import limits
from cardnight.records.record import Record
from cardnight.review import review_in_steps
from cardnight.review.findings import Review
from cardnight.server.kernel_warmer import KernelWarmer
from cardnight.table.errors import Busy

KEPT = 256  # finished reviews
SECONDS_BETWEEN_LOOKS = 0.25  # at a kernel that is compiling

log = logging.getLogger(__name__)

Step = int | Review


class ReviewJob:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.steps: Iterator[Step] | None = None
        self.done = 0  # moves
        self.ahead = 0  # reviews
        self.is_compiling = False
        self.outcome: Review | Phrase | None = None  # a phrase says why it failed
        self.followers = 0
        self._changed = asyncio.Event()

    async def wait_for_news(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    def announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


class ReviewQueue:
    """Jobs are known by their record's text. One that nobody follows does not advance."""

    def __init__(
        self, run: Callable[[Callable[[], Step]], Awaitable[Step]], warmer: KernelWarmer
    ) -> None:
        self._run, self._warmer = run, warmer
        self._waiting: dict[str, ReviewJob] = {}
        self._finished: OrderedDict[str, ReviewJob] = OrderedDict()
        self._worker: asyncio.Task[None] | None = None

    @property
    def queued(self) -> int:
        return len(self._followed())

    @contextmanager
    def follow(self, record: Record, text: str) -> Iterator[ReviewJob]:
        job = self._finished.get(text) or self._waiting.get(text) or self._add(record, text)
        job.followers += 1
        if job.outcome is None:
            self._line_up()
            self._worker = self._worker or asyncio.create_task(self._work())
        try:
            yield job
        finally:
            job.followers -= 1

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    def _add(self, record: Record, text: str) -> ReviewJob:
        # Until then an abandoned job keeps its place, since its page may only be reloading.
        if len(self._waiting) >= limits.REVIEWS:
            self._waiting = self._followed()
        if len(self._waiting) >= limits.REVIEWS:
            raise Busy("review.refusal.too_many_reviews", seconds=5)
        return self._waiting.setdefault(text, ReviewJob(record))

    def _followed(self) -> dict[str, ReviewJob]:
        return {text: job for text, job in self._waiting.items() if job.followers}

    def _line_up(self) -> list[str]:
        """Those that can advance, in order. A real-time game needs no search, so it goes first."""
        line: list[str] = []
        jobs = self._followed().items()
        for text, job in sorted(jobs, key=lambda each: not GAMES[each[1].record.game].real_time):
            game = job.record.game
            is_compiling = not (GAMES[game].real_time or self._warmer.is_ready(game))
            if is_compiling and self._warmer.has_failed(game):
                self._end(text, job, phrase("review.refusal.no_search"))
            elif (job.ahead, job.is_compiling) != (len(line), is_compiling):
                job.ahead, job.is_compiling = len(line), is_compiling
                job.announce()
            if not is_compiling:
                line.append(text)
        return line

    async def _work(self) -> None:
        while self.queued:
            if line := self._line_up():
                await self._advance(line[0], self._waiting[line[0]])
            else:
                await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        self._worker = None

    async def _advance(self, text: str, job: ReviewJob) -> None:
        try:
            job.steps = job.steps or review_in_steps(job.record)
            step = await self._run(partial(next, job.steps))
        except Exception:
            log.exception("A review failed")
            return self._end(text, job, phrase("review.refusal.failed"))
        if isinstance(step, int):
            job.done = step
            return job.announce()
        self._finished[text] = job
        if len(self._finished) > KEPT:
            self._finished.popitem(last=False)
        return self._end(text, job, step)

    def _end(self, text: str, job: ReviewJob, outcome: Review | Phrase) -> None:
        if self._waiting.get(text) is job:  # or else it was abandoned, and asked for afresh
            del self._waiting[text]
        job.outcome, job.steps = outcome, None
        job.announce()
