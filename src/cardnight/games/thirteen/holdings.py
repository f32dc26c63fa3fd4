"""Finds the combinations that a hand holds. Every hand given is sorted."""

from functools import lru_cache
from itertools import combinations

from cardnight.core.cards import Card, Cards
from cardnight.games.thirteen.order import PACK, RANK
from cardnight.games.thirteen.shapes import SHORTEST_RUN, SINGLE, Combination, Shape, combination_of

_SINGLES = {card: single for card in PACK if (single := combination_of((card,)))}


@lru_cache(maxsize=2**10)
def combinations_in(hand: Cards, width: int) -> tuple[Combination, ...]:
    """Every combination with `width` cards to a rank."""
    return tuple(filter(None, map(combination_of, _groups(hand, width))))


def shaped_like(hand: Cards, shape: Shape) -> list[Combination]:
    if shape == SINGLE:  # the commonest pile, and no search is needed
        return [_SINGLES[card] for card in hand]
    return [play for play in combinations_in(hand, shape.width) if play.shape == shape]


def bombs_in(hand: Cards) -> list[Combination]:
    return [play for width in (2, 4) for play in combinations_in(hand, width) if play.is_bomb]


def _groups(hand: Cards, width: int) -> list[Cards]:
    groups: list[Cards] = []
    chains: dict[int, list[Cards]] = {}  # of consecutive ranks, by the rank that they reach
    for rank, cards in _ranks(hand).items():
        if len(cards) >= width:
            chains[rank] = sets = list(combinations(cards, width))
            groups += sets
            if width <= 2 and rank - 1 in chains:
                longer = [chain + top for chain in chains[rank - 1] for top in sets]
                groups += [chain for chain in longer if len(chain) >= SHORTEST_RUN * width]
                chains[rank] = longer + sets
    return groups


@lru_cache(maxsize=2**10)
def _ranks(hand: Cards) -> dict[int, list[Card]]:
    """The cards of each rank that is held."""
    held: dict[int, list[Card]] = {}
    for card in hand:
        held.setdefault(RANK[card], []).append(card)
    return held
