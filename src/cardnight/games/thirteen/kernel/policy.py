"""The playout policy. It knows a seat's own hand and what the whole table has seen.

A move's worth is a sum of weights: some for the move, and some for the plays that the rest of the
hand falls into. benchmarks/tuning/thirteen_policy.py learns them.
"""

import math
from itertools import accumulate
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.core.bits import Ints, bit_count, highest_bit, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.listing import list_moves
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    ALL_RANKS,
    BELOW_TWO,
    chain_tops,
    length_of,
    rank_counts,
    ranks_with,
    width_of,
)
from cardnight.games.thirteen.kernel.table import (
    HOLDING,
    LAST_PLAYER,
    PASSED,
    PILE,
    RUN_RANKS,
    TURN,
    UNPLAYED,
    next_among,
)

Floats: TypeAlias = NDArray[np.float64]
# The unseen cards, the stage of the game, the sizes of rivals' hands as a mask, the band of the
# smallest, the size of the next one, and how many rivals are still in this pile.
Outlook: TypeAlias = tuple[int, int, int, int, int, int]

SINGLE, PAIR, THREE, SHORT_RUN, LONG_RUN, BOMB, KINDS = range(7)
STAGES, BANDS, LEVELS, GRADES = 4, 5, 12, 5
BAND = np.array([0, 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4])  # of a hand's size
LEVEL = np.searchsorted([0, 1, 2, 3, 5, 7, 10, 13, 17, 22, 28], range(52))  # of a count of threats
GRADE = np.array([0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3])  # of a level
PASS_GRADE = GRADES - 1
GOING_OUT = 100.0

_TABLES = (
    (STAGES, KINDS, LEVELS),  # each play kept
    (BANDS, 8, GRADES, 2),  # how many are kept
    (5, 4, GRADES, 2),  # how many of them are weak, and how many unbeatable
    (STAGES, KINDS, LEVELS, 2),  # the play made
    (KINDS, GRADES, 3, 4, 2),  # whether a rival could go out on it, and who is left to answer
    (KINDS, BANDS, 4),  # a pass
    (BANDS, LEVELS, GRADES, 2),  # the second weakest play kept, as the weakest can go last
)
KEPT, COUNT, CONTROL, MADE, ANSWER, PASSING, HURDLE, WEIGHT_COUNT = accumulate(
    map(math.prod, _TABLES), initial=0
)


@compiled
def best_move(table: Ints, moves: Ints, weights: Floats) -> int:
    count = list_moves(table, moves, True)
    best: int = moves[0]
    if count > 1:
        seen, most = outlook(table), -math.inf
        for index in range(count):
            value = worth(table, seen, moves[index], weights, 0.0)
            if value > most:
                best, most = moves[index], value
    return best


@compiled
def outlook(table: Ints) -> Outlook:
    seat = table[TURN]
    rivals = table[HOLDING] & ~(1 << seat)
    sizes = 0
    for other in range(4):
        sizes |= (rivals >> other & 1) << bit_count(table[other])
    unseen = table[UNPLAYED] & ~table[seat]
    stage = min(bit_count(unseen) // 9, STAGES) - 1
    following = bit_count(table[next_among(rivals, seat)])
    contenders = bit_count(rivals & ~table[PASSED])
    return unseen, max(stage, 0), sizes, BAND[lowest_bit(sizes)], following, contenders


@compiled
def worth(table: Ints, seen: Outlook, play: int, weights: Floats, step: float) -> float:
    """For learning, `step` is added to a second set of weights, wherever the first was read."""
    unseen, stage, sizes, band, following, contenders = seen
    cards, leading = play & ALL_CARDS, int(table[PILE] == 0)
    rest = table[table[TURN]] ^ cards
    if not rest:
        return GOING_OUT
    total, levels = _kept(rest, unseen, table[RUN_RANKS], stage, weights, step)
    plays, weak, sure = levels % 15, (levels >> 12) % 15, levels & 15  # modulo 15 sums the counts
    second = highest_bit(levels - (1 << (highest_bit(levels) & ~3)) | 1) >> 2
    if play:
        kind, level = _standing(width_of(play), length_of(play), highest_bit(cards), unseen)
        grade, size = GRADE[level], bit_count(cards)
        risk = (sizes >> size & 1) + (following == size)
        made = MADE + ((stage * KINDS + kind) * LEVELS + level) * 2 + leading
        answer = ANSWER + (((kind * GRADES + grade) * 3 + risk) * 4 + contenders) * 2 + leading
        total += _read(weights, made, step) + _read(weights, answer, step)
    else:
        grade, kind = PASS_GRADE, _kind(width_of(table[PILE]), length_of(table[PILE]))
        ahead = BAND[bit_count(table[table[LAST_PLAYER]])]
        total += _read(weights, PASSING + (kind * BANDS + ahead) * 4 + contenders, step)
    count = COUNT + ((band * 8 + min(plays, 8) - 1) * GRADES + grade) * 2 + leading
    control = CONTROL + ((min(weak, 4) * 4 + min(sure, 3)) * GRADES + grade) * 2 + leading
    hurdle = HURDLE + ((band * LEVELS + second) * GRADES + grade) * 2 + leading
    total += _read(weights, count, step) + _read(weights, control, step)
    return total + _read(weights, hurdle, step)


@compiled
def _kept(
    hand: int, unseen: int, run_ranks: int, stage: int, weights: Floats, step: float
) -> tuple[float, int]:
    """Split a hand greedily. Gives its worth, and a count of plays in four bits for each level."""
    total, levels = 0.0, 0
    while hand:
        counts = rank_counts(hand)
        width, ranks = _chain_to_keep(counts, run_ranks)
        if not ranks:
            break
        top = highest_bit(ranks)
        kind, level = _standing(width, bit_count(ranks), top + 1, unseen)
        total += _read(weights, KEPT + (stage * KINDS + kind) * LEVELS + level, step)
        levels += 1 << 4 * level
        for _ in range(width):
            hand &= hand - ranks  # the lowest card of each
    while hand:
        top = highest_bit(hand)
        width = bit_count(hand >> (top & ~3))
        hand &= (1 << (top & ~3)) - 1
        kind, level = _standing(width, bit_count(1), top, unseen)
        total += _read(weights, KEPT + (stage * KINDS + kind) * LEVELS + level, step)
        levels += 1 << 4 * level
    return total, levels


@compiled
def _chain_to_keep(counts: int, run_ranks: int) -> tuple[int, int]:
    """The width and ranks of a double run, or else of a run that uses up odd cards."""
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
def _kind(width: int, length: int) -> int:
    if length == 1:
        return width - 1 if width < 4 else BOMB
    return BOMB if width == 2 else SHORT_RUN + (length > 3)


@compiled
def _standing(width: int, length: int, top: int, unseen: int) -> tuple[int, int]:
    """A play's kind, and the level of the threats to it among the unseen cards."""
    higher = unseen >> top + 1 << top + 1
    if width * length == 1:
        return SINGLE, LEVEL[bit_count(higher)]
    counts = rank_counts(unseen)
    tops = ranks_with(counts, width)
    if length > 1:
        tops = chain_tops(tops & BELOW_TWO, length)
    return _kind(width, length), LEVEL[bit_count(higher & tops * 15)]


@compiled
def _read(weights: Floats, index: int, step: float) -> float:
    if step:
        weights[WEIGHT_COUNT + index] += step
    weight: float = weights[index]
    return weight
