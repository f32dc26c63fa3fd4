"""What the whole table sees happen."""

from cardnight.core.cards import Card, Cards
from cardnight.core.contract import Event
from cardnight.games.sequence.board import Space, Spaces


class ChipsShared(Event, frozen=True, tag="chips_shared"):
    chips: tuple[int, ...]  # per seat


class Cut(Event, frozen=True, tag="cut"):
    """One round of cutting for the start: each of `seats` shows one of `cards`."""

    seats: tuple[int, ...]
    cards: Cards


class Started(Event, frozen=True, tag="started"):
    seat: int


class Placed(Event, frozen=True, tag="placed"):
    seat: int
    card: Card
    space: Space


class Removed(Event, frozen=True, tag="removed"):
    seat: int
    card: Card
    space: Space
    team: str  # whose chip it was


class SequenceMade(Event, frozen=True, tag="sequence"):
    team: str
    spaces: Spaces


class Exchanged(Event, frozen=True, tag="exchanged"):
    seat: int
    card: Card  # the dead one


class Passed(Event, frozen=True, tag="passed"):
    seat: int


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    count: int  # of cards in the new draw pile
