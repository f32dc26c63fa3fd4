"""What a game's screen provides. It has the rows above `FOOT`, less the title's corner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from typing import Any, Generic, NamedTuple

from cardnight.client.messages import Message
from cardnight.core.contract import MoveT, ViewT
from cardnight.terminal.canvas import Canvas
from cardnight.terminal.session import Session

FOOT = 21

Soon = Callable[[Coroutine[Any, Any, object]], object]


class Key(NamedTuple):
    """An entry of the help line."""

    cap: str
    label: str  # under `terminal.key`
    name: str = ""  # the key that a click on it presses


class Screen(ABC, Generic[ViewT, MoveT]):
    """Lasts for one deal."""

    def __init__(self, session: Session, view: ViewT, soon: Soon) -> None:
        self.session = session
        self.view = view
        self.soon = soon  # starts a request, without waiting for its answer

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def keys(self) -> list[Key]: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def suggest(self, move: MoveT) -> None:
        """Make a move ready, so that it takes one more key."""

    def take(self, view: ViewT) -> None:
        self.view = view

    def hear(self, message: Message) -> None:
        """Any message of the table's."""

    def prompt(self) -> tuple[str, bool]:
        """What to do now, and whether it is for this player to do."""
        return self.session.prompt

    def play(self, move: object) -> None:
        self.soon(self.session.play(move))

    @staticmethod
    @abstractmethod
    def name_move(view: ViewT, move: MoveT) -> str:
        """As people say it, for a hint."""

    @staticmethod
    def expand(typed: str) -> str:
        """The move that a typed shorthand stands for."""
        return typed


AnyScreen = Screen[Any, Any]
