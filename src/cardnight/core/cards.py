"""Playing cards. What a card is worth is each game's own affair."""

from collections.abc import Iterable
from typing import Self

RANKS = "23456789TJQKA"
SUITS = "SCDH"
SUIT_SYMBOLS = dict(zip(SUITS, "♠♣♦♥", strict=True))


class Card(str):
    """A card, equal to its notation: `TH` is the ten of hearts, and `JK` a joker."""

    rank: str
    suit: str

    def __new__(cls, notation: str) -> Self:
        card = super().__new__(cls, notation)
        card.rank, card.suit = ("JK", "") if notation == "JK" else (notation[0], notation[1])
        return card

    @property
    def face(self) -> str:
        """The card as people see it: `10♥`."""
        return rank_face(self.rank) + SUIT_SYMBOLS.get(self.suit, "")


Cards = tuple[Card, ...]

JOKER = Card("JK")
DECK: Cards = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)
CARDS: dict[str, Card] = {str(card): card for card in (*DECK, JOKER)}

_DECK_ORDER = {card: position for position, card in enumerate(CARDS.values())}


def rank_face(rank: str) -> str:
    return {"T": "10", "JK": "Joker"}.get(rank, rank)


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def in_deck_order(cards: Iterable[Card]) -> list[Card]:
    """Sorted as a new deck is: 2S 2C 2D 2H 3S ... AH, then jokers."""
    return sorted(cards, key=_DECK_ORDER.__getitem__)


def without(cards: Cards, card: Card) -> Cards:
    """`cards` less one copy of `card`."""
    position = cards.index(card)
    return cards[:position] + cards[position + 1 :]
