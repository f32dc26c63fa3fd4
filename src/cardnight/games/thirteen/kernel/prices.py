"""What 2s and bombs cost, before the penalty multiplies it."""

import numpy as np

from cardnight.core.bits import bit_count
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    BELOW_TWO,
    PACK_SIZE,
    SHAPE_CODES,
    TWOS,
    rank_counts,
    ranks_with,
    shape_code,
)
from cardnight.games.thirteen.prices import BLACK_TWO, BOMB_PRICES, RED_TWO
from cardnight.games.thirteen.shapes import FOUR_OF_A_KIND

RED_TWOS = TWOS & TWOS << 2
FOUR, PAIRS = shape_code(*FOUR_OF_A_KIND), shape_code(2, 0)
PRICES = np.zeros(SHAPE_CODES, np.int64)  # of each shape; 0 unless it is a bomb
PRICES[[shape_code(*shape) for shape in BOMB_PRICES]] = list(BOMB_PRICES.values())


@compiled
def price(play: int) -> int:
    """Of 2s or a bomb."""
    return int(PRICES[play >> PACK_SIZE]) if play & ALL_CARDS & ~TWOS else price_of_twos(play)


@compiled
def rot(hand: int) -> int:
    """In 13 cards, the dearest split keeps every four of a kind whole, or none."""
    counts = rank_counts(hand)
    pairs, fours = ranks_with(counts, 2) & BELOW_TWO, ranks_with(counts, 4) & BELOW_TWO
    whole = int(PRICES[FOUR]) * bit_count(fours) + _double_runs(pairs ^ fours)
    return price_of_twos(hand) + max(whole, _double_runs(pairs))


@compiled
def price_of_twos(cards: int) -> int:
    return BLACK_TWO * bit_count(cards & TWOS & ~RED_TWOS) + RED_TWO * bit_count(cards & RED_TWOS)


@compiled
def _double_runs(pairs: int) -> int:
    total = 0
    while pairs & pairs >> 4 & pairs >> 8:
        stretch = pairs & ~(pairs * 15 + (pairs & -pairs))  # the lowest consecutive ranks
        total += PRICES[PAIRS + bit_count(stretch)]
        pairs ^= stretch
    return total
