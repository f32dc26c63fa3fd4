"""What a table does by itself, when the time comes."""

from cardnight.bots.levels import new_bot, searches
from cardnight.protocol.from_server import Lockout, Nudge, TimedOut
from cardnight.server.audience import Guest
from cardnight.server.live_table import LiveTable
from cardnight.server.moving import Moves
from cardnight.table import playing
from cardnight.table.referee import Attempt
from cardnight.table.seating import STAND_IN
from cardnight.table.stalling import Step, overlooked_move


async def do_what_is_due(live: LiveTable, moves: Moves, now: float) -> None:
    """One thing at most, since everyone is told between one and the next."""
    floor, pace = live.floor, live.floor.pace
    if held := floor.races.take(now):
        await moves.release(held)
    elif pace is None:
        return
    elif pace.end_countdown(now):
        floor.races.open(live.table.people.values(), now)
    elif (seat := pace.take_due_seat(now)) is not None:
        await _move_for(live, seat, now)
    elif pace.stillness and (step := pace.stillness.take_due_step(now)):
        _end_stall(live, step, now)


def catch_up(live: LiveTable, guest: Guest, now: float) -> None:
    """Tell a newcomer of the lock-outs and the nudge that still stand."""
    table, pace = live.table, live.floor.pace
    if pace is None or pace.stillness is None:
        return
    for locked, seconds in live.floor.referee.lockouts(now).items():
        guest.tell(Lockout(locked, round(seconds * 1000)))
    seat, step = table.seat_of(guest.key), pace.stillness.reached
    if seat is not None and step and (move := overlooked_move(playing.deal_of(table), seat)):
        guest.tell(Nudge(None if step == "nudge" else str(move)))


async def _move_for(live: LiveTable, seat: int, now: float) -> None:
    table, floor = live.table, live.floor
    deal = playing.deal_of(table)
    if live.pondering.is_thinking or floor.races.count(seat):
        return  # it is asked again after another pause
    level = table.bots.get(seat, STAND_IN)
    at_once = STAND_IN if searches(level, table.party.terms.kind) else level
    move = live.pondering.move or new_bot(at_once).choose(deal.game.view(seat))
    if move is None:
        return
    if floor.is_racing(table):
        floor.races.add(seat, None, table.people.values(), now, Attempt(seat, move, deal.seq))
        return
    await live.become(playing.moved(table, seat, move, at=floor.time_played(table, now)))
    if floor.pace and floor.pace.turn_ends_at is not None:
        live.audience.tell_all(TimedOut(seat))


def _end_stall(live: LiveTable, step: Step, now: float) -> None:
    table, floor = live.table, live.floor
    deal, people = playing.deal_of(table), table.people
    able = {seat: move for seat in people if (move := overlooked_move(deal, seat))}
    if step != "play":
        for seat, move in able.items():
            live.audience.tell_one(people[seat], Nudge(str(move) if step == "show" else None))
    elif able and any(people[seat] in floor.presence.sockets for seat in people.keys() - able):
        seat, move = next(iter(able.items()))
        floor.races.add(seat, None, people.values(), now, Attempt(seat, move, deal.seq))
        live.audience.tell_all(TimedOut(seat))
