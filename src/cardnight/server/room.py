"""A table while it is in memory. It does one job at a time, and stores before it tells."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from cardnight.bots.levels import new_bot
from cardnight.core.errors import Refusal
from cardnight.protocol.actions import React
from cardnight.protocol.codec import encode
from cardnight.protocol.from_client import AskHistory, Check, MakeMove, Question
from cardnight.protocol.from_server import Accepted, Checked, History, Reacted, Refused, TimedOut
from cardnight.server.audience import Audience, Guest
from cardnight.server.serial import Serial
from cardnight.store.store import Store
from cardnight.table import playing
from cardnight.table.acting import acted
from cardnight.table.errors import NotAllowed, NotNow, Unavailable
from cardnight.table.floor import Floor
from cardnight.table.requesting import Request, requested
from cardnight.table.seating import STAND_IN
from cardnight.table.table import Table
from cardnight.table.telling import table_info
from cardnight.table.timing import Timing
from cardnight.table.tokens import Key

REFUSALS_KEPT = 128

log = logging.getLogger(__name__)


class Room:
    def __init__(self, table: Table, store: Store, timing: Timing) -> None:
        self.table = table
        self._store = store
        self._floor = Floor(timing)
        self._audience = Audience()
        self._refusals: dict[tuple[int, str], Refused] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._serial = Serial(self._report)

    def enter(self, guest: Guest) -> None:
        self._post(partial(self._enter, guest))

    def leave(self, guest: Guest) -> None:
        self._post(partial(self._leave, guest))

    def hear(self, guest: Guest, question: Question) -> None:
        self._post(partial(self._answer, guest, question))

    async def request(self, key: Key | None, request: Request) -> object:
        """The seat that `request` took or else, as `key` sees it, how the table stands."""

        async def job() -> object:
            try:
                table, seat = requested(self.table, self._floor, key, request)
                await self._become(table)
            finally:
                self._settle()
            return seat or table_info(table, self._floor, key)

        return await self._serial.run(job)

    async def close(self) -> None:
        await self._serial.finish()
        if self._alarm:
            self._alarm.cancel()

    def _post(self, job: Callable[[], Awaitable[None]]) -> None:
        async def settled() -> None:
            try:
                await job()
            finally:
                self._settle()

        self._serial.post(settled)

    def _settle(self) -> None:
        """After every job: tell the guests what changed, and set the alarm for what is due."""
        now = time.monotonic()
        self._floor.notice(self.table, now)
        if self._alarm:
            self._alarm.cancel()
        if (due := self._floor.next_at) is not None:
            wait = max(due - now, 0.001)
            self._alarm = asyncio.get_running_loop().call_later(wait, self._post, self._ring)
        self._audience.bring_up_to_date(self.table, self._floor, now)

    async def _become(self, table: Table) -> None:
        if table is self.table:
            return
        try:
            await self._store.save(self.table, table)
        except Unavailable as failure:
            self._floor.trouble = failure.phrase
            raise
        self.table, self._floor.trouble = table, None

    async def _enter(self, guest: Guest) -> None:
        if guest.key and not self._floor.knows(self.table, guest.key):
            guest.tell(Refused.because(NotAllowed("table.refusal.unknown_token")))
        self._audience.guests.append(guest)
        self._floor.arrive(guest.key)

    async def _leave(self, guest: Guest) -> None:
        self._audience.guests.remove(guest)
        self._floor.presence.depart(guest.key)

    async def _answer(self, guest: Guest, question: Question) -> None:
        try:
            guest.tell(await self._answer_to(guest.key, question))
        except Refusal as refusal:
            guest.tell(Refused.because(refusal, question.id))
        except Exception:
            guest.tell(Refused.because(Unavailable("table.refusal.fault"), question.id))
            raise

    async def _answer_to(self, key: Key | None, question: Question) -> object:
        table = self.table
        match question:
            case MakeMove():
                return await self._move(table.require_seat(key), question)
            case Check():
                seat = table.require_seat(key)
                self._require_open()
                return Checked(question.id, playing.name_of_move(table, seat, question.move))
            case AskHistory():
                deal = playing.deal_of(table)
                return History(question.id, deal.origin.number, deal.seq, deal.events())
        await self._become(acted(table, self._floor, key, question, time.monotonic()))
        if isinstance(question, React):
            self._audience.tell_all(Reacted(table.require_seat(key), question.reaction))
        return Accepted(question.id)

    async def _move(self, seat: int, message: MakeMove) -> Accepted | Refused:
        id = encode(message.id)
        if playing.was_made(self.table, seat, id):
            return Accepted(message.id)
        if refused := self._refusals.get((seat, id)):
            return refused
        self._floor.handed_over.discard(self.table.people[seat])
        try:
            playing.require_current(self.table, message.seq)
            self._require_open()
            await self._become(playing.moved(self.table, seat, message.move, id, self._played()))
        except Refusal as refusal:
            self._refusals[seat, id] = refused = Refused.because(refusal, message.id)
            if len(self._refusals) > REFUSALS_KEPT:
                del self._refusals[next(iter(self._refusals))]
            return refused
        return Accepted(message.id)

    def _require_open(self) -> None:
        if self._floor.pace and self._floor.pace.counting_down:
            raise NotNow("table.refusal.counting_down")

    def _played(self) -> int:
        return self._floor.pace.time_played(time.monotonic()) if self._floor.pace else 0

    async def _ring(self) -> None:
        pace, now = self._floor.pace, time.monotonic()
        if pace is None or pace.end_countdown(now):
            return
        if (seat := pace.take_due_seat(now)) is None:
            return
        view = playing.deal_of(self.table).game.view(seat)
        if move := new_bot(self.table.bots.get(seat, STAND_IN)).choose(view):
            await self._become(playing.moved(self.table, seat, move, at=self._played()))
            if pace.turn_ends_at is not None:
                self._audience.tell_all(TimedOut(seat))

    def _report(self, error: Exception) -> None:
        if not isinstance(error, Unavailable):  # the store has logged its own
            log.error("A job at a %s table failed", self.table.party.terms.game, exc_info=error)
