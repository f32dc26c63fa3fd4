"""What a move does to the board: the fives that it builds, and those that it spoils."""

from typing import NamedTuple

from cardnight.core.cards import Cards, without
from cardnight.games.sequence.board import CORNERS, SPACES, Mask, Spaces, mask_of, spaces_in
from cardnight.games.sequence.cards import ONE_EYED_JACKS
from cardnight.games.sequence.fives import FIVES, LENGTH, THROUGH, Five, Fives, winning_fives
from cardnight.games.sequence.moves import Play, SequenceMove
from cardnight.games.sequence.threats import Position, colours_in_turn
from cardnight.games.sequence.view import SequenceView


class Line(NamedTuple):
    """A five that could still be a new sequence."""

    held: int  # of its spaces, corners included
    five: Five
    team: str


class Outlook:
    def __init__(self, view: SequenceView, move: SequenceMove) -> None:
        self._colours, self._locked = colours_in_turn(view), mask_of(view.locked)
        before = Position.seen_in(view)
        play = move if isinstance(move, Play) else None
        self.after = before.after(play) if play else before
        self.card = play.card if play else None
        self.hand = without(view.hand, play.card) if play else view.hand
        self.removes = self.card in ONE_EYED_JACKS
        self.wins = bool(winning_fives(self.after.chips[0] | CORNERS, before.needed))

        through = THROUGH[play.space] if play else ()
        self.built = [] if self.removes else self._lines(self.after, 0, through)
        self.opened = self._lines(self.after, 0, through) if self.removes else []
        self.opens = self.opened[0].held if self.opened else 0
        theirs = (self._lines(before, team, through) for team in range(1, len(before.chips)))
        self.spoilt = sorted((line for each in theirs for line in each), key=lambda x: -x.held)
        self.builds = self.built[0].held if self.built else 0
        self.spoils = self.spoilt[0].held if self.spoilt else 0

    def gaps(self) -> Spaces:
        """Where one more chip of ours would make a sequence."""
        fours = (line for line in self._lines(self.after, 0, FIVES) if line.held == LENGTH - 1)
        return spaces_in(mask_of(space for line in fours for space in self._missing(line)))

    def threats(self) -> list[tuple[str, str]]:
        """Each other team's colour, with each space on which it would win."""
        return [
            (colour, str(space))
            for team, colour in enumerate(self._colours[1:], 1)
            for space in spaces_in(self.after.winning_spaces(team))
        ]

    def hindered(self) -> int:
        """How many of the fives that it spoils have a chip in them."""
        return sum(line.held > (line.five.mask & CORNERS).bit_count() for line in self.spoilt)

    def in_hand(self, line: Line) -> Cards:
        """The cards, jacks aside, that the hand still holds for a line."""
        wanted = (SPACES[space].card for space in self._missing(line))
        return tuple(dict.fromkeys(card for card in wanted if card and card in self.hand))

    def reach(self, line: Line) -> int:
        return line.held + len(self.in_hand(line))

    def _missing(self, line: Line) -> Spaces:
        return spaces_in(line.five.mask & ~(self.after.chips[0] | CORNERS))

    def _lines(self, position: Position, team: int, among: Fives) -> list[Line]:
        """The fullest first."""
        held: Mask = position.chips[team] | CORNERS
        others = sum(position.chips) & ~held
        lines = (
            Line((five.mask & held).bit_count(), five, self._colours[team])
            for five in among
            if not five.mask & others and (five.mask & self._locked).bit_count() <= 1
        )
        return sorted(lines, key=lambda line: -line.held)
