"""The legal moves of the seat whose turn it is."""

import numpy as np

from cardnight.core.bits import Ints, bit_count, highest_bit, lowest_bit
from cardnight.core.compiling import compiled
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
from cardnight.games.thirteen.kernel.table import (
    AFTER_PASS,
    CHOPS,
    PASSED,
    PILE,
    REQUIRED,
    RUN_RANKS,
    TURN,
)
from cardnight.games.thirteen.shapes import SHORTEST_RUN

MOST_MOVES = 1024  # thirteen cards make a few hundred at most

# For each set of suits, a bit for each of its subsets: all of them, and those of each size.
WITHIN = np.array([sum(1 << part for part in range(16) if not part & ~s) for s in range(16)])
SUBSETS = WITHIN[:, None] & [sum(1 << s for s in range(16) if s.bit_count() == n) for n in range(5)]


@compiled
def list_moves(table: Ints, moves: Ints, thrifty: bool) -> int:
    """Fill `moves` and count them. `thrifty` lists only the lowest suits that will do."""
    seat, pile = table[TURN], table[PILE]
    hand, run_ranks = table[seat], table[RUN_RANKS]
    if not pile:
        return _leads(hand, run_ranks, table[REQUIRED], moves, thrifty)
    moves[0] = 0
    count = bit_count(1)  # the pass; a plain 1 would have Numba compile `_add` a second time
    shape, cards = pile >> PACK_SIZE, pile & ALL_CARDS
    allowed = table[AFTER_PASS] if table[PASSED] >> seat & 1 else -1
    if allowed >> shape & 1:
        count = _add(hand, run_ranks, shape, cards, moves, count, thrifty)
    if width_of(pile) * length_of(pile) > 3 or cards & TWOS:
        bombs = table[CHOPS + shape] & allowed
        while bombs:
            count = _add(hand, run_ranks, lowest_bit(bombs), bit_count(0), moves, count, thrifty)
            bombs &= bombs - 1
    return count


@compiled
def _leads(hand: int, run_ranks: int, required: int, moves: Ints, thrifty: bool) -> int:
    count = nothing = bit_count(0)
    counts = rank_counts(hand)
    for width in range(1, 5):
        ranks = ranks_with(counts, width)
        if not ranks:
            break
        count = _add(hand, run_ranks, 16 * width - 15, nothing, moves, count, thrifty)
        length = SHORTEST_RUN
        tops = chain_tops(ranks & run_ranks, length) if width <= 2 else 0
        while tops:
            count = _add(hand, run_ranks, 16 * width - 16 + length, nothing, moves, count, thrifty)
            tops &= tops << 4
            length += 1
    if not required:
        return count
    kept = 0
    for index in range(count):
        moves[kept] = moves[index]
        kept += moves[index] & required != 0
    return kept


@compiled
def _add(
    hand: int, run_ranks: int, shape: int, to_beat: int, moves: Ints, count: int, thrifty: bool
) -> int:
    """Append the plays of one shape."""
    width, length, code = (shape >> 4) + 1, shape & 15, shape << PACK_SIZE
    higher = hand & -1 << highest_bit(to_beat) + 1
    if shape == 1:
        while higher:
            card = lowest_bit(higher)
            moves[count] = code | 1 << card
            count += 1
            higher &= ~(15 << (card & ~3)) if thrifty else higher - 1
        return count
    ranks = ranks_with(rank_counts(hand), width)
    tops = chain_tops(ranks & run_ranks, length) if length > 1 else ranks
    tops &= higher | higher >> 1 | higher >> 2 | higher >> 3
    while tops:
        top, first = lowest_bit(tops), count
        tops &= tops - 1
        moves[count] = code
        count += 1
        for rank in range(top, top - 4 * length, -4):
            needed = higher if rank == top else hand
            count = _widen(
                hand & 15 << rank,
                needed,
                width,
                moves,
                first,
                count,
                thrifty,
            )
    return count


@compiled
def _widen(
    held: int, needed: int, width: int, moves: Ints, first: int, end: int, thrifty: bool
) -> int:
    """Join the plays from `first` to `end` with each `width` of `held` that has a needed card."""
    rank = lowest_bit(held) & ~3
    choices = SUBSETS[held >> rank, width] & ~WITHIN[(held & ~needed) >> rank]
    count, lowest = end, lowest_bit(choices) << rank
    choices &= 0 if thrifty else choices - 1
    while choices:
        for index in range(first, end):
            moves[count] = moves[index] | lowest_bit(choices) << rank
            count += 1
        choices &= choices - 1
    for index in range(first, end):
        moves[index] |= lowest
    return count
