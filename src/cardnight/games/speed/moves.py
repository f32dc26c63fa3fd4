"""Speed's moves: lay cards, or make one of three calls."""

from cardnight.core.cards import Cards
from cardnight.core.contract import Move


class SpeedMove(Move, frozen=True):
    """A `Play`, or one of `FLIP`, `CATCH` and `SPEED`."""


class Play(SpeedMove, frozen=True):
    cards: Cards  # in the order laid
    pile: int

    def __str__(self) -> str:
        return f"{' '.join(self.cards)}@{self.pile}"


class Call(SpeedMove, frozen=True):
    word: str

    def __str__(self) -> str:
        return self.word


FLIP = Call("flip")
CATCH = Call("catch")
SPEED = Call("speed")
