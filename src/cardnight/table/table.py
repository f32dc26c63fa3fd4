"""A table: who sits where, and what they play. Every change gives a new one."""

from msgspec import Struct

from cardnight.protocol.from_server import Phase
from cardnight.table.deal import Deal, Made, Terms
from cardnight.table.errors import NotAllowed
from cardnight.table.tokens import Key


class Player(Struct, frozen=True, kw_only=True):
    """A person, who has a key, or a bot, which has a level."""

    name: str | None = None
    key: Key | None = None
    bot: str | None = None


class Party(Struct, frozen=True, kw_only=True):
    """The part of a table that lasts from deal to deal."""

    terms: Terms
    seats: tuple[Player | None, ...]
    maker: Key  # of the host's token
    host: Key | None = None  # the seated person who also hosts


class Table(Struct, frozen=True):
    code: str
    party: Party
    deal: Deal | None = None
    earlier_moves: tuple[Made, ...] = ()  # of the deal before, whose last may yet be sent again

    @property
    def phase(self) -> Phase:
        if self.deal is None:
            return "lobby"
        return "finished" if self.deal.game.result else "playing"

    @property
    def bots(self) -> dict[int, str]:
        """The level of each seat that a bot plays."""
        return {seat: each.bot for seat, each in enumerate(self.party.seats) if each and each.bot}

    def seat_of(self, key: Key | None) -> int | None:
        if key is not None:
            for seat, player in enumerate(self.party.seats):
                if player and player.key == key:
                    return seat
        return None

    def is_host(self, key: Key | None) -> bool:
        return key is not None and key in (self.party.maker, self.party.host)

    def require_host(self, key: Key | None) -> None:
        if not self.is_host(key):
            raise NotAllowed("table.refusal.not_host")

    def require_seat(self, key: Key | None) -> int:
        seat = self.seat_of(key)
        if seat is None:
            raise NotAllowed("table.refusal.not_seated")
        return seat
