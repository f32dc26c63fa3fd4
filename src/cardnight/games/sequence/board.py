"""The board: its spaces, and the card that each shows.

A set of spaces is a `Mask`: an integer with one bit for each space.
"""

from collections.abc import Iterable
from typing import Self, TypeAlias

from cardnight.core.cards import CARDS, DECK, Card

Mask: TypeAlias = int

COLUMNS = "abcdefghij"
SIZE = len(COLUMNS)
ROW_BITS = SIZE + 1  # the spare bit keeps a line from wrapping round the edge

_LAYOUT = """
    ** 2S 3S 4S 5S 6S 7S 8S 9S **
    6C 5C 4C 3C 2C AH KH QH TH TS
    7C AS 2D 3D 4D 5D 6D 7D 9H QS
    8C KS 6C 5C 4C 3C 2C 8D 8H KS
    9C QS 7C 6H 5H 4H AH 9D 7H AS
    TC TS 8C 7H 2H 3H KH TD 6H 2D
    QC 9S 9C 8H 9H TH QH QD 5H 3D
    KC 8S TC QC KC AC AD KD 4H 4D
    AC 7S 6S 5S 4S 3S 2S 2H 3H 5D
    ** AD KD QD TD 9D 8D 7D 6D **
"""
ROWS = tuple(tuple(map(CARDS.get, row.split())) for row in _LAYOUT.strip().splitlines())


class Space(str):
    """A space, equal to its notation: `e6` is in column e and row 6."""

    position: int  # rises in reading order
    bit: Mask
    card: Card | None  # a corner shows none

    def __new__(cls, notation: str) -> Self:
        space = super().__new__(cls, notation)
        column, row = COLUMNS.index(notation[0]), int(notation[1:]) - 1
        space.position = row * ROW_BITS + column
        space.bit = 1 << space.position
        space.card = ROWS[row][column]
        return space


Spaces = tuple[Space, ...]

SPACES = {
    name: Space(name) for name in (f"{col}{row + 1}" for row in range(SIZE) for col in COLUMNS)
}


def mask_of(spaces: Iterable[Space]) -> Mask:
    return sum({space.bit for space in spaces})


def spaces_in(mask: Mask) -> Spaces:
    """In reading order."""
    return tuple([space for space in SPACES.values() if space.bit & mask])


CORNERS = mask_of(space for space in SPACES.values() if space.card is None)
CARD_SPACES = mask_of(SPACES.values()) & ~CORNERS
SHOWING = {card: mask_of(s for s in SPACES.values() if s.card == card) for card in DECK}
