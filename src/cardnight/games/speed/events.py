"""What the whole table sees happen."""

from cardnight.core.cards import Cards
from cardnight.core.contract import Event


class Dealt(Event, frozen=True, tag="dealt"):
    tops: Cards


class Played(Event, frozen=True, tag="played"):
    seat: int
    cards: Cards  # in the order laid
    pile: int


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    each: int  # cards in each new side pile


class Flipped(Event, frozen=True, tag="flipped"):
    seat: int
    piles: tuple[int, ...]  # those that had a side card to turn
    tops: Cards


class Blocked(Event, frozen=True, tag="blocked"):
    seat: int  # who tried to flip


class Caught(Event, frozen=True, tag="caught"):
    seat: int
    accused: int
    foul: bool
    count: int  # cards that changed owner


class Called(Event, frozen=True, tag="called"):
    seat: int
