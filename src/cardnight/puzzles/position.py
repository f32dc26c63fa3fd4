"""What a game provides for its puzzles."""

from typing import Literal, Protocol, Self

from cardnight.core.contract import Move, Result, View
from cardnight.core.phrases import Phrase

Ending = Literal["solved", "failed"]


class TooHard(Exception):
    """A proof takes more work than was allowed."""


class Position(Protocol):
    """What the player knows. A rival holds no cards until it lays them, and may lay any unseen.

    So a line that holds here holds for every deal, and cannot depend on a hidden card.
    """

    @property
    def view(self) -> View: ...

    @property
    def result(self) -> Result | None: ...

    @property
    def ending(self) -> Ending | None: ...

    @property
    def is_players_turn(self) -> bool: ...

    @property
    def clue(self) -> Phrase:
        """What a player who had counted the cards would know."""

    def after(self, move: Move) -> Self:
        """For the seat in turn. Raises `IllegalMove`."""

    def replies(self) -> list[Move]:
        """For the rival in turn, the most testing first."""

    def is_sure(self) -> bool:
        """Whether the player can make sure of the goal. Raises `TooHard`."""
