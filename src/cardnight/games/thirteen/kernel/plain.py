"""The plain style, in which beginners play. It is the twin of `tactics.lowest`."""

from cardnight.core.bits import Ints, bit_count, highest_bit
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.listing import list_moves
from cardnight.games.thirteen.kernel.masks import ALL_CARDS, PACK_SIZE
from cardnight.games.thirteen.kernel.table import PILE, TURN


@compiled
def plain_move(table: Ints, moves: Ints) -> int:
    """The longest lead that holds the lowest card, or the cheapest answer. It passes if it must."""
    hand, best, least = table[table[TURN]], 0, ALL_CARDS
    needed, sign = (hand, 1) if table[PILE] else (hand & -hand, -1)
    for index in range(list_moves(table, moves, True)):
        cards = moves[index] & ALL_CARDS
        cost = sign * bit_count(cards) * PACK_SIZE + highest_bit(cards)
        if cards & needed and cost < least:
            best, least = moves[index], cost
    return best
