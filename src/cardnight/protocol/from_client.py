"""What a client sends on a table's socket."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from cardnight.protocol.limits import ID_CHARACTERS
from cardnight.protocol.table_settings import TableSettings

# Ties an answer to the message that asked for it.
MessageId = Annotated[str, Meta(max_length=ID_CHARACTERS)] | Annotated[int, Meta(ge=0, lt=2**53)]


Reaction = Literal["clap", "laugh", "wow", "ouch", "hurry", "thanks"]


class Action(Struct, frozen=True):
    """Anything but a move that changes the table. It is accepted or refused."""

    id: MessageId


class HostAction(Action, frozen=True):
    """Only a host may ask."""


class Start(HostAction, frozen=True, tag="start"):
    pass


class ToLobby(HostAction, frozen=True, tag="lobby"):
    pass


class Configure(HostAction, frozen=True, tag="configure"):
    game: str
    players: int | None = None
    rules: dict[str, Any] | None = None


class ChangeSettings(HostAction, frozen=True, tag="house"):
    settings: TableSettings = field(name="house")


class ResetScores(HostAction, frozen=True, tag="reset_scores"):
    pass


class AddBot(HostAction, frozen=True, tag="add_bot"):
    level: str
    seat: int | None = None


class Swap(HostAction, frozen=True, tag="swap"):
    seat: int
    other: int


class Remove(HostAction, frozen=True, tag="remove"):
    seat: int


class HandOver(HostAction, frozen=True, tag="hand_over"):
    """A bot minds a person's seat until they are back."""

    seat: int


class Admit(HostAction, frozen=True, tag="admit"):
    claim: int
    allow: bool = True


class Rematch(Action, frozen=True, tag="rematch"):
    pass


class Leave(Action, frozen=True, tag="leave"):
    pass


class Back(Action, frozen=True, tag="back"):
    pass


class TakeBack(Action, frozen=True, tag="take_back"):
    to_choice: bool = False  # and on past each move that was the only one


class Pause(Action, frozen=True, tag="pause"):
    """It lasts no longer than the socket that asked."""

    paused: bool = True


class Rename(Action, frozen=True, tag="rename"):
    name: str


class React(Action, frozen=True, tag="react"):
    reaction: Reaction


AnyHostAction = (
    Start
    | ToLobby
    | Configure
    | ChangeSettings
    | ResetScores
    | AddBot
    | Swap
    | Remove
    | HandOver
    | Admit
)
AnyAction = AnyHostAction | Rematch | Leave | Back | TakeBack | Pause | Rename | React


class Hello(Struct, frozen=True, tag="hello"):
    token: str | None = None
    screen: bool = False  # it shows a countdown, which should end on all screens at once
    narrate: bool = False  # it wants the narration of each view, and the news in a history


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
