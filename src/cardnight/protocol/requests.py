"""What may be asked of a server over HTTP, and the answers."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from cardnight.protocol.table_settings import TableSettings

Hex256 = Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$", max_length=64)]


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    players: int | None = None
    rules: dict[str, Any] | None = None
    setup: dict[str, Any] | None = None
    settings: TableSettings | None = field(default=None, name="house")
    record: str | None = None  # to play on from, in place of the players, rules and setup
    after: Annotated[int, Meta(ge=0)] | None = None  # so many of its moves; by default, all


class TableMade(Struct, frozen=True):
    code: str
    url: str
    host_token: str


class Describe(Struct, frozen=True):
    """Asks how the table stands."""


class EraseName(Struct, frozen=True):
    """From the server itself: the asker's player has been deleted."""


class Direct(Struct, frozen=True):
    """From the server itself: how an event wants its table. It deals, if it has not yet."""

    version: int = 0  # one that comes after a later one is dropped
    paused: bool = False
    ended: bool = False
    keys: tuple[str | None, ...] = ()  # by seat, since an entrant may be given a new token


class TakeSeat(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    bot: str | None = None


class SeatTaken(Struct, frozen=True, omit_defaults=True):
    seat: int
    token: str | None = None


class ClaimSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """Asks the host for the seat of a bot, or of a person who is away."""

    seat: int
    name: str | None = None
    admit: bool = False  # from a host, who need not wait for an answer


class Contribute(Struct, frozen=True, forbid_unknown_fields=True):
    commitment: Hex256
    contribution: Hex256


class Invite(Struct, frozen=True):
    url: str
    reachable: bool  # by other devices
