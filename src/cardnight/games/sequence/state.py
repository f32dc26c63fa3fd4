"""A position in Sequence."""

from cardnight.core.cards import Cards
from cardnight.core.contract import State
from cardnight.games.sequence.board import CARD_SPACES, Mask
from cardnight.games.sequence.events import Placed, Removed, SequenceMade
from cardnight.games.sequence.options import Rules

COLOURS = ("blue", "green", "red")  # by team


class SequenceState(State, frozen=True, kw_only=True):
    rules: Rules
    turn: int
    chips: tuple[Mask, ...]  # per team
    draw: Cards  # top first
    discards: Cards = ()  # since the last reshuffle, oldest first
    locked: Mask = 0
    sequences: tuple[SequenceMade, ...] = ()
    last_move: Placed | Removed | None = None
    exchanged: bool = False  # in this turn
    idle_turns: int = 0  # turns in a row that were nothing but a pass
    reshuffles: int = 0

    @property
    def free(self) -> Mask:
        return CARD_SPACES - sum(self.chips)

    def team_of(self, seat: int) -> int:
        return seat % len(self.chips)
