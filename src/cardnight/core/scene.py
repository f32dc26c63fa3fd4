"""What a picture of a position may show, and the parts that every game's picture shares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic

from cardnight.core import svg
from cardnight.core.cards import Card, Cards
from cardnight.core.contract import ViewT
from cardnight.core.narration import Part, in_english

WIDTH = 720  # of the cloth within a picture's margins
GAP = 10
SEAT_HEIGHT = 100


@dataclass(frozen=True)
class Scene(Generic[ViewT]):
    view: ViewT
    names: tuple[str, ...]  # by seat
    hands: dict[int, Cards]  # those that are face up, by seat

    def word(self, part: Part) -> str:
        return in_english(part, self.names, self.view.seat)

    def hand(self, seat: int, size: int) -> tuple[Card | None, ...]:
        """With `None` for each card that is face down."""
        return self.hands.get(seat, (None,) * size)

    def panel(self, seat: int, note: str, width: float, height: float, in_turn: bool) -> str:
        """The ground for a seat's cards, headed by its name and a note."""
        edge = svg.GOLD if in_turn else "none"
        name = svg.GOLD if in_turn else svg.INK
        return (
            svg.box(0, 0, width, height, svg.FELT_EDGE, stroke=edge, stroke_width=2)
            + svg.words(self.names[seat], 10, 19, 13, name, "start", 700)
            + svg.words(note, width - 10, 19, 12, anchor="end")
        )

    def round_table(
        self, draw_seat: Callable[[int, float], str], centre: str, height: float
    ) -> tuple[str, float]:
        """The seats clockwise from the viewer's, in a row below `centre` and a row above it.

        `draw_seat` is given a seat and its width.
        """
        players = len(self.names)
        order = [((self.view.seat or 0) + step) % players for step in range(players)]
        across = (players + 1) // 2
        above, below = order[1 : across + 1], [order[0], *order[:across:-1]]
        width = (WIDTH + GAP) / max(across, 2) - GAP

        def row(seats: list[int], y: float) -> Iterator[str]:
            left = (WIDTH + GAP - len(seats) * (width + GAP)) / 2
            for place, seat in enumerate(seats):
                yield svg.moved(draw_seat(seat, width), left + place * (width + GAP), y)

        parts = *row(above, 0), svg.moved(centre, 0, SEAT_HEIGHT), *row(below, SEAT_HEIGHT + height)
        return "".join(parts), 2 * SEAT_HEIGHT + height
