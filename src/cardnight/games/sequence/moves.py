"""The moves of Sequence."""

from cardnight.core.cards import Card
from cardnight.core.contract import Move
from cardnight.games.sequence.board import Space


class SequenceMove(Move, frozen=True):
    """A `Play`, an `Exchange` or a `Pass`."""


class Play(SequenceMove, frozen=True):
    """Put a chip on a space or, with a one-eyed jack, take one off."""

    card: Card
    space: Space
    ends: tuple[Space, Space] | None = None  # of the five to lock, where there is a choice

    def __str__(self) -> str:
        choice = f" {'-'.join(self.ends)}" if self.ends else ""
        return f"{self.card}@{self.space}{choice}"


class Exchange(SequenceMove, frozen=True):
    """Give up a dead card for a new one. The turn goes on."""

    card: Card

    def __str__(self) -> str:
        return f"dead {self.card}"


class Pass(SequenceMove, frozen=True):
    def __str__(self) -> str:
        return "pass"
