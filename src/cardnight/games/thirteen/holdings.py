"""Finds the combinations that a hand holds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from cardnight.core.cards import Cards
from cardnight.games.thirteen.order import by_rank
from cardnight.games.thirteen.shapes import SHORTEST_RUN, Combination, combination_of


@lru_cache(maxsize=2**10)
def combinations_in(hand: Cards, width: int) -> tuple[Combination, ...]:
    """Every combination with `width` cards to a rank, in a hand that is sorted."""
    found = map(combination_of, _groups(hand, width))
    return tuple(filter(None, found))


def _groups(hand: Cards, width: int) -> Iterator[Cards]:
    chains: list[Cards] = []  # of consecutive ranks, up to the rank in hand
    for cards in by_rank(hand):
        if len(cards) < width:
            chains = []
            continue
        sets = list(combinations(cards, width))
        yield from sets
        if width <= 2:
            chains = [chain + top for chain in chains for top in sets]
            yield from (chain for chain in chains if len(chain) >= SHORTEST_RUN * width)
            chains += sets
