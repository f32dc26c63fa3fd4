"""Makes moves. It trusts that they are legal."""

from cardnight.core.bits import Ints, below, bit_count, nth_bit
from cardnight.core.compiling import compiled
from cardnight.games.speed.kernel import layout as at
from cardnight.games.speed.kernel import piles
from cardnight.games.speed.kernel.choices import list_moves, to_act, who_can_play
from cardnight.games.speed.kernel.layout import (
    CARD_BITS,
    CARD_FIELD,
    CATCH,
    FLIP,
    JOKER,
    JOKER_BIT,
    NOBODY,
    PILE_BITS,
    PILE_FIELD,
)
from cardnight.games.speed.rules import PENALTY


@compiled
def random_move(table: Ints) -> tuple[int, int]:
    """Any seat that may act, and any of its moves."""
    seats = to_act(table)
    seat = nth_bit(seats, below(table, bit_count(seats)))
    return seat, table[at.MOVES + below(table, list_moves(table, seat))]


@compiled
def apply(table: Ints, seat: int, move: int) -> None:
    if move > 0:
        _play(table, seat, move >> PILE_BITS, move & PILE_FIELD)
    elif move == FLIP:
        _flip(table)
    elif move == CATCH:
        _catch(table, seat)
    else:
        table[at.WINNERS] = 1 << seat


@compiled
def _play(table: Ints, seat: int, cards: int, pile: int) -> None:
    table[at.TOPS + pile] = (cards & CARD_FIELD) - 1
    while cards:
        card = (cards & CARD_FIELD) - 1
        cards >>= CARD_BITS
        if card == JOKER:  # USABLE and OPEN are still as they were before the play
            table[at.CATCHABLE] = seat
            table[at.FOUL] = table[at.USABLE + seat] & table[at.OPEN] & ~JOKER_BIT
        piles.take_from_hand(table, seat, card)
        piles.put_in_middle(table, card)
    piles.refill(table, seat)
    piles.note_tops(table)


@compiled
def _flip(table: Ints) -> None:
    table[at.CATCHABLE] = NOBODY
    if not who_can_play(table, table[at.WITHIN_REACH]):
        _end_blocked(table)
        return
    if table[at.FLIPS] == table[at.SIDE_SIZE]:
        piles.reshuffle(table)
    for pile in range(table[at.PLAYERS]):
        table[at.TOPS + pile] = table[at.MIDDLE + pile * table[at.SIDE_SIZE] + table[at.FLIPS]]
    table[at.FLIPS] += 1
    piles.note_tops(table)


@compiled
def _end_blocked(table: Ints) -> None:
    fewest = table[at.LEFT]
    for seat in range(table[at.PLAYERS]):
        fewest = min(fewest, table[at.LEFT + seat])
    for seat in range(table[at.PLAYERS]):
        table[at.WINNERS] |= (table[at.LEFT + seat] == fewest) << seat


@compiled
def _catch(table: Ints, seat: int) -> None:
    accused = table[at.CATCHABLE]
    taker, giver = (accused, seat) if table[at.FOUL] else (seat, accused)
    for _ in range(min(PENALTY, piles.draw_count(table, giver))):
        card = piles.next_drawn(table, giver)
        piles.part_with(table, giver, card)
        piles.put_under(table, taker, card)
    piles.refill(table, taker)
    piles.refill(table, giver)
    table[at.CATCHABLE] = NOBODY
