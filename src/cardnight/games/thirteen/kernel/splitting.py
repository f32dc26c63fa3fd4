"""How the policy splits a hand into plays, and how easily each of them is beaten."""

import numpy as np

from cardnight.core.bits import bit_count, highest_bit
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.masks import (
    ALL_RANKS,
    BELOW_TWO,
    chain_tops,
    rank_counts,
    ranks_with,
)

SINGLE, PAIR, THREE, SHORT_RUN, LONG_RUN, BOMB, KINDS = range(7)
LEVELS = 12
LEVEL = np.searchsorted([0, 1, 2, 3, 5, 7, 10, 13, 17, 22, 28], range(52))  # of a count of threats


@compiled
def chain_to_keep(hand: int, run_ranks: int) -> tuple[int, int]:
    """The width and ranks of a double run, or else of a run that uses up odd cards."""
    counts = rank_counts(hand)
    held, paired = ranks_with(counts, 1) & run_ranks, ranks_with(counts, 2) & run_ranks
    starts = paired & paired >> 4 & paired >> 8
    if starts:
        return 2, _stretch(paired, starts)
    starts = held & held >> 4 & held >> 8
    while starts:
        ranks = _stretch(held, starts)
        starts &= ~ranks
        while bit_count(ranks) > 3 and paired >> highest_bit(ranks) & 1:
            ranks ^= 1 << highest_bit(ranks)
        while bit_count(ranks) > 3 and paired & ranks & -ranks:
            ranks &= ranks - 1
        if bit_count(ranks & ~paired) >= 2:
            return 1, ranks
    return 0, 0


@compiled
def _stretch(ranks: int, starts: int) -> int:
    """The consecutive `ranks` from the lowest of `starts` upwards."""
    solid = ranks * 15
    return solid & ~(solid + (starts & -starts)) & ALL_RANKS


@compiled
def kind_of(width: int, length: int) -> int:
    if length == 1:
        return width - 1 if width < 4 else BOMB
    return BOMB if width == 2 else SHORT_RUN + (length > 3)


@compiled
def threat_level(width: int, length: int, top: int, unseen: int, longest: int) -> int:
    """How many plays of unseen cards beat this one. No rival holds more than `longest` cards."""
    tops = ranks_with(rank_counts(unseen), width)
    if length > 1:
        tops = chain_tops(tops & BELOW_TWO, length)
    threats = bit_count((unseen & tops * 15) >> top + 1)
    return int(LEVEL[threats * (width * length <= longest)])
