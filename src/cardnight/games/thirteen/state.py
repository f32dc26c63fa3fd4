"""A whole position of Thirteen."""

from msgspec import Struct

from cardnight.core.cards import Card, Cards
from cardnight.core.contract import State
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.scoring import Payment
from cardnight.games.thirteen.shapes import Combination


class Turn(Struct, frozen=True, array_like=True):
    """`[seat, cards]` on the wire. A pass has no cards."""

    seat: int
    cards: Cards


Turns = tuple[Turn, ...]


class ThirteenState(State, frozen=True, kw_only=True):
    """Each hand is kept lowest card first."""

    rules: Rules
    undealt: Cards
    dealer: int | None  # none when a setup gives the hands
    lowest_led: bool  # the first lead went to the holder of the lowest card
    turn: int
    places: tuple[int, ...] = ()  # the seats that are out, best first
    cleared: tuple[Turns, ...] = ()  # the earlier piles
    frozen: tuple[int, ...] = ()  # clockwise from the winner; they keep their cards
    payments: tuple[Payment, ...] = ()  # for the chops that are settled

    # The pile on the table
    turns: Turns = ()
    pile: Combination | None = None  # the play to beat
    last_player: int | None = None
    passed: tuple[int, ...] = ()
    twos_played: bool = False
    debt: Payment | None = None  # for the chop on top

    def is_playing(self, seat: int) -> bool:
        return bool(self.hands[seat]) and seat not in self.frozen

    @property
    def opening_card(self) -> Card | None:
        """The card that the next play must include."""
        if self.turns or self.cleared or not (self.lowest_led and self.rules.open_with_lowest):
            return None
        return self.hands[self.turn][0]
