"""Moves cards about: the deal, hands, draw piles and the middle."""

from cardnight.core.bits import Ints, below, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.speed.deal import SIDE_PILE_SIZE
from cardnight.games.speed.kernel import layout as at
from cardnight.games.speed.kernel.layout import CARD_KINDS, DRAW_RING, JOKER, JOKER_BIT, NOBODY
from cardnight.games.speed.state import HAND_SIZE


@compiled
def deal(table: Ints) -> None:
    """Whole piles off the top, in seat order: hands, draw piles, centre cards, side piles."""
    for place in range(table[at.PACK_SIZE]):
        other = below(table, place + 1) & 255
        table[at.SHUFFLED + place] = table[at.SHUFFLED + other]
        table[at.SHUFFLED + other] = table[at.PACK + place]
    players, draw_size = table[at.PLAYERS], table[at.DRAW_SIZE]
    draws = at.SHUFFLED + players * HAND_SIZE
    centre = draws + players * draw_size
    for seat in range(players):
        _clear_seat(table, seat)
        pile, jokers = at.DRAW + seat * DRAW_RING, 0
        for place in range(HAND_SIZE):
            table[pile + place] = table[at.SHUFFLED + seat * HAND_SIZE + place]
        for place in range(draw_size):
            table[pile + HAND_SIZE + place] = table[draws + seat * draw_size + place]
        for place in range(HAND_SIZE + draw_size):
            jokers += table[pile + place] == JOKER
        table[at.LEFT + seat], table[at.JOKERS_LEFT + seat] = HAND_SIZE + draw_size, jokers
        refill(table, seat)
    table[at.IN_MIDDLE] = table[at.WITHIN_REACH] = table[at.FLIPS] = table[at.WINNERS] = 0
    table[at.SIDE_SIZE], table[at.CATCHABLE] = SIDE_PILE_SIZE, NOBODY
    for place in range(players * SIDE_PILE_SIZE):
        put_in_middle(table, table[centre + players + place])
    for pile in range(players):
        table[at.TOPS + pile] = table[centre + pile]
        put_in_middle(table, table[centre + pile])
    note_tops(table)


@compiled
def _clear_seat(table: Ints, seat: int) -> None:
    hand = table[at.HAND + seat]
    while hand:
        table[at.COPIES + seat * CARD_KINDS + lowest_bit(hand)] = 0
        hand &= hand - 1
    table[at.HAND + seat] = table[at.IN_HAND + seat] = table[at.DRAW_TOP + seat] = 0


@compiled
def draw_count(table: Ints, seat: int) -> int:
    count: int = table[at.LEFT + seat] - table[at.IN_HAND + seat]
    return count


@compiled
def put_under(table: Ints, seat: int, card: int) -> None:
    place = (table[at.DRAW_TOP + seat] + draw_count(table, seat)) & (DRAW_RING - 1)
    table[at.DRAW + seat * DRAW_RING + place] = card
    table[at.LEFT + seat] += 1
    table[at.JOKERS_LEFT + seat] += card == JOKER


@compiled
def next_drawn(table: Ints, seat: int) -> int:
    place = table[at.DRAW_TOP + seat] & (DRAW_RING - 1)
    table[at.DRAW_TOP + seat] = (place + 1) & (DRAW_RING - 1)
    card: int = table[at.DRAW + seat * DRAW_RING + place] & CARD_KINDS - 1
    return card


@compiled
def part_with(table: Ints, seat: int, card: int) -> None:
    table[at.LEFT + seat] -= 1
    table[at.JOKERS_LEFT + seat] -= card == JOKER


@compiled
def take_from_hand(table: Ints, seat: int, card: int) -> None:
    copies = at.COPIES + seat * CARD_KINDS + card
    table[copies] -= 1
    table[at.HAND + seat] ^= (table[copies] == 0) << card
    table[at.IN_HAND + seat] -= 1
    part_with(table, seat, card)


@compiled
def refill(table: Ints, seat: int) -> None:
    """Call it after any change to the seat's cards."""
    left, jokers = table[at.LEFT + seat], table[at.JOKERS_LEFT + seat]
    while table[at.IN_HAND + seat] < min(HAND_SIZE, left):
        card = next_drawn(table, seat)
        table[at.COPIES + seat * CARD_KINDS + card] += 1
        table[at.HAND + seat] |= 1 << card
        table[at.IN_HAND + seat] += 1
    usable = table[at.HAND + seat]
    if jokers and left - jokers <= 1:
        usable &= JOKER_BIT if left > jokers else 0
    table[at.USABLE + seat] = usable


@compiled
def put_in_middle(table: Ints, card: int) -> None:
    table[at.MIDDLE + table[at.IN_MIDDLE]] = card
    table[at.IN_MIDDLE] += 1
    table[at.WITHIN_REACH] |= table[at.FITS + card]


@compiled
def fits_on(table: Ints, pile: int) -> int:
    cards: int = table[at.FITS + (table[at.TOPS + pile] & CARD_KINDS - 1)]
    return cards


@compiled
def note_tops(table: Ints) -> None:
    wanted = 0
    for pile in range(at.MOST_SEATS):
        if pile == table[at.PLAYERS]:
            break
        wanted |= fits_on(table, pile)
    table[at.OPEN] = wanted


@compiled
def reshuffle(table: Ints) -> None:
    for place in range(1, table[at.IN_MIDDLE]):
        one, other = at.MIDDLE + place, at.MIDDLE + below(table, place + 1)
        table[one], table[other] = table[other], table[one]
    table[at.SIDE_SIZE], table[at.FLIPS] = table[at.IN_MIDDLE] // table[at.PLAYERS], 0
