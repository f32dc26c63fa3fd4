"""A table while it is in memory: its guests, its bots and its alarm."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from random import Random

from cardnight.bots.levels import new_bot
from cardnight.core.errors import Refusal
from cardnight.protocol.codec import encode
from cardnight.protocol.from_client import Check, ClientMessage, MakeMove
from cardnight.protocol.from_server import Accepted, Checked, Refused
from cardnight.server.guest import Guest
from cardnight.server.serial import Serial
from cardnight.table import playing
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.pace import Pace
from cardnight.table.table import Table
from cardnight.table.telling import table_info, view_update
from cardnight.table.timing import Timing

REFUSALS_KEPT = 128

log = logging.getLogger(__name__)
_random = Random()


class Room:
    def __init__(self, table: Table, timing: Timing) -> None:
        self.table = table
        self._timing = timing
        self._guests: list[Guest] = []
        self._pace: Pace | None = None
        self._refusals: dict[tuple[int, str], Refused] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._serial = Serial(self._report)

    def enter(self, guest: Guest) -> None:
        self._serial.post(partial(self._enter, guest))

    def leave(self, guest: Guest) -> None:
        self._serial.post(partial(self._leave, guest))

    def hear(self, guest: Guest, message: ClientMessage) -> None:
        if isinstance(message, MakeMove | Check):
            self._serial.post(partial(self._answer, guest, message))

    async def change(self, how: Callable[[Table], Table]) -> Table:
        return await self._serial.run(lambda: self._become(how(self.table)))

    async def _enter(self, guest: Guest) -> None:
        table = self.table
        if guest.key and table.seat_of(guest.key) is None and not table.is_host(guest.key):
            guest.tell(Refused.because(NotAllowed("table.refusal.unknown_token")))
        self._guests.append(guest)
        self._keep_pace()
        guest.tell(table_info(table, guest.key))
        self._show([guest])

    async def _leave(self, guest: Guest) -> None:
        self._guests.remove(guest)
        self._keep_pace()

    async def _answer(self, guest: Guest, message: MakeMove | Check) -> None:
        try:
            seat = self.table.require_seat(guest.key)
            if isinstance(message, MakeMove):
                await self._move(guest, seat, message)
            else:
                self._require_open()
                guest.tell(
                    Checked(message.id, playing.name_of_move(self.table, seat, message.move))
                )
        except Refusal as refusal:
            guest.tell(Refused.because(refusal, message.id))

    async def _move(self, guest: Guest, seat: int, message: MakeMove) -> None:
        id = str(message.id)
        if playing.was_made(self.table, seat, id):
            guest.tell(Accepted(message.id))
            return
        if refused := self._refusals.get((seat, id)):
            guest.tell(refused)
            return
        try:
            playing.require_current(self.table, message.seq)
            self._require_open()
            table = playing.moved(self.table, seat, message.move, id)
        except Refusal as refusal:
            self._refusals[seat, id] = Refused.because(refusal, message.id)
            if len(self._refusals) > REFUSALS_KEPT:
                del self._refusals[next(iter(self._refusals))]
            raise
        await self._become(table, lambda: guest.tell(Accepted(message.id)))

    def _require_open(self) -> None:
        if self._pace and self._pace.counting_down:
            raise NotNow("table.refusal.counting_down")

    async def _become(self, table: Table, then: Callable[[], None] = lambda: None) -> Table:
        before, self.table = self.table, table
        then()
        new_deal = table.earlier_moves is not before.earlier_moves or before.phase != table.phase
        self._keep_pace()
        if new_deal or table.party is not before.party or before.phase == "finished":
            for guest in self._guests:
                guest.tell(table_info(table, guest.key))
        if table.deal is not before.deal:
            self._show(self._guests)
        return table

    def _show(self, guests: list[Guest]) -> None:
        deal, now = self.table.deal, time.monotonic()
        frames: dict[int | None, str] = {}
        for guest in guests if deal else ():
            seat = self.table.seat_of(guest.key)
            if deal and seat not in frames:
                frames[seat] = encode(view_update(deal, seat, self._pace, now))
            guest.link.send(frames[seat])

    def _keep_pace(self) -> None:
        """Play runs while somebody is there to see it."""
        deal, now = self.table.deal, time.monotonic()
        if self._alarm:
            self._alarm.cancel()
        if deal is None or deal.game.result or not self._guests:
            self._pace = None
            return
        self._pace = self._pace or Pace(deal, self._timing, now, _random)
        self._pace.notice(deal, self.table.bots, now)
        self._set_alarm()

    def _set_alarm(self) -> None:
        if self._pace and (due := self._pace.next_at) is not None:
            wait = max(due - time.monotonic(), 0.001)
            self._alarm = asyncio.get_running_loop().call_later(wait, self._serial.post, self._ring)

    async def _ring(self) -> None:
        pace, now = self._pace, time.monotonic()
        if pace is None:
            return
        if pace.end_countdown(now):
            self._show(self._guests)
        elif (seat := pace.take_due_bot(now)) is not None:
            view = playing.deal_of(self.table).game.view(seat)
            if move := new_bot(self.table.bots[seat]).choose(view):
                await self._become(playing.moved(self.table, seat, move))
        self._keep_pace()

    def _report(self, error: Exception) -> None:
        log.error("A job at a %s table failed", self.table.party.terms.game, exc_info=error)
