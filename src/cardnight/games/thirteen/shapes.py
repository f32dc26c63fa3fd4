"""Which cards may be laid together."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from cardnight.core.cards import Cards
from cardnight.games.thirteen.order import HEIGHT, RANK, TWO, ascending

SHORTEST_RUN = 3


class Shape(NamedTuple):
    """`width` cards of each of `length` consecutive ranks."""

    width: int
    length: int

    @property
    def kind(self) -> str:
        if self.length > 1:
            return "run" if self.width == 1 else "double_run"
        return ("single", "pair", "three", "four")[self.width - 1]


SINGLE, PAIR, THREE_OF_A_KIND, FOUR_OF_A_KIND = SETS = tuple(Shape(n, 1) for n in (1, 2, 3, 4))
RUNS = tuple(Shape(1, length) for length in range(SHORTEST_RUN, 14))
DOUBLE_RUNS = tuple(Shape(2, length) for length in range(SHORTEST_RUN, 7))
THREE_PAIRS, FOUR_PAIRS, FIVE_PAIRS, SIX_PAIRS = DOUBLE_RUNS

SHAPES = (*SETS, *RUNS, *DOUBLE_RUNS)
BOMBS = (FOUR_OF_A_KIND, *DOUBLE_RUNS)


class Combination(Struct, frozen=True, gc=False):
    cards: Cards  # lowest first
    shape: Shape
    highest: int
    is_bomb: bool
    is_twos: bool  # a single 2, a pair of 2s or three 2s
    runs_to_two: bool


@lru_cache(maxsize=2**14)
def combination_of(cards: Cards) -> Combination | None:
    """What these different cards make, if anything. Whether a 2 may top a run is not judged."""
    cards = ascending(cards)
    ranks = [RANK[card] for card in cards]
    width = ranks.count(ranks[0])
    shape = Shape(width, len(cards) // width)
    if shape not in SHAPES or ranks != [ranks[0] + n // width for n in range(width * shape.length)]:
        return None
    return laid_as(cards, shape)


def laid_as(cards: Cards, shape: Shape) -> Combination:
    """The combination of `cards`, which are sorted and are known to have this shape."""
    top, is_bomb = cards[-1], shape in BOMBS
    is_two, is_run = RANK[top] == TWO, shape.length > 1
    return Combination(
        cards,
        shape,
        highest=HEIGHT[top],
        is_bomb=is_bomb,
        is_twos=is_two and not is_run and not is_bomb,
        runs_to_two=is_two and is_run,
    )
