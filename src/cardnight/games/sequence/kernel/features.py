"""What the evaluation tells apart.

Each space has a mark, which says what lies there or who might get it. A five's code is the sum of
its marks. The code gives the five's shape (whose chips, and how many) and its outlook (the cards
for its free spaces), and each pair of those has a weight.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from cardnight.games.sequence.fives import LENGTH

# A free space, by its card: in the seat's hand or not, and how many copies are unseen.
BOTH_UNSEEN, ONE_UNSEEN, GONE, HELD, HELD_ALONE = 0, 1, 6, 6**2, 6**3
CARD_BITS = 11
# A chip, by its team: ours, the next to move, and the one after that.
OURS, NEXT, LAST, LOCK, CORNER_MARK = (1 << CARD_BITS + shift for shift in (0, 3, 6, 9, 12))


class Shape(NamedTuple):
    team: int  # counted from ours; -1 for a five without chips
    held: int  # by that team, with the corner
    blocked: bool  # by a single chip, which a jack could remove


def _shape(chips: tuple[int, ...], locked: int, corner: int) -> Shape | None:
    """None for a five that is of no use to anyone."""
    most, blockers = max(chips), sum(chips) - max(chips)
    if sum(chips) + corner > LENGTH or locked > 1 or blockers > 1 or (blockers and most < 2):
        return None
    return Shape(chips.index(most) if most else -1, most + corner, blockers == 1)


_SHAPES = {
    ours * OURS + near * NEXT + far * LAST + locked * LOCK + corner * CORNER_MARK: shape
    for ours, near, far, locked, corner in product(*[range(LENGTH + 1)] * 3, range(2), range(2))
    if (shape := _shape((ours, near, far), locked, corner))
}
SHAPES = sorted(set(_SHAPES.values()))
# How many of a five's free spaces are ONE_UNSEEN, GONE, HELD and HELD_ALONE.
OUTLOOKS = [counts for counts in product(range(LENGTH + 1), repeat=4) if sum(counts) <= LENGTH]

# A row of weights begins with useless fives, which weigh nothing, and ends with the jacks.
SHAPE_START = np.zeros(2 * CORNER_MARK >> CARD_BITS, np.uint16)
SHAPE_HELD = np.zeros(len(SHAPE_START), np.uint8)  # less one if it is blocked and not full
for _code, _found in _SHAPES.items():
    SHAPE_HELD[_code >> CARD_BITS] = _found.held - (_found.blocked and _found.held < LENGTH - 1)
    SHAPE_START[_code >> CARD_BITS] = (1 + SHAPES.index(_found)) * len(OUTLOOKS)
OUTLOOK_NUMBER = np.zeros(1 << CARD_BITS, np.uint8)
OUTLOOK_NUMBER[np.array(OUTLOOKS) @ (ONE_UNSEEN, GONE, HELD, HELD_ALONE)] = range(len(OUTLOOKS))

JACKS_START = (1 + len(SHAPES)) * len(OUTLOOKS)
JACK_COUNTS = 5  # none to four: of two-eyed held, one-eyed held, and each of those kinds unseen

# There is a row for each context: a sum of these.
WE_NEED_ONE, THEY_NEED_ONE, TWO_EYED_HELD, ONE_EYED_HELD, CONTEXTS = 1, 2, 4, 8, 16
