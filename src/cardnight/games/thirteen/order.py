"""The order of the cards, from the 3 of spades up to the 2 of hearts."""

from collections.abc import Iterable

from cardnight.core.cards import CARDS, SUITS, Card, Cards

RANKS = "3456789TJQKA2"
TWO = RANKS.index("2")

PACK: Cards = tuple(CARDS[rank + suit] for rank in RANKS for suit in SUITS)
HEIGHT = {card: height for height, card in enumerate(PACK)}
RANK = {card: RANKS.index(card.rank) for card in PACK}


def ascending(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=HEIGHT.__getitem__))


def less(cards: Cards, taken: Cards) -> Cards:
    return tuple(card for card in cards if card not in taken)


def by_rank(cards: Iterable[Card]) -> list[list[Card]]:
    """The cards of each rank, from the 3s to the 2s."""
    groups: list[list[Card]] = [[] for _ in RANKS]
    for card in cards:
        groups[RANK[card]].append(card)
    return groups
