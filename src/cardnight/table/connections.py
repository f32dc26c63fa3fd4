"""What everyone is told of each seat's connection."""

from cardnight.protocol.from_server import Connections
from cardnight.table.floor import Floor
from cardnight.table.table import Table

# A smaller change is not worth a message.
NOTICEABLE_MILLISECONDS = 10
NOTICEABLE_SHARE = 0.2


def connections(table: Table, floor: Floor) -> Connections:
    trips: list[int | None] = [None] * len(table.party.seats)
    for line in floor.races.lines:
        seat = table.seat_of(line.key)
        if seat is not None and line.is_measured:
            trips[seat] = max(trips[seat] or 0, round(line.round_trip * 1000))
    measured = {seat: trip for seat, trip in enumerate(trips) if trip is not None}
    quickest = 0 if table.bots or floor.minded else min(measured.values(), default=0)
    cap = round(floor.races.cap * 1000)
    beyond = tuple(seat for seat, trip in measured.items() if trip - quickest > cap)
    return Connections(tuple(trips), beyond, cap)


def differ(told: Connections, now: Connections) -> bool:
    if told.beyond_cap != now.beyond_cap or len(told.round_trips) != len(now.round_trips):
        return True
    return any(map(_differ, told.round_trips, now.round_trips))


def _differ(told: int | None, now: int | None) -> bool:
    if told is None or now is None:
        return told != now
    return abs(now - told) > max(NOTICEABLE_MILLISECONDS, NOTICEABLE_SHARE * told)
