"""A position of Speed. Every pile has its top card first."""

from operator import itemgetter

from msgspec import Struct

from cardnight.core.cards import Cards
from cardnight.core.contract import State
from cardnight.games.speed.options import Rules

HAND_SIZE = 5

_top = itemgetter(0)


class Laid(Struct, frozen=True):
    cards: Cards
    drawn: int  # how many cards then refilled the hand


class JokerPlay(Struct, frozen=True):
    seat: int
    pile: int
    tops: Cards  # just before it
    laid: tuple[Laid, ...]  # the joker play itself, and the seat's plays since
    foul: bool  # secret until it is caught


class SpeedState(State, frozen=True, kw_only=True):
    rules: Rules
    draw: tuple[Cards, ...]
    centre: tuple[Cards, ...]
    side: tuple[Cards, ...]
    out_of_play: Cards
    buried: Cards = ()  # what did not divide evenly at the last reshuffle, under the centre piles
    reshuffles: int = 0
    catchable: JokerPlay | None = None

    @property
    def tops(self) -> Cards:
        return tuple(map(_top, self.centre))

    @property
    def cards_left(self) -> tuple[int, ...]:
        return tuple(
            len(hand) + len(draw) for hand, draw in zip(self.hands, self.draw, strict=True)
        )
