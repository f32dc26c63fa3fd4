"""A table: who sits where, and what they play. Every change gives a new one."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.seats import with_item
from cardnight.protocol.from_server import Phase
from cardnight.protocol.house import House
from cardnight.table.deal import Deal, Made, Terms
from cardnight.table.errors import NotAllowed
from cardnight.table.tokens import Key


class Player(Struct, frozen=True, kw_only=True):
    """A person, who has a key, or a bot, which has a level."""

    name: str | None = None
    key: Key | None = None
    bot: str | None = None
    score: int = 0
    hints: int = 0  # taken in the latest deal
    contribution: str = ""  # to the next deal


class Party(Struct, frozen=True, kw_only=True):
    """The part of a table that lasts from deal to deal."""

    terms: Terms
    seats: tuple[Player | None, ...]
    maker: Key  # of the host's token
    next_secret: bytes  # committed to before any contribution is taken
    founder: Key | None = None  # the person whom that token seated
    house: House = House()
    in_lobby: bool = True


class Table(Struct, frozen=True):
    """All that is stored of a table."""

    code: str
    party: Party
    deal: Deal | None = None  # the latest, even back in the lobby
    earlier_moves: tuple[Made, ...] = ()  # of the deal before, whose last may yet be sent again

    @property
    def phase(self) -> Phase:
        if self.deal is None or self.party.in_lobby:
            return "lobby"
        return "finished" if self.deal.game.result else "playing"

    @property
    def people(self) -> dict[int, Key]:
        return {seat: each.key for seat, each in enumerate(self.party.seats) if each and each.key}

    @property
    def bots(self) -> dict[int, str]:
        """The level of each seat that belongs to a bot."""
        return {seat: each.bot for seat, each in enumerate(self.party.seats) if each and each.bot}

    def seat_of(self, key: Key | None) -> int | None:
        if key is not None:
            for seat, player in enumerate(self.party.seats):
                if player and player.key == key:
                    return seat
        return None

    def require_seat(self, key: Key | None) -> int:
        seat = self.seat_of(key)
        if seat is None:
            raise NotAllowed("table.refusal.not_seated")
        return seat

    def with_party(self, **changes: Any) -> Self:
        return replace(self, party=replace(self.party, **changes))

    def with_seat(self, seat: int, player: Player | None) -> Self:
        return self.with_party(seats=with_item(self.party.seats, seat, player))
