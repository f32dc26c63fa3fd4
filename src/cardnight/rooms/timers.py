"""What a table does by itself when the time comes: moves, deals, nudges and pings."""

import asyncio
import math
import time

from cardnight.protocol.from_client import MessageId, Ping
from cardnight.protocol.from_server import Connections, Lockout, Nudge
from cardnight.rooms.bots import BotScheduler
from cardnight.rooms.clients import Client
from cardnight.rooms.live_table import LiveTable
from cardnight.rooms.moves import Moves, PendingMove
from cardnight.table.deal_lifecycle import start_deal
from cardnight.table.messages import connections, connections_differ
from cardnight.table.realtime.stalls import Step, overlooked_move
from cardnight.table.seats import leave
from cardnight.table.table import Table

# Seconds between pings
WHILE_RACING = 0.25
BETWEEN_RACES = 2.0
IN_TURN_GAMES = 20.0


async def run_due(live: LiveTable, moves: Moves, bots: BotScheduler, now: float) -> None:
    """One thing at most, since everyone is told between one and the next."""
    session, clock = live.session, live.session.clock
    if held := session.holds.take(now):
        await moves.play(held.attempt, held.due, was_held=True)
    elif session.take_due_deal(now):
        await live.commit(start_deal(live.table, time.time()))
    elif deserters := session.take_due_deserters(live.table, now):
        await live.commit(_without(live.table, deserters, time.time()))
    elif clock is None:
        return
    elif clock.end_countdown(now):
        session.holds.open(live.table.people.values(), now)
    elif (seat := clock.take_due_seat(now)) is not None:
        await bots.move_for(seat, now)
    elif clock.stall and (step := clock.stall.take_due_step(now)):
        await _break_stall(live, moves, step, now)


def _without(table: Table, deserters: dict[int, float], date: float) -> Table:
    for seat, away_for in deserters.items():
        table = leave(table, seat, date - away_for)
    return table


async def _break_stall(live: LiveTable, moves: Moves, step: Step, now: float) -> None:
    deal, people = live.table.require_deal(), live.table.people
    able = {seat: move for seat in people if (move := overlooked_move(deal, seat))}
    present, others = live.session.presence.sockets, people.keys() - able
    if step != "play":
        for seat, move in able.items():
            live.clients.send_to(people[seat], Nudge(str(move) if step == "show" else None))
    elif able and (live.table.waits_for_nobody or any(people[seat] in present for seat in others)):
        seat, move = next(iter(able.items()))
        await moves.play(PendingMove(seat, move, deal.seq), now)
        live.note_timeout(seat)


def catch_up(live: LiveTable, client: Client, now: float) -> None:
    """Tell a newcomer of the lock-outs and the nudge that still stand."""
    table, clock = live.table, live.session.clock
    if clock is None or clock.stall is None:
        return
    for locked, seconds in live.session.referee.lockouts(now).items():
        client.send(Lockout(locked, round(seconds * 1000)))
    seat, step = table.seat_of(client.key), clock.stall.reached
    if seat is not None and step and (move := overlooked_move(table.require_deal(), seat)):
        client.send(Nudge(None if step == "nudge" else str(move)))


class Pinger:
    """Pings every seat's sockets, and at a real-time table tells everyone what it finds.

    It works outside the room's queue of jobs, so that a slow disk is not taken for lag.
    """

    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._timer: asyncio.TimerHandle | None = None
        self._interval = math.inf
        self._sent: Connections | None = None

    def greet(self, client: Client) -> None:
        self._ping(client)
        if self._sent and self._live.table.party.config.kind.real_time:
            client.send(self._sent)

    def receive_pong(self, client: Client, id: MessageId) -> None:
        answered = client.peer.pong(id, time.perf_counter())
        if answered and client.peer.wants_samples and self._interval < IN_TURN_GAMES:
            self._ping(client)

    def update(self) -> None:
        """After any change to the table, or to those at it."""
        interval = self._wanted_interval()
        if interval != self._interval:
            self.stop()
            self._interval = interval
            self._schedule()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _wanted_interval(self) -> float:
        table = self._live.table
        if not self._live.clients:
            return math.inf
        if not table.party.config.kind.real_time:
            return IN_TURN_GAMES
        return WHILE_RACING if self._live.session.is_racing(table) else BETWEEN_RACES

    def _schedule(self) -> None:
        if self._interval < math.inf:
            self._timer = asyncio.get_running_loop().call_later(self._interval, self._ping_all)

    def _ping_all(self) -> None:
        live = self._live
        self._schedule()
        for client in live.clients:
            self._ping(client)
        if live.table.party.config.kind.real_time:
            found = connections(live.table, live.session)
            if self._sent is None or connections_differ(self._sent, found):
                self._sent = found
                live.clients.broadcast(found)

    def _ping(self, client: Client) -> None:
        if self._live.table.seat_of(client.key) is not None:
            client.send(Ping(client.peer.ping(time.perf_counter())))
