"""Deals, and the hands that win as dealt."""

from cardnight.core.bits import Dice, Ints, below, bit_count, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.instant_wins import HAND_SIZE
from cardnight.games.thirteen.kernel.masks import (
    BELOW_TWO,
    PACK_SIZE,
    TWOS,
    chain_tops,
    rank_counts,
    ranks_with,
)
from cardnight.games.thirteen.kernel.table import (
    INSTANT,
    LOWEST_OPENS,
    NO_INSTANT_WINS,
    OVER,
    PLACES,
    PLAYERS,
    SOUTHERN,
    TURN,
    begin,
)


@compiled
def spread(cards: int, pack: Ints) -> int:
    """Write each card to `pack` as a mask of its own, and count them."""
    count = bit_count(cards)
    for index in range(count):
        pack[index] = 1 << lowest_bit(cards)
        cards &= cards - 1
    return count


@compiled
def draw(pack: Ints, left: int, count: int, dice: Dice) -> int:
    """Take `count` of the first `left` cards. The others end up first."""
    cards = 0
    for size in range(left, left - count, -1):
        index = below(dice, size) & 63
        cards |= pack[index]
        pack[index] = pack[size - 1 & 63]
    return cards


@compiled
def deal(table: Ints, pack: Ints, dice: Dice) -> None:
    """The draw for dealer is left out, since it changes nobody's chances."""
    for card in range(PACK_SIZE):
        pack[card] = 1 << card
    for seat in range(table[PLAYERS]):
        table[seat] = draw(pack, PACK_SIZE - seat * HAND_SIZE, bit_count(2**HAND_SIZE - 1), dice)
    open_game(table)


@compiled
def open_game(table: Ints) -> None:
    """The lowest card leads, unless a hand has won already."""
    leader = winner = table[PLAYERS] - 1
    best = 0
    for seat in range(table[PLAYERS]):
        if lowest_bit(table[seat]) < lowest_bit(table[leader]):
            leader = seat
        claim = instant_claim(table[seat], table[INSTANT])
        if claim and claim << PACK_SIZE | table[seat] > best:
            best, winner = claim << PACK_SIZE | table[seat], seat
    begin(table, leader, table[LOWEST_OPENS] << lowest_bit(table[leader]))
    if best:
        table[TURN], table[PLACES + winner] = OVER, 0


@compiled
def instant_claim(hand: int, allowed: int) -> int:
    """0 unless the hand wins as dealt, and higher for a stronger reason."""
    if allowed == NO_INSTANT_WINS or bit_count(hand) != HAND_SIZE:
        return 0
    if (hand | hand >> 1 | hand >> 2 | hand >> 3) & BELOW_TWO == BELOW_TWO:
        return 4
    if hand & TWOS == TWOS:
        return 3
    if allowed != SOUTHERN:
        return 0
    counts = rank_counts(hand)
    pairs = ranks_with(counts, 2)
    if chain_tops(pairs & BELOW_TWO, 5):
        return 2
    return int(bit_count(pairs) + bit_count(ranks_with(counts, 4)) == 6)
