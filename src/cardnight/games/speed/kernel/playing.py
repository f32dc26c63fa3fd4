"""Makes moves. It trusts that they are legal."""

from cardnight.core.bits import Ints, below, bit_count, lowest_bit
from cardnight.core.compiling import compiled, inlined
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
    MOST_SEATS,
    NOBODY,
    PILE_BITS,
    PILE_FIELD,
)
from cardnight.games.speed.rules import PENALTY
from cardnight.games.speed.state import HAND_SIZE


@inlined
def random_move(table: Ints) -> tuple[int, int]:
    """Any seat that may act, and any of its moves. Single cards are counted, and not listed."""
    seats = to_act(table)
    seat = _nth_of_few(seats, below(table, bit_count(seats)), MOST_SEATS) & 7
    usable = table[at.USABLE + seat]
    if not usable & table[at.OPEN] or table[at.RUNS_ALLOWED] or table[at.CATCHABLE] != NOBODY:
        return seat, table[at.MOVES + below(table, list_moves(table, seat))]
    count = 0
    for pile in range(MOST_SEATS):
        if pile == table[at.PLAYERS]:
            break
        count += bit_count(usable & piles.fits_on(table, pile))
    pick = left = below(table, count)
    cards, chosen = usable & piles.fits_on(table, bit_count(0)), 0
    fitting = cards
    for pile in range(1, MOST_SEATS):
        if pile == table[at.PLAYERS]:
            break
        left -= bit_count(fitting)
        fitting = usable & piles.fits_on(table, pile)
        reached = ~(left >> 63)  # all ones or none: a branch would be guessed wrong
        cards ^= (cards ^ fitting) & reached
        pick ^= (pick ^ left) & reached
        chosen -= reached
    return seat, (_nth_of_few(cards, pick, HAND_SIZE) + 1) << PILE_BITS | chosen


@compiled
def _nth_of_few(mask: int, n: int, most: int) -> int:
    """As `nth_bit`, and quicker for a mask with a handful of bits at `most`."""
    for passed in range(most - 1):
        mask &= mask + (passed - n >> 63)
    return lowest_bit(mask)


@inlined
def apply(table: Ints, seat: int, move: int) -> None:
    if move > 0:
        _play(table, seat & 7, move >> PILE_BITS, move & PILE_FIELD)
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
        card = cards - 1 & CARD_FIELD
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
