"""The way in to a table in memory. It does one job at a time, and tells everyone after each."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from cardnight.core.errors import Refusal
from cardnight.protocol.actions import AnyAction, React
from cardnight.protocol.from_client import AskHint, AskHistory, Check, MakeMove, Pong, Question
from cardnight.protocol.from_server import Accepted, Checked, History, Reacted, Refused
from cardnight.protocol.limits import TABLE_JOBS
from cardnight.server.admission import crowding, turn_away
from cardnight.server.audience import Guest
from cardnight.server.clockwork import catch_up, do_what_is_due
from cardnight.server.hinting import Hinting
from cardnight.server.live_table import LiveTable, Saver
from cardnight.server.moving import Moves
from cardnight.server.pinger import Pinger
from cardnight.server.serial import Serial
from cardnight.server.thinkers import Thinkers
from cardnight.table import playing
from cardnight.table.acting import acted
from cardnight.table.errors import Busy, NotAllowed, Unavailable
from cardnight.table.requesting import Request, requested
from cardnight.table.table import Table
from cardnight.table.telling import table_info
from cardnight.table.timing import Timing
from cardnight.table.tokens import Key

log = logging.getLogger(__name__)


class Room:
    def __init__(self, table: Table, store: Saver, timing: Timing, thinkers: Thinkers) -> None:
        self._live = LiveTable(table, store, timing, thinkers)
        self._moves = Moves(self._live)
        self._hinting = Hinting(self._live, thinkers)
        self._pinger = Pinger(self._live)
        self._alarm: asyncio.TimerHandle | None = None
        self._serial = Serial(_report)  # none of its parts refers back, so it is freed at once
        self._settled_at = time.monotonic()
        self._stopped = False

    @property
    def table(self) -> Table:
        return self._live.table

    def enter(self, guest: Guest) -> None:
        if refusal := self._overload():
            turn_away(guest, refusal)
        else:
            self._post(partial(self._enter, guest))

    def leave(self, guest: Guest) -> None:
        if not guest.turned_away:
            self._post(partial(self._leave, guest))

    def hear(self, guest: Guest, message: Question | Pong) -> None:
        if isinstance(message, Pong):
            self._pinger.hear(guest, message.id)
        elif not guest.turned_away:
            self._post(partial(self._answer, guest, message, time.monotonic()))

    async def request(self, key: Key | None, request: Request) -> object:
        """The seat that `request` took or else, as `key` sees it, how the table stands."""
        if refusal := self._overload():
            raise refusal
        live = self._live

        async def job() -> object:
            try:
                table, seat = requested(live.table, live.floor, key, request)
                await live.become(table)
            finally:
                self._settle()
            return seat or table_info(table, live.floor, key)

        return await self._serial.run(job)

    def is_idle_since(self, then: float) -> bool:
        return self._settled_at < then and self._serial.is_idle and not self._live.audience.guests

    async def close(self) -> None:
        self.stop()
        await self._serial.finish()

    def stop(self) -> None:
        """It does nothing more by itself."""
        self._stopped = True
        self._hinting.stop()
        self._pinger.stop()
        if self._alarm:
            self._alarm.cancel()

    def _overload(self) -> Busy | None:
        """The sockets that are already here are not refused: each has its own limit."""
        full = self._serial.waiting >= TABLE_JOBS
        return Busy("limits.refusal.table_busy", seconds=2) if full else None

    def _post(self, job: Callable[[], Awaitable[None]]) -> None:
        async def settled() -> None:
            try:
                await job()
            finally:
                self._settle()

        self._serial.post(settled)

    def _settle(self) -> None:
        """After every job: tell the guests what changed, and set the alarm for what is due."""
        live, now = self._live, time.monotonic()
        self._settled_at = now
        if self._stopped:
            return
        live.floor.notice(live.table, now)
        if self._alarm:
            self._alarm.cancel()
        if (due := live.floor.next_at(now)) is not None:
            self._alarm = asyncio.get_running_loop().call_later(max(due - now, 0.001), self._ring)
        live.audience.bring_up_to_date(live.table, live.floor, now)
        self._pinger.notice()
        live.pondering.notice(live.table, playing=live.floor.pace is not None)

    def _ring(self) -> None:
        # Timed here, so that every move that arrived earlier is ahead of this job in the queue.
        self._post(partial(do_what_is_due, self._live, self._moves, time.monotonic()))

    async def _enter(self, guest: Guest) -> None:
        live = self._live
        if refusal := crowding(live, guest):
            turn_away(guest, refusal)
            return
        if guest.key and not live.floor.knows(live.table, guest.key):
            guest.tell(Refused.because(NotAllowed("table.refusal.unknown_token")))
        live.audience.guests.append(guest)
        live.floor.arrive(guest.line)
        self._settle()
        self._pinger.greet(guest)
        catch_up(live, guest, time.monotonic())

    async def _leave(self, guest: Guest) -> None:
        if guest.turned_away:
            return
        self._live.audience.guests.remove(guest)
        self._live.floor.depart(guest.line)

    async def _answer(self, guest: Guest, question: Question, arrived: float) -> None:
        if guest.turned_away:
            return
        try:
            if isinstance(question, MakeMove):
                await self._moves.hear(guest, question, arrived)
            elif isinstance(question, AskHint):
                await self._hinting.hear(guest, question, arrived, self._post)
            else:
                guest.tell(await self._answer_to(guest, question, arrived))
        except Refusal as refusal:
            guest.tell(Refused.because(refusal, question.id))
        except Exception:
            if not isinstance(question, MakeMove):  # which has been answered
                guest.tell(Refused.because(Unavailable("table.refusal.fault"), question.id))
            raise

    async def _answer_to(
        self, guest: Guest, question: Check | AskHistory | AnyAction, now: float
    ) -> object:
        live, table, key = self._live, self.table, guest.key
        match question:
            case Check():
                seat = table.require_seat(key)
                live.floor.require_open(guest.line, now)
                return Checked(question.id, playing.name_of_move(table, seat, question.move))
            case AskHistory():
                deal = playing.deal_of(table)
                return History(question.id, deal.origin.number, deal.seq, deal.events())
        await live.become(acted(table, live.floor, key, question, now))
        if isinstance(question, React):
            live.audience.tell_all(Reacted(table.require_seat(key), question.reaction))
        return Accepted(question.id)


def _report(error: Exception) -> None:
    if not isinstance(error, Unavailable):  # the store has logged its own
        log.error("A job at a table failed", exc_info=error)
