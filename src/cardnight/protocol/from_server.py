"""What a server sends on a table's socket."""

from typing import Literal, Self

from msgspec import Struct

from cardnight.core.contract import Result, View
from cardnight.core.errors import Refusal
from cardnight.core.phrases import Phrase
from cardnight.protocol.from_client import MessageId

Phase = Literal["lobby", "playing", "finished"]

# Close codes
NO_SUCH_TABLE = 4404
NO_HELLO = 4408
TOO_SLOW = 4429


class SeatInfo(Struct, frozen=True):
    name: str | None
    bot: str | None


class TableInfo(Struct, frozen=True, kw_only=True, tag="table"):
    code: str
    game: str
    players: int
    rules: Struct
    from_setup: bool
    phase: Phase
    deal: int  # 0 in the lobby
    seats: tuple[SeatInfo | None, ...]
    seat: int | None  # the receiver's
    hosting: bool


class ViewUpdate(Struct, frozen=True, kw_only=True, tag="view"):
    seq: int
    deal: int
    view: View
    result: Result | None
    commitment: str
    starts_in: int  # milliseconds until the opening is over


class Accepted(Struct, frozen=True, tag="accepted"):
    id: MessageId


class Checked(Struct, frozen=True, tag="checked"):
    id: MessageId
    name: Phrase | None


class Refused(Struct, frozen=True, tag="refused"):
    id: MessageId | None
    code: str
    message: str
    phrase: Phrase

    @classmethod
    def because(cls, refusal: Refusal, id: MessageId | None = None) -> Self:
        return cls(id, refusal.code, str(refusal), refusal.phrase)


class Ping(Struct, frozen=True, tag="ping"):
    id: int
