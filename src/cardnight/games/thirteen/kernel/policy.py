"""The playout policy. It knows a seat's own hand and what the whole table has seen.

A move's worth is a sum of weights, for the move and for the plays that the rest of the hand falls
into, plus the output of one layer of hidden units. benchmarks/tuning/thirteen_policy.py learns
them, and for that a `trace` collects the index of each weight and row that is read.
"""

import math
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from cardnight.core.bits import Ints, bit_count, highest_bit, lowest_bit
from cardnight.core.compiling import compiled, inlined
from cardnight.games.thirteen.kernel.listing import list_moves
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    BELOW_TWO,
    chain_tops,
    length_of,
    rank_counts,
    ranks_with,
    width_of,
)
from cardnight.games.thirteen.kernel.prices import price_of_twos
from cardnight.games.thirteen.kernel.splitting import (
    BOMB,
    KINDS,
    LEVELS,
    chain_to_keep,
    kind_of,
    threat_level,
)
from cardnight.games.thirteen.kernel.table import (
    DEBT,
    HOLDING,
    LAST_PLAYER,
    PASSED,
    PILE,
    PLAYERS,
    RUN_RANKS,
    TURN,
    UNPLAYED,
    YET_TO_LAY,
    next_among,
)
from cardnight.games.thirteen.kernel.units import UNITS, Sums, Weights, add_row, no_sums, output

ONE = 512  # a move that is worth this much more is e times as likely
GOING_OUT = 100 * ONE
STAGES, BANDS, GRADES = 4, 5, 5
BAND = np.array([0, 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4])  # of a hand's size
GRADE = np.array([0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4])  # of a threat level, or of none
PASS_GRADE = GRADES - 1

_TABLES = (
    (STAGES, KINDS, LEVELS),  # each play kept
    (BANDS, 8, GRADES, 2),  # how many are kept
    (5, 4, GRADES, 2),  # how many of them are weak, and how many unbeatable
    (STAGES, KINDS, LEVELS, 2),  # the play made
    (KINDS, GRADES, 3, 4, 2),  # whether a rival could go out on it, and who is left to answer
    (KINDS, BANDS, 4),  # a pass
    (BANDS, LEVELS, GRADES, 2),  # the second weakest play kept, as the weakest can go last
)
KEPT, COUNT, CONTROL, MADE, ANSWER, PASSING, HURDLE, _END = accumulate(
    map(math.prod, _TABLES), initial=0
)
FIRST_ROW = UNITS * math.ceil(_END / UNITS)

# A row has a weight for each hidden unit. These rows describe the table:
_TABLE_ROWS = (
    (3, 2),  # the players, and whether one is out
    (3, 14, 3),  # each rival in turn: its cards, and whether it passed or laid the pile
    (KINDS * LEVELS + 1,),  # the pile
    (7, 2, 2),  # the unseen 2s, and whether the unseen cards hold each kind of bomb
    (2, 4),  # whether the seat could be frozen, and how many rivals could
)
SEATED, RIVAL, ON_PILE, DANGER, FREEZING, _END = accumulate(map(math.prod, _TABLE_ROWS), initial=0)
# And these a move:
_MOVE_ROWS = (
    (KINDS, LEVELS),  # each play kept
    (14,),  # the cards kept
    (7,),  # the 2s kept
    (8,),  # the plays kept
    (LEVELS,),  # the second weakest of them
    (KINDS, 3, GRADES, 2),  # those of the pile's kind, which could win it back, and their best
    (KINDS, LEVELS, 2),  # the play made
    (13, 2),  # its top rank
    (4, 2),  # the cards kept below it
    (7, 2),  # what it chops: 2s or a bomb, and a debt
    (KINDS, 2),  # a pass, and whether it risks freezing
)
PLAY, CARDS, TWOS_KEPT, PLAYS, SECOND, RETAKE, LAID, RANK, BELOW, CHOP, PASS, _END = accumulate(
    map(math.prod, _MOVE_ROWS), initial=_END
)
WEIGHT_COUNT = FIRST_ROW + UNITS * _END


class Outlook(NamedTuple):
    """What is the same for all of a seat's moves."""

    unseen: int
    stage: int
    sizes: int  # of the rivals' hands, as a mask
    following: int  # the size of the next one
    contenders: int  # the rivals still in this pile
    sums: Sums


@compiled
def best_move(table: Ints, moves: Ints, weights: Weights) -> int:
    count = list_moves(table, moves, True)
    best: int = moves[0]
    if count > 1:
        seen, most = outlook(table, weights, None), -GOING_OUT
        for index in range(count):
            value = worth(table, seen, moves[index], weights, None)
            if value > most:
                best, most = moves[index], value
    return best


@compiled
def rate_moves(table: Ints, moves: Ints, count: int, weights: Weights, worths: Ints) -> None:
    seen = outlook(table, weights, None)
    for index in range(count):
        worths[index] = worth(table, seen, moves[index], weights, None)


@inlined
def outlook(table: Ints, weights: Weights, trace: Ints | None) -> Outlook:
    seat, pile = table[TURN], table[PILE]
    rivals, unseen = table[HOLDING] & ~(1 << seat), table[UNPLAYED] & ~table[seat]
    someone_out = bit_count(table[HOLDING]) < table[PLAYERS]
    sums = _row(no_sums(), SEATED + (table[PLAYERS] - 2) * 2 + someone_out, weights, trace)
    sizes, other = 0, seat
    for order in range(bit_count(rivals)):
        other = next_among(rivals, other)
        size, laid = bit_count(table[other]), (other == table[LAST_PLAYER]) & (pile != 0)
        status = 2 if laid else table[PASSED] >> other & 1
        sums = _row(sums, RIVAL + (order * 14 + size) * 3 + status, weights, trace)
        sizes |= 1 << size

    on_pile = KINDS * LEVELS
    if pile:
        width, length, top = width_of(pile), length_of(pile), highest_bit(pile & ALL_CARDS)
        level = threat_level(width, length, top, unseen, highest_bit(sizes))
        on_pile = kind_of(width, length) * LEVELS + level
    counts = rank_counts(unseen)
    fours, pairs = ranks_with(counts, 4), ranks_with(counts, 2) & BELOW_TWO
    danger = price_of_twos(unseen) * 4 + (fours != 0) * 2 + (chain_tops(pairs, bit_count(7)) != 0)
    freezing = (table[YET_TO_LAY] >> seat & 1) * 4 + bit_count(table[YET_TO_LAY] & rivals)
    sums = _row(sums, ON_PILE + on_pile, weights, trace)
    sums = _row(sums, DANGER + danger, weights, trace)
    sums = _row(sums, FREEZING + freezing, weights, trace)

    stage = max(min(bit_count(unseen) // 9, STAGES) - 1, 0)
    following = bit_count(table[next_among(rivals, seat)])
    return Outlook(unseen, stage, sizes, following, bit_count(rivals & ~table[PASSED]), sums)


@inlined
def worth(table: Ints, seen: Outlook, play: int, weights: Weights, trace: Ints | None) -> int:
    unseen, stage, sizes, following, contenders, _ = seen
    cards, pile, leading = play & ALL_CARDS, table[PILE], int(table[PILE] == 0)
    rest = table[table[TURN]] ^ cards
    if not rest:
        return GOING_OUT
    width, length = width_of(play if play else pile), length_of(play if play else pile)
    kind, band = kind_of(width, length), BAND[lowest_bit(sizes)]
    total, sums, levels, alike = _kept(rest, seen, table[RUN_RANKS], kind, weights, trace)
    if play:
        top, size = highest_bit(cards), bit_count(cards)
        level = threat_level(width, length, top, unseen, highest_bit(sizes))
        grade, risk = GRADE[level], (sizes >> size & 1) + (following == size)
        made = MADE + ((stage * KINDS + kind) * LEVELS + level) * 2 + leading
        answer = ANSWER + (((kind * GRADES + grade) * 3 + risk) * 4 + contenders) * 2 + leading
        total += _weight(made, weights, trace) + _weight(answer, weights, trace)
        below = min(bit_count(rest & (cards & -cards) - 1), 3)
        sums = _row(sums, LAID + (kind * LEVELS + level) * 2 + leading, weights, trace)
        sums = _row(sums, RANK + (top >> 2) * 2 + leading, weights, trace)
        sums = _row(sums, BELOW + below * 2 + leading, weights, trace)
        if kind == BOMB and pile:
            sums = _row(sums, CHOP + price_of_twos(pile) * 2 + (table[DEBT] > 0), weights, trace)
    else:
        grade, ahead = PASS_GRADE, BAND[bit_count(table[table[LAST_PLAYER]])]
        total += _weight(PASSING + (kind * BANDS + ahead) * 4 + contenders, weights, trace)
        sums = _row(sums, PASS + kind * 2 + (table[YET_TO_LAY] >> table[TURN] & 1), weights, trace)

    # Modulo 15 sums the counts.
    plays, weak, sure = min(levels % 15, 8) - 1, min((levels >> 12) % 15, 4), min(levels & 15, 3)
    second = highest_bit(levels - (1 << (highest_bit(levels) & ~3)) | 1) >> 2
    move = grade * 2 + leading
    total += _weight(COUNT + (band * 8 + plays) * GRADES * 2 + move, weights, trace)
    total += _weight(CONTROL + (weak * 4 + sure) * GRADES * 2 + move, weights, trace)
    total += _weight(HURDLE + (band * LEVELS + second) * GRADES * 2 + move, weights, trace)
    best_alike = GRADE[lowest_bit(alike | 1 << 4 * LEVELS) >> 2]
    retake = ((kind * 3 + min(max(alike % 15, 1), 3) - 1) * GRADES + best_alike) * 2 + leading
    sums = _row(sums, CARDS + bit_count(rest), weights, trace)
    sums = _row(sums, TWOS_KEPT + price_of_twos(rest), weights, trace)
    sums = _row(sums, PLAYS + plays, weights, trace)
    sums = _row(sums, SECOND + second, weights, trace)
    return total + output(_row(sums, RETAKE + retake, weights, trace))


@inlined
def _kept(
    hand: int, seen: Outlook, run_ranks: int, pile_kind: int, weights: Weights, trace: Ints | None
) -> tuple[int, Sums, int, int]:
    """Split a hand greedily, and weigh its plays.

    It also counts them, in four bits for each level: all, and then those of the pile's kind.
    """
    total, sums, levels, alike, chained = 0, seen.sums, 0, 0, True
    while hand:
        width, ranks = chain_to_keep(hand, run_ranks) if chained else (0, 0)
        chained = ranks != 0
        if chained:
            top, length = highest_bit(ranks) + 1, bit_count(ranks)
            for _ in range(width):
                hand &= hand - ranks  # the lowest card of each
        else:
            top, length = highest_bit(hand), 1
            width = bit_count(hand >> (top & ~3))
            hand &= (1 << (top & ~3)) - 1
        kind = kind_of(width, length)
        level = threat_level(width, length, top, seen.unseen, highest_bit(seen.sizes))
        total += _weight(KEPT + (seen.stage * KINDS + kind) * LEVELS + level, weights, trace)
        sums = _row(sums, PLAY + kind * LEVELS + level, weights, trace)
        levels += 1 << 4 * level
        alike += (kind == pile_kind) << 4 * level
    return total, sums, levels, alike


@inlined
def _weight(index: int, weights: Weights, trace: Ints | None) -> int:
    _note(index, trace)
    weight: int = weights[np.uint64(index)]  # unsigned, so Numba adds no check for a negative
    return weight


@inlined
def _row(sums: Sums, row: int, weights: Weights, trace: Ints | None) -> Sums:
    _note(FIRST_ROW + UNITS * row, trace)
    return add_row(sums, weights, FIRST_ROW + UNITS * row)


@inlined
def _note(index: int, trace: Ints | None) -> None:
    if trace is not None:
        trace[0] += 1
        trace[trace[0]] = index
