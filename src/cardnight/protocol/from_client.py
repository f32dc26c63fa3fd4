"""What a client sends on a table's socket."""

from msgspec import Struct

from cardnight.protocol.actions import AnyAction
from cardnight.protocol.ids import MessageId


class Hello(Struct, frozen=True, tag="hello"):
    token: str | None = None
    screen: bool = False  # it shows a countdown, which should end on all screens at once


class Ping(Struct, frozen=True, tag="ping"):
    """Either side may send one."""

    id: MessageId


class Pong(Struct, frozen=True, tag="pong"):
    id: MessageId


class MakeMove(Struct, frozen=True, tag="move"):
    id: MessageId
    seq: int  # of the last view seen
    move: str


class Check(Struct, frozen=True, tag="check"):
    """Asks whether a move would stand, without making it."""

    id: MessageId
    move: str


class AskHistory(Struct, frozen=True, tag="history"):
    id: MessageId


class AskHint(Struct, frozen=True, tag="hint"):
    id: MessageId


Question = MakeMove | Check | AskHistory | AskHint | AnyAction
ClientMessage = Hello | Ping | Pong | Question
