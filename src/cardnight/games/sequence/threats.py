"""A bot's reading of the board: who could win with one more chip, and where."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.games.sequence.board import CARD_SPACES, CORNERS, Mask, mask_of
from cardnight.games.sequence.cards import ONE_EYED_JACKS
from cardnight.games.sequence.fives import FIVES, winning_fives
from cardnight.games.sequence.moves import Play
from cardnight.games.sequence.view import SequenceView


class Position(Struct, frozen=True):
    chips: tuple[Mask, ...]  # per team: the bot's own, then the others in the order they move
    needed: int  # sequences to win

    @classmethod
    def seen_in(cls, view: SequenceView) -> Self:
        assert view.rules.sequences_to_win is not None
        chips = (
            mask_of(space for space, owner in view.chips.items() if owner == colour)
            for colour in colours_in_turn(view)
        )
        return cls(tuple(chips), view.rules.sequences_to_win)

    def after(self, play: Play) -> Self:
        bit = play.space.bit
        if play.card in ONE_EYED_JACKS:
            return replace(self, chips=tuple(chips & ~bit for chips in self.chips))
        return replace(self, chips=(self.chips[0] | bit, *self.chips[1:]))

    def winning_spaces(self, team: int) -> Mask:
        """The free spaces on which a chip would win the game for `team`."""
        held, free = self.chips[team] | CORNERS, CARD_SPACES - sum(self.chips)
        gaps = {gap for five in FIVES if (gap := five.mask & ~held).bit_count() == 1}
        return sum(gap for gap in gaps if gap & free and winning_fives(held | gap, self.needed))

    def danger(self) -> tuple[int, ...]:
        """On how many spaces each other team could win, the next to move first."""
        return tuple(self.winning_spaces(team).bit_count() for team in range(1, len(self.chips)))


def colours_in_turn(view: SequenceView) -> list[str]:
    """The teams, from the viewer's own."""
    return list(dict.fromkeys(view.teams[view.seat :] + view.teams))
