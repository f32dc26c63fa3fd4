"""Everyone connected to a table, and what each was last told."""

from dataclasses import dataclass
from typing import Protocol

from cardnight.protocol.codec import encode
from cardnight.table import telling
from cardnight.table.floor import Floor
from cardnight.table.round_trips import Line
from cardnight.table.table import Table
from cardnight.table.tokens import Key


class Link(Protocol):
    """The way to one client. Neither call waits."""

    def send(self, frame: str) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(eq=False, slots=True)
class Guest:
    link: Link
    line: Line
    info_told: object = None
    view_told: object = None
    turned_away: bool = False

    @property
    def key(self) -> Key | None:
        return self.line.key

    def tell(self, message: object) -> None:
        self.link.send(encode(message))


class Audience:
    def __init__(self) -> None:
        self.guests: list[Guest] = []

    def tell_all(self, message: object) -> None:
        frame = encode(message)
        for guest in self.guests:
            guest.link.send(frame)

    def tell_one(self, key: Key, message: object) -> None:
        for guest in self.guests:
            if guest.key == key:
                guest.tell(message)

    def bring_up_to_date(self, table: Table, floor: Floor, now: float) -> None:
        self._tell_info(table, floor)
        if table.deal is None or table.phase == "lobby":
            return
        frames: dict[tuple[int | None, float | None], str] = {}
        for guest in self.guests:
            seat = table.seat_of(guest.key)
            wait = floor.countdown_left(table, guest.line, now)
            basis = telling.basis_of_view(table.deal, seat, floor.pace, wait)
            if basis != guest.view_told:
                guest.view_told = basis
                if (seat, wait) not in frames:
                    update = telling.view_update(table.deal, seat, floor.pace, wait, now)
                    frames[seat, wait] = encode(update)
                guest.link.send(frames[seat, wait])

    def _tell_info(self, table: Table, floor: Floor) -> None:
        basis = telling.basis_of_info(table, floor)
        frames: dict[Key | None, str] = {}
        for guest in self.guests:
            if basis != guest.info_told:
                guest.info_told = basis
                if guest.key not in frames:
                    frames[guest.key] = encode(telling.table_info(table, floor, guest.key))
                guest.link.send(frames[guest.key])
