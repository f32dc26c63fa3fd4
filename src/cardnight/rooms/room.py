"""A table in memory. It does one job at a time, and tells everyone what changed after each."""

import asyncio
import logging
import time
from functools import partial
from typing import Protocol

from cardnight.core.errors import Refusal
from cardnight.core.phrases import Phrase
from cardnight.protocol.from_client import AskHint, MakeMove, Pong, Question
from cardnight.protocol.from_server import TOO_MANY, Accepted, Refused, TableInfo
from cardnight.protocol.limits import TABLE_JOBS
from cardnight.protocol.requests import SeatTaken
from cardnight.rooms.bots import BotScheduler, Searches
from cardnight.rooms.clients import Client
from cardnight.rooms.hints import Hints
from cardnight.rooms.job_queue import Job, JobQueue
from cardnight.rooms.live_table import LiveTable, Saver
from cardnight.rooms.moves import Moves, PendingMove, Sender
from cardnight.rooms.receipts import was_done, with_receipt
from cardnight.rooms.timers import Pinger, catch_up, run_due
from cardnight.table.clock import Timing
from cardnight.table.commands import Command, HttpCommand, Outcome, apply_command
from cardnight.table.errors import Busy, NotAllowed, Unavailable
from cardnight.table.messages import info_source, personalise, table_info
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.table import Table
from cardnight.table.tokens import Key

log = logging.getLogger(__name__)


class RoomHandle(Protocol):
    """The way to a room, in this process or another."""

    def enter(self, client: Client) -> None: ...

    def leave(self, client: Client) -> None: ...

    def receive(self, client: Client, message: Question | Pong) -> None: ...

    async def request(self, key: Key | None, command: HttpCommand) -> SeatTaken | TableInfo:
        """The seat that `command` took or else, as `key` sees it, how the table stands."""


class Room:
    """None of its parts refers back to it, so it is freed without the garbage collector."""

    def __init__(self, table: Table, store: Saver, timing: Timing, searches: Searches) -> None:
        self._live = LiveTable(table, store, timing)
        self._moves = Moves(self._live)
        self._bots = BotScheduler(self._live, self._moves, searches)
        self._hints = Hints(self._live, searches)
        self._pinger = Pinger(self._live)
        self._jobs = JobQueue(_report)
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0
        self._last_job_at = time.perf_counter()
        self._stopped = False

    @property
    def table(self) -> Table:
        return self._live.table

    def enter(self, client: Client) -> None:
        if refusal := self._overload():
            _turn_away(client, refusal)
        else:
            self._enqueue(partial(self._enter, client))

    def leave(self, client: Client) -> None:
        if not client.turned_away:
            self._enqueue(partial(self._leave, client))

    def receive(self, client: Client, message: Question | Pong) -> None:
        if isinstance(message, Pong):
            self._pinger.receive_pong(client, message.id)
        elif not client.turned_away:
            self._enqueue(partial(self._handle, client, message, time.perf_counter()))

    async def request(self, key: Key | None, command: HttpCommand) -> SeatTaken | TableInfo:
        if refusal := self._overload():
            raise refusal

        async def job() -> SeatTaken | TableInfo:
            try:
                table, reply, _ = await self._apply(Peer(key), command, time.perf_counter())
            finally:
                self._publish()
            if isinstance(reply, SeatTaken):
                return reply
            source = info_source(table, self._live.session)
            return personalise(table_info(source), source, key)

        return await self._jobs.run(job)

    def show_trouble(self, trouble: Phrase | None) -> None:
        """Outside the queue of jobs, which may be held up by that very trouble."""
        live = self._live
        if trouble != live.session.trouble and not self._stopped:
            live.session.trouble = trouble
            live.clients.send_info(live.table, live.session)

    def is_idle_since(self, then: float) -> bool:
        return self._last_job_at < then and self._jobs.is_idle and not self._live.clients

    async def close(self) -> None:
        self.stop()
        await self._jobs.finish()

    def stop(self) -> None:
        """It does nothing more by itself."""
        self._stopped = True
        self._hints.stop()
        self._pinger.stop()
        if self._timer:
            self._timer.cancel()

    async def _handle(self, client: Client, question: Question, arrived: float) -> None:
        if client.turned_away:
            return
        try:
            if isinstance(question, MakeMove):
                seat = self.table.require_seat(client.key)
                self._live.session.take_back_seat(self.table, seat)
                move = PendingMove(seat, question.move, question.seq, Sender(client, question.id))
                await self._moves.play(move, arrived)
            elif isinstance(question, AskHint):
                await self._hints.answer(client, question, arrived, self._enqueue)
            elif was_done(self.table, question):
                client.send(Accepted(question.id))
            else:
                outcome = await self._apply(client.peer, question, arrived)
                client.send(outcome.reply or Accepted(question.id))
        except Refusal as refusal:
            client.send(Refused.because(refusal, question.id))
        except Exception:
            client.send(Refused.because(Unavailable("table.refusal.fault"), question.id))
            raise

    async def _apply(self, peer: Peer, command: Command, now: float) -> Outcome:
        outcome = apply_command(self.table, self._live.session, peer, command, now, time.time())
        if outcome.table is not self.table:
            await self._live.commit(with_receipt(outcome.table, command))
        if outcome.announcement:
            self._live.clients.broadcast(outcome.announcement)
        return outcome

    async def _enter(self, client: Client) -> None:
        live = self._live
        try:
            live.require_space_for(client)
        except Busy as refusal:
            return _turn_away(client, refusal)
        if client.key and not live.knows(client):
            client.send(Refused.because(NotAllowed("table.refusal.unknown_token")))
        live.clients.add(client)
        live.session.arrive(client.peer)
        self._publish()
        self._pinger.greet(client)
        return catch_up(live, client, time.perf_counter())

    async def _leave(self, client: Client) -> None:
        if not client.turned_away:
            self._live.clients.remove(client)
            self._live.session.depart(client.peer)

    def _overload(self) -> Busy | None:
        """The sockets that are already here are not refused: each has its own limit."""
        full = self._jobs.waiting >= TABLE_JOBS
        return Busy("limits.refusal.table_busy", seconds=2) if full else None

    def _enqueue(self, job: Job) -> None:
        async def run_and_publish() -> None:
            try:
                await job()
            finally:
                self._publish()

        self._jobs.post(run_and_publish)

    def _publish(self) -> None:
        """After every job: send the clients what changed, and set the timer for what is due."""
        live, now = self._live, time.perf_counter()
        self._last_job_at = now
        if self._stopped:
            return
        live.session.update(live.table, now)
        self._set_timer(live.session.next_at(now), now)
        live.clients.send_updates(live.table, live.session, now)
        self._pinger.update()
        self._bots.update()

    def _set_timer(self, due: float | None, now: float) -> None:
        if self._timer and due is not None and abs(due - self._timer_due) < 1e-6:
            return
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if due is not None:
            loop, self._timer_due = asyncio.get_running_loop(), due
            self._timer = loop.call_later(max(due - now, 0.001), self._on_timer)

    def _on_timer(self) -> None:
        self._timer = None
        # Timed here, so that every move that arrived earlier is ahead of this job in the queue.
        self._enqueue(partial(run_due, self._live, self._moves, self._bots, time.perf_counter()))


def _turn_away(client: Client, refusal: Busy) -> None:
    client.turned_away = True
    client.send(Refused.because(refusal))
    client.link.close(TOO_MANY)


def _report(error: Exception) -> None:
    if not isinstance(error, Unavailable):  # the store has logged its own
        log.error("A job at a table failed", exc_info=error)
