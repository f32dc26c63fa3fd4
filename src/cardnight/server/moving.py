"""Takes people's moves: at once in a turn game, and after their hold in a real-time one."""

from cardnight.core.errors import Refusal
from cardnight.protocol.codec import encode
from cardnight.protocol.from_client import MakeMove
from cardnight.protocol.from_server import Accepted, Lockout, Refused
from cardnight.protocol.limits import HELD_MOVES
from cardnight.server.audience import Guest
from cardnight.server.live_table import LiveTable
from cardnight.table import playing
from cardnight.table.errors import NotNow, Unavailable
from cardnight.table.races import Held
from cardnight.table.referee import Attempt

REFUSALS_KEPT = 128

Asked = tuple[Guest, MakeMove]


class Moves:
    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._refusals: dict[tuple[int, str], Refused] = {}

    async def hear(self, guest: Guest, message: MakeMove, arrived: float) -> None:
        table, floor = self._live.table, self._live.floor
        seat = table.require_seat(guest.key)
        floor.handed_over.discard(table.people[seat])
        if not floor.is_racing(table) or floor.is_counting_down(guest.line, arrived):
            return await self._answer(guest, message, seat, arrived, held=False)
        if floor.races.count(seat) >= HELD_MOVES:
            raise NotNow("table.refusal.too_many_moves")
        return floor.races.add(seat, guest.line, table.people.values(), arrived, (guest, message))

    async def release(self, held: Held[Asked | Attempt]) -> None:
        if isinstance(held.attempt, Attempt):  # a bot's, which awaits no answer
            if held.attempt.seq >= playing.deal_of(self._live.table).origin.first_seq:
                await self._race(held.attempt, held.due)
        else:
            await self._answer(*held.attempt, held.seat, held.due, held=True)

    async def _answer(
        self, guest: Guest, message: MakeMove, seat: int, moment: float, held: bool
    ) -> None:
        id = encode(message.id)
        if refused := self._refusals.get((seat, id)):
            return guest.tell(refused)
        try:
            if not playing.was_made(self._live.table, seat, id):
                attempt = Attempt(seat, message.move, message.seq, id, guest.line.round_trip)
                await self._make(guest, attempt, moment, held)
        except Refusal as refusal:
            self._refusals[seat, id] = refused = Refused.because(refusal, message.id)
            if len(self._refusals) > REFUSALS_KEPT:
                del self._refusals[next(iter(self._refusals))]
            return guest.tell(refused)
        except Exception:
            guest.tell(Refused.because(Unavailable("table.refusal.fault"), message.id))
            raise
        return guest.tell(Accepted(message.id))

    async def _make(self, guest: Guest, attempt: Attempt, moment: float, held: bool) -> None:
        table, floor = self._live.table, self._live.floor
        playing.require_current(table, attempt.seq)
        if not held:
            floor.require_open(guest.line, moment)
            at = floor.time_played(table, moment)
            await self._live.become(
                playing.moved(table, attempt.seat, attempt.move, attempt.id, at)
            )
        elif refusal := await self._race(attempt, moment):
            raise refusal

    async def _race(self, attempt: Attempt, moment: float) -> Refusal | None:
        table, floor = self._live.table, self._live.floor
        ruling = floor.referee.rule_on(table, attempt, moment, floor.time_played(table, moment))
        await self._live.become(ruling.table)
        if ruling.lockout:
            self._live.audience.tell_all(Lockout(attempt.seat, round(ruling.lockout * 1000)))
        if ruling.refusal is None:
            floor.races.opening_is_over()
        return ruling.refusal
