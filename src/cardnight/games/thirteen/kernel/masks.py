"""Cards and plays as integers.

A set of cards has the bit of each card's height, so four bits to a rank. A set of ranks has the
lowest of each four. A play is its cards with its shape above them, and a pass is 0. Of two plays
of one shape from different hands, the greater integer wins.
"""

from collections.abc import Iterable

from cardnight.core.cards import Card, Cards
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.order import HEIGHT, PACK, TWO
from cardnight.games.thirteen.shapes import combination_of

PACK_SIZE = len(PACK)
ALL_CARDS = (1 << PACK_SIZE) - 1
ALL_RANKS = ALL_CARDS // 15
TWOS = 15 << 4 * TWO
BELOW_TWO = ALL_RANKS & ~TWOS
SHAPE_CODES = 64


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << HEIGHT[card] for card in cards)


def play_of(cards: Cards) -> int:
    play = combination_of(cards) if cards else None
    return shape_code(*play.shape) << PACK_SIZE | mask_of(cards) if play else 0


def shape_code(width: int, length: int) -> int:
    return 16 * (width - 1) + length


@compiled
def width_of(play: int) -> int:
    return (play >> PACK_SIZE + 4) + 1


@compiled
def length_of(play: int) -> int:
    return play >> PACK_SIZE & 15


@compiled
def rank_counts(cards: int) -> int:
    """How many cards there are of each rank, in that rank's four bits."""
    halves = cards - (cards >> 1 & 5 * ALL_RANKS)
    return (halves & 3 * ALL_RANKS) + (halves >> 2 & 3 * ALL_RANKS)


@compiled
def ranks_with(counts: int, least: int) -> int:
    return (counts + (8 - least) * ALL_RANKS) >> 3 & ALL_RANKS


@compiled
def chain_tops(ranks: int, length: int) -> int:
    """The ranks at which `length` consecutive ones end."""
    for reach in (1, 2, 4, 8):  # chains of `reach` ranks overlap, to make ones up to twice as long
        ranks &= ranks << 4 * max(0, min(reach, length - reach))
    return ranks
