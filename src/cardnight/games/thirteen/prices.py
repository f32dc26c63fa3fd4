"""What 2s and bombs cost under southern scoring, when they are chopped or left to rot."""

from cardnight.core.cards import Cards
from cardnight.games.thirteen.holdings import bombs_in
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import RANK, TWO, ascending, less
from cardnight.games.thirteen.shapes import (
    FIVE_PAIRS,
    FOUR_OF_A_KIND,
    FOUR_PAIRS,
    SIX_PAIRS,
    THREE_PAIRS,
    Combination,
)

BLACK_TWO, RED_TWO = 1, 2
BOMB_PRICES = {THREE_PAIRS: 3, FOUR_OF_A_KIND: 4, FOUR_PAIRS: 5, FIVE_PAIRS: 6, SIX_PAIRS: 7}


def price(play: Combination, rules: Rules) -> int:
    """Of 2s or a bomb. Several 2s cost their sum, also as four of a kind."""
    all_twos = RANK[play.cards[0]] == TWO
    return rules.penalty * (_sum_of(play.cards) if all_twos else BOMB_PRICES[play.shape])


def rot(hand: Cards, rules: Rules) -> tuple[int, Cards]:
    """Thối: the price of the 2s and bombs in a hand, and their cards. No 2 counts in a bomb."""
    twos = tuple(card for card in hand if RANK[card] == TWO)
    amount, bombs = _dearest_bombs(less(hand, twos))
    return rules.penalty * (amount + _sum_of(twos)), ascending(bombs + twos)


def _sum_of(twos: Cards) -> int:
    return sum(RED_TWO if card.suit in "DH" else BLACK_TWO for card in twos)


def _dearest_bombs(hand: Cards) -> tuple[int, Cards]:
    """The dearest way to split bombs off a hand, with no card counted twice."""
    splits: list[tuple[int, Cards]] = [(0, ())]
    for bomb in bombs_in(hand):
        amount, cards = _dearest_bombs(less(hand, bomb.cards))
        splits.append((BOMB_PRICES[bomb.shape] + amount, bomb.cards + cards))
    return max(splits, key=lambda split: split[0])
