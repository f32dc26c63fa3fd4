"""A uniformly random legal move. The commonest cases are counted, which is quicker than listing."""

from math import comb

import numpy as np

from cardnight.core.bits import Dice, Ints, below, bit_count, lowest_bit, nth_bit
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.listing import SUBSETS, list_moves
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    PACK_SIZE,
    TWOS,
    rank_counts,
    ranks_with,
)
from cardnight.games.thirteen.kernel.table import PASSED, PILE, REQUIRED, RUN_RANKS, TURN
from cardnight.games.thirteen.shapes import SHORTEST_RUN

SINGLE = 1 << PACK_SIZE
WAYS = np.array([[comb(held, width) for held in range(5)] for width in range(5)])


@compiled
def random_move(table: Ints, moves: Ints, dice: Dice) -> int:
    seat, pile = table[TURN], table[PILE]
    hand, move = table[seat], 0
    if pile >> PACK_SIZE == 1 and not (pile & TWOS | table[PASSED] >> seat & 1):
        higher = hand & -(pile & ALL_CARDS)
        pick = below(dice, bit_count(higher) + 1)
        move = SINGLE | 1 << nth_bit(higher, pick - 1) if pick else 0
    elif pile or table[REQUIRED]:
        move = moves[below(dice, list_moves(table, moves, False))]
    else:
        move = _random_lead(hand, table[RUN_RANKS], moves, dice)
    return move


@compiled
def _random_lead(hand: int, run_ranks: int, groups: Ints, dice: Dice) -> int:
    """Pick a shape and a top rank by how many plays they stand for, and then the suits."""
    counts, total, size = rank_counts(hand), bit_count(hand), 0
    for width in range(1, 5):
        ranks = ranks_with(counts, width)
        chained = ranks & run_ranks if width <= 2 else 0
        tops = ranks if width > 1 else chained & chained << 4 & chained << 8
        while tops:
            top = rank = lowest_bit(tops)
            tops &= tops - 1
            ways = length = 1
            while True:
                ways *= WAYS[width, counts >> rank & 7]
                total += ways * (length >= SHORTEST_RUN or (length == 1 and width > 1))
                groups[size] = total << 12 | top << 6 | 16 * width - 16 + length
                size += 1
                if not (chained & chained << 4) >> rank & 1:
                    break
                rank, length = rank - 4, length + 1
    pick = below(dice, total)
    if pick < bit_count(hand):
        return SINGLE | 1 << nth_bit(hand, pick)
    passed_over = 0
    for index in range(size):
        passed_over += groups[index] >> 12 <= pick
    top, shape = groups[passed_over] >> 6 & 63, groups[passed_over] & 63
    play: int = shape << PACK_SIZE
    for rank in range(top, top - 4 * (shape & 15), -4):
        choices = SUBSETS[hand >> rank & 15, (shape >> 4) + 1]
        play |= nth_bit(choices, below(dice, bit_count(choices))) << rank
    return play
