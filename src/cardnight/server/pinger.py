"""Pings every seat's sockets, and at a real-time table tells everyone what it finds."""

import asyncio
import math
import time

from cardnight.protocol.from_client import Ping
from cardnight.protocol.from_server import Connections
from cardnight.protocol.ids import MessageId
from cardnight.server.audience import Guest
from cardnight.server.live_table import LiveTable
from cardnight.table.connections import connections, differ

# Seconds between pings
WHILE_RACING = 0.25
BETWEEN_RACES = 2.0
IN_TURN_GAMES = 20.0


class Pinger:
    """It works outside the table's queue of jobs, so that a slow disk is not taken for lag."""

    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._timer: asyncio.TimerHandle | None = None
        self._interval = math.inf
        self._told: Connections | None = None

    def greet(self, guest: Guest) -> None:
        self._ping(guest)
        if self._told and self._live.table.party.terms.kind.real_time:
            guest.tell(self._told)

    def hear(self, guest: Guest, id: MessageId) -> None:
        answered = guest.line.pong(id, time.monotonic())
        if answered and guest.line.wants_samples and self._interval < IN_TURN_GAMES:
            self._ping(guest)

    def notice(self) -> None:
        """Take in a change to the table, or to those at it."""
        interval = self._wanted_interval()
        if interval != self._interval:
            self.stop()
            self._interval = interval
            self._wind()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _wanted_interval(self) -> float:
        table, floor = self._live.table, self._live.floor
        if not self._live.audience.guests:
            return math.inf
        if not table.party.terms.kind.real_time:
            return IN_TURN_GAMES
        return WHILE_RACING if floor.is_racing(table) else BETWEEN_RACES

    def _wind(self) -> None:
        if self._interval < math.inf:
            self._timer = asyncio.get_running_loop().call_later(self._interval, self._ring)

    def _ring(self) -> None:
        live = self._live
        self._wind()
        for guest in live.audience.guests:
            self._ping(guest)
        if live.table.party.terms.kind.real_time:
            found = connections(live.table, live.floor)
            if self._told is None or differ(self._told, found):
                self._told = found
                live.audience.tell_all(found)

    def _ping(self, guest: Guest) -> None:
        if self._live.table.seat_of(guest.key) is not None:
            guest.tell(Ping(guest.line.ping(time.monotonic())))
