"""A move's whole road, whether a person or a bot makes it: see `Moves.play`."""

import logging
import time

from msgspec import Struct

from cardnight.core.contract import Move
from cardnight.core.errors import Refusal
from cardnight.protocol.codec import encode
from cardnight.protocol.from_client import MessageId
from cardnight.protocol.from_server import Accepted, Lockout, Refused
from cardnight.protocol.limits import HELD_MOVES
from cardnight.rooms.clients import Client
from cardnight.rooms.live_table import LiveTable
from cardnight.table.deal_lifecycle import make_move, require_current, was_made
from cardnight.table.errors import NotNow, Unavailable
from cardnight.table.realtime.referee import Attempt

log = logging.getLogger(__name__)

REFUSALS_KEPT = 128


class Sender(Struct, frozen=True):
    client: Client
    id: MessageId


class PendingMove(Struct, frozen=True):
    seat: int
    move: Move | str
    seq: int  # of the last view seen
    sender: Sender | None = None  # a bot awaits no answer


class Moves:
    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._refusals: dict[tuple[int, str], Refused] = {}

    async def play(self, pending: PendingMove, moment: float, was_held: bool = False) -> None:
        """Hold, judge, store, answer. The room then sends everyone their view."""
        live, session, table = self._live, self._live.session, self._live.table
        seat, sender = pending.seat, pending.sender
        peer, id = (sender.client.peer, encode(sender.id)) if sender else (None, None)

        # 1. In a real-time game it waits out the slowest seat's lag. A timer brings it back.
        if not was_held and session.must_hold(table, peer, moment):
            if session.holds.count(seat) >= HELD_MOVES:
                raise NotNow("table.refusal.too_many_moves")
            return session.holds.add(seat, peer, table.people.values(), moment, pending)

        # 2. A move that is sent again gets the same answer, and is not made twice.
        if sender and (answer := self._earlier_answer(seat, sender.id)):
            return sender.client.send(answer)

        try:
            # 3. The rules give the next table. The referee also tells a lost race from a blind try.
            require_current(table, pending.seq)
            at, date = session.time_played(table, moment), time.time()
            if was_held:
                attempt = Attempt(
                    seat, pending.move, pending.seq, id, peer.round_trip if peer else 0
                )
                after, refusal, lockout = session.referee.rule_on(table, attempt, moment, at, date)
            else:
                session.require_open(peer, moment)
                after = make_move(table, seat, pending.move, id, at, date=date)
                refusal, lockout = None, 0

            # 4. It is stored before anybody hears of it.
            await live.commit(after)
            if lockout:
                live.clients.broadcast(Lockout(seat, round(lockout * 1000)))
        except Exception as error:
            return self._refuse(pending, error, was_held)
        if refusal:  # not raised: the referee keeps it, and a traceback would tie it to the room
            return self._refuse(pending, refusal, was_held)

        # 5. The mover is answered.
        if was_held:
            session.holds.end_opening()
        return self._accept(seat, sender) if sender else None

    def _accept(self, seat: int, sender: Sender) -> None:
        del self._live.session.missed[seat]
        sender.client.send(Accepted(sender.id))

    def _earlier_answer(self, seat: int, id: MessageId) -> Refused | Accepted | None:
        if refused := self._refusals.get((seat, encode(id))):
            return refused
        return Accepted(id) if was_made(self._live.table, seat, encode(id)) else None

    def _refuse(self, pending: PendingMove, error: Exception, was_held: bool) -> None:
        sender = pending.sender
        if sender is None:
            if not (was_held and isinstance(error, Refusal)):  # a bot may lose a race
                raise error
        elif isinstance(error, Refusal):
            refused = Refused.because(error, sender.id)
            self._refusals[pending.seat, encode(sender.id)] = refused
            if len(self._refusals) > REFUSALS_KEPT:
                del self._refusals[next(iter(self._refusals))]
            sender.client.send(refused)
        else:
            log.error("A move failed", exc_info=error)
            sender.client.send(Refused.because(Unavailable("table.refusal.fault"), sender.id))
