"""What a client sends on a table's socket."""

from typing import Annotated

from msgspec import Meta, Struct

from cardnight.protocol.limits import ID_CHARACTERS

MessageId = Annotated[str, Meta(max_length=ID_CHARACTERS)] | Annotated[int, Meta(ge=0, lt=2**53)]


class Hello(Struct, frozen=True, tag="hello"):
    token: str | None = None


class Pong(Struct, frozen=True, tag="pong"):
    id: int


class MakeMove(Struct, frozen=True, tag="move"):
    id: MessageId
    seq: int  # of the last view seen
    move: str


class Check(Struct, frozen=True, tag="check"):
    """Asks whether a move would stand, without making it."""

    id: MessageId
    move: str


ClientMessage = Hello | Pong | MakeMove | Check
