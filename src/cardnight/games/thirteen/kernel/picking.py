"""A uniformly random legal move. The commonest cases are counted, which is quicker than listing."""

import numpy as np

from cardnight.core.bits import Dice, Ints, below, bit_count, lowest_bit, nth_bit, random_word
from cardnight.core.compiling import compiled, inlined
from cardnight.games.thirteen.kernel.listing import list_moves
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    PACK_SIZE,
    TWOS,
    chain_tops,
    length_of,
    rank_counts,
    ranks_with,
    width_of,
)
from cardnight.games.thirteen.kernel.table import PASSED, PILE, REQUIRED, RUN_RANKS, SEATS, TURN
from cardnight.games.thirteen.order import RANKS
from cardnight.games.thirteen.shapes import SHORTEST_RUN

SINGLE = 1 << PACK_SIZE
_RANK_COUNT = len(RANKS)

# For each set of suits and each width, its subsets of that size in rising order.
_CHOICES = np.zeros((16, 4, 8), np.uint8)
for _suits, _width in np.ndindex(16, 4):
    _parts = [part for part in range(16) if not part & ~_suits and part.bit_count() == _width + 1]
    _CHOICES[_suits, _width, : len(_parts)] = _parts


@inlined
def random_move(table: Ints, moves: Ints, dice: Dice) -> int:
    seat, pile = table[TURN] & SEATS - 1, table[PILE]
    hand, move = table[seat], 0
    if pile >> PACK_SIZE == 1 and not (pile & TWOS | table[PASSED] >> seat & 1):
        higher = hand & -(pile & ALL_CARDS)
        pick = below(dice, bit_count(higher) + 1)
        move = SINGLE | 1 << nth_bit(higher, pick - 1) if pick else 0
    elif pile and _must_pass(hand, pile):
        random_word(dice)  # as a pick among one move would
    elif pile or table[REQUIRED]:
        move = moves[below(dice, list_moves(table, moves, False))]
    else:
        move = _random_lead(hand, table[RUN_RANKS], moves, dice)
    return move


@compiled
def _must_pass(hand: int, pile: int) -> bool:
    """The plain case: no bomb beats the pile, and the hand lacks its shape from its rank up."""
    width, length = width_of(pile), length_of(pile)
    ranks = ranks_with(rank_counts(hand), width) >> (lowest_bit(pile) & ~3)
    maybe_bombed = pile & TWOS | (width > 1) * (width * length > 3)
    return not chain_tops(ranks, length) | maybe_bombed


@compiled
def _random_lead(hand: int, run_ranks: int, before: Ints, dice: Dice) -> int:
    """Plays are numbered by width, then top rank, then length. Their suits are picked afterwards.

    Like `rank_counts`, `pairs` and `threes` have a count in each rank's four bits.
    """
    counts, in_runs = rank_counts(hand), 15 * run_ranks
    two, three, four = ranks_with(counts, 2), ranks_with(counts, 3), ranks_with(counts, 4)
    pairs, threes = two + 2 * three + 3 * four, three + 3 * four
    if chain_tops(two & run_ranks, SHORTEST_RUN):
        doubles = _count_plays(pairs, pairs & in_runs, before)
    else:
        doubles = bit_count(two) + 2 * bit_count(three) + 3 * bit_count(four)
    triples = bit_count(three) + 3 * bit_count(four)
    singles, runs = bit_count(hand), _count_plays(bit_count(0), counts & in_runs, before)

    pick = below(dice, singles + runs + doubles + triples + bit_count(four))
    if pick < singles:
        return SINGLE | 1 << nth_bit(hand, pick)
    pick -= singles
    width, ways, sets, links = 1, counts, 0, counts & in_runs
    if pick >= runs:
        pick -= runs
        width, ways, links = 2, pairs, pairs & in_runs
        if pick >= doubles + triples:
            width, ways, links, pick = 4, four, 0, pick - doubles - triples
        elif pick >= doubles:
            width, ways, links, pick = 3, threes, 0, pick - doubles
        sets = ways
        _count_plays(sets, links, before)

    top = 0
    for rank in range(1, _RANK_COUNT):
        top += before[rank] <= pick
    pick -= before[top] + (sets >> 4 * top & 15)
    cards, length, chains = 0, 0, 1
    while True:
        shift = 4 * (top - length)
        choice = below(dice, ways >> shift & 15)
        cards |= (_CHOICES[hand >> shift & 15, width - 1 & 3, choice & 7] & 15) << shift
        length += 1
        chains *= links >> shift & 15
        pick -= chains * (length >= SHORTEST_RUN)
        if pick < 0:
            play: int = 16 * width - 16 + length << PACK_SIZE | cards
            return play


@compiled
def _count_plays(sets: int, links: int, before: Ints) -> int:
    """Count the `sets`, and the runs of `links`. `before` gets how many end below each rank."""
    total = ones = twos = longer = 0  # the chains of one link, two and more that end at this rank
    for rank in range(_RANK_COUNT):
        before[rank] = total
        ways = links >> 4 * rank & 15
        ones, twos, longer = ways, ways * ones, ways * (twos + longer)
        total += (sets >> 4 * rank & 15) + longer
    return total
