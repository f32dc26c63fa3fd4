"""What people at a table can ask of it, apart from moves. Each is accepted or refused."""

from typing import Any, Literal

from msgspec import Struct

from cardnight.protocol.house import House
from cardnight.protocol.ids import MessageId

Reaction = Literal["clap", "laugh", "wow", "ouch", "hurry", "thanks"]


class Action(Struct, frozen=True):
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


class SetHouse(HostAction, frozen=True, tag="house"):
    house: House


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
    pass


class Rename(Action, frozen=True, tag="rename"):
    name: str


class React(Action, frozen=True, tag="react"):
    reaction: Reaction


AnyHostAction = Start | ToLobby | Configure | SetHouse | AddBot | Swap | Remove | HandOver | Admit
AnyAction = AnyHostAction | Rematch | Leave | Back | TakeBack | Rename | React
