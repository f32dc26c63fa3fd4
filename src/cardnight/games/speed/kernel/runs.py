"""Lists runs of two or more cards.

A run in the making keeps the ranks that its last card may stand for, going up and going down.
Following both ways at once finds a run only once, however its jokers could be read.
"""

from cardnight.core.bits import Ints, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.speed.kernel import layout as at
from cardnight.games.speed.kernel.layout import (
    CARD_BITS,
    CARD_FIELD,
    CARD_KINDS,
    JOKER,
    JOKER_BIT,
    PILE_BITS,
    RANK_BITS,
)

_EVERY_RANK = JOKER_BIT - 1
_ONE_RANK = 2**RANK_BITS - 1
_ROUND_THE_RING = JOKER - RANK_BITS


@compiled
def list_runs(table: Ints, seat: int, pile: int, end: int) -> int:
    """Writes them from `end` on, and returns the new end."""
    table[at.RUN_CARDS] = 0
    table[at.RUN_UP] = table[at.RUN_DOWN] = _stands_for(table[at.TOPS + pile])
    extended, found = 0, 1
    while extended < found:
        run = table[at.RUN_CARDS + extended]
        up, down = table[at.RUN_UP + extended], table[at.RUN_DOWN + extended]
        up = (up << RANK_BITS | up >> _ROUND_THE_RING) & _EVERY_RANK
        down = down >> RANK_BITS | (down & _ONE_RANK) << _ROUND_THE_RING
        extended += 1
        cards = table[at.HAND + seat] & (up | down | JOKER_BIT)
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            if _copies(run, card) == table[at.COPIES + seat * CARD_KINDS + card]:
                continue
            longer, ranks = run << CARD_BITS | (card + 1), _stands_for(card)
            table[at.RUN_CARDS + found] = longer
            table[at.RUN_UP + found], table[at.RUN_DOWN + found] = up & ranks, down & ranks
            found += 1
            if run and not _saves_joker_for_last(table, seat, longer):
                table[end] = longer << PILE_BITS | pile
                end += 1
    return end


@compiled
def _stands_for(card: int) -> int:
    return _EVERY_RANK if card == JOKER else _ONE_RANK << (card & -RANK_BITS)


@compiled
def _copies(run: int, card: int) -> int:
    count = 0
    while run:
        count += run & CARD_FIELD == card + 1
        run >>= CARD_BITS
    return count


@compiled
def _saves_joker_for_last(table: Ints, seat: int, run: int) -> bool:
    left: int = table[at.LEFT + seat]
    jokers: int = table[at.JOKERS_LEFT + seat]
    ends_on_joker = run & CARD_FIELD == JOKER + 1
    while run:
        left -= 1
        jokers -= run & CARD_FIELD == JOKER + 1
        run >>= CARD_BITS
    return left == jokers if left else ends_on_joker
