"""Whether a table has room for one more socket."""

from cardnight.protocol import limits
from cardnight.protocol.from_server import TOO_MANY, Refused
from cardnight.server.audience import Guest
from cardnight.server.live_table import LiveTable
from cardnight.table.errors import Busy


def crowding(live: LiveTable, newcomer: Guest) -> Busy | None:
    """Spectators are counted apart, so that they never keep a player out."""

    def watches(guest: Guest) -> bool:
        return not (guest.key and live.floor.knows(live.table, guest.key))

    guests = live.audience.guests
    if watches(newcomer):
        if sum(map(watches, guests)) >= limits.SPECTATORS:
            return Busy("limits.refusal.too_many_spectators", limit=limits.SPECTATORS, seconds=10)
    elif sum(guest.key == newcomer.key for guest in guests) >= limits.SOCKETS_A_SEAT:
        return Busy("limits.refusal.seat_open_too_often", limit=limits.SOCKETS_A_SEAT, seconds=5)
    return None


def turn_away(guest: Guest, refusal: Busy) -> None:
    guest.turned_away = True
    guest.tell(Refused.because(refusal))
    guest.link.close(TOO_MANY)
