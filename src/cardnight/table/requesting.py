"""What comes of each request that reaches a table from outside its sockets."""

from cardnight.protocol.actions import Start
from cardnight.protocol.requests import ClaimSeat, Contribute, SeatTaken, TakeSeat
from cardnight.table import acting, playing, seating
from cardnight.table.contributing import with_contribution
from cardnight.table.floor import Floor
from cardnight.table.table import Table
from cardnight.table.tokens import Key, key_of, new_token

Request = TakeSeat | ClaimSeat | Contribute | Start | None  # None only asks how the table stands


def requested(
    table: Table, floor: Floor, key: Key | None, request: Request
) -> tuple[Table, SeatTaken | None]:
    """The table after `request`, and the seat that it took or asked for."""
    match request:
        case TakeSeat(bot=None, name=name):
            token = new_token()
            seated = seating.with_person(table, name, key_of(token), key)
            return seated, SeatTaken(seating.free_seat(table), token)
        case TakeSeat(bot=str(level), name=name):
            floor.require_host(table, key)
            return seating.with_bot(table, level, name), SeatTaken(seating.free_seat(table))
        case ClaimSeat(seat=seat, name=name):
            acting.require_claimable(table, floor, seat)
            token = new_token()
            floor.claims.add(seat, name, key_of(token))
            return table, SeatTaken(seat, token)
        case Contribute():
            return with_contribution(table, table.require_seat(key), request), None
        case Start():
            floor.require_host(table, key)
            return playing.started(table), None
    return table, None
