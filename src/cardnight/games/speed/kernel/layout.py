"""A whole game in one array of integers: where each part lies, and how moves are written.

A card is its place in a new deck, so a set of cards is a bit mask with four bits to a rank.
"""

import numpy as np

from cardnight.core.bits import Ints
from cardnight.core.cards import CARDS, DECK, SUITS
from cardnight.games.speed import KIND
from cardnight.games.speed.deal import draw_size, pack_for
from cardnight.games.speed.fitting import cards_on
from cardnight.games.speed.options import Rules

CODES = {card: code for code, card in enumerate(CARDS.values())}
JOKER = len(DECK)
JOKER_BIT = 1 << JOKER
RANK_BITS = len(SUITS)
NOBODY = -1

# A play is its pile, under a field for each card: its code plus one, the last card laid lowest.
PILE_BITS, CARD_BITS = 3, 6
PILE_FIELD, CARD_FIELD = 2**PILE_BITS - 1, 2**CARD_BITS - 1
FLIP, CATCH, SPEED = -1, -2, -3

CARD_KINDS = 2**CARD_BITS
DRAW_RING = 128  # a power of two, with room for every card that the seats are dealt
MOST_SEATS = max(KIND.player_counts)
_LARGEST_PACK = len(pack_for(MOST_SEATS, Rules(jokers=True)))
_ORDERS = 326  # of up to five cards from a hand

_size = 0


def _take(count: int = 1) -> int:
    global _size
    _size += count
    return _size - count


DICE = _take()  # first, so that the table itself serves as the dice

# The same for every game.
PLAYERS = _take()
RUNS_ALLOWED = _take()
DRAW_SIZE = _take()
PACK_SIZE = _take()
PACK = _take(_LARGEST_PACK)
FITS = _take(CARD_KINDS)  # by top card: the cards that go on it

# By seat.
HAND = _take(MOST_SEATS)
USABLE = _take(MOST_SEATS)  # the hand, less what would save a joker for last
IN_HAND = _take(MOST_SEATS)
LEFT = _take(MOST_SEATS)  # in hand and draw pile
JOKERS_LEFT = _take(MOST_SEATS)
DRAW_TOP = _take(MOST_SEATS)
DRAW = _take(MOST_SEATS * DRAW_RING)
COPIES = _take(MOST_SEATS * CARD_KINDS)  # of each card, in hand

# The middle of the table.
TOPS = _take(MOST_SEATS)
OPEN = _take()  # the cards that go on any top card
WITHIN_REACH = _take()  # the cards that go on any card in the middle
SIDE_SIZE = _take()  # as last dealt
FLIPS = _take()  # since then
IN_MIDDLE = _take()
MIDDLE = _take(_LARGEST_PACK)  # the side piles as dealt, one after another, and then the rest
CATCHABLE = _take()  # a seat
FOUL = _take()
WINNERS = _take()  # a mask of seats

# Working space.
SHUFFLED = _take(_LARGEST_PACK)
MOVES = _take(MOST_SEATS * _ORDERS)
RUN_CARDS, RUN_UP, RUN_DOWN = _take(_ORDERS), _take(_ORDERS), _take(_ORDERS)


def new_table(players: int, rules: Rules) -> Ints:
    """Ready to be dealt on, any number of times."""
    table = np.zeros(_size, np.int64)
    pack = [CODES[card] for card in pack_for(players, rules)]
    table[PLAYERS], table[RUNS_ALLOWED] = players, rules.sequences
    table[DRAW_SIZE], table[PACK_SIZE] = draw_size(rules), len(pack)
    table[PACK : PACK + len(pack)] = pack
    for top, cards in cards_on(rules).items():
        table[FITS + CODES[top]] = sum(1 << CODES[card] for card in cards)
    return table
