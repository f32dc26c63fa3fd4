"""Requests for a seat that is not free. Each waits for the host's answer."""

import itertools

from msgspec import Struct

from cardnight.protocol.limits import CLAIMS
from cardnight.table.errors import NotNow
from cardnight.table.names import read_name
from cardnight.table.tokens import Key


class Claim(Struct, frozen=True):
    id: int
    seat: int
    name: str | None
    key: Key  # will open the seat, if the host agrees


class Claims:
    def __init__(self) -> None:
        self.waiting: list[Claim] = []
        self._ids = itertools.count(1)

    def add(self, seat: int, name: str | None, key: Key) -> None:
        self.waiting.append(Claim(next(self._ids), seat, read_name(name), key))
        del self.waiting[:-CLAIMS]

    def take(self, id: int) -> Claim:
        for claim in self.waiting:
            if claim.id == id:
                self.waiting.remove(claim)
                return claim
        raise NotNow("table.refusal.no_such_claim")

    def seat_wanted_by(self, key: Key | None) -> int | None:
        return next((claim.seat for claim in self.waiting if claim.key == key), None)
