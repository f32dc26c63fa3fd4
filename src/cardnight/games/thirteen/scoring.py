"""How a deal ends, and what it is worth."""

from cardnight.core.cards import Cards
from cardnight.core.contract import Result

_POINTS_BY_PLACE = {2: (1, -1), 3: (2, 0, -2), 4: (3, 1, -1, -3)}


class ThirteenResult(Result, frozen=True):
    places: tuple[int, ...]  # seats, best first, as far as they were played for
    points: tuple[int, ...]  # per seat

    def score(self, seat: int) -> int:
        return self.points[seat]


def paid_by_cards(winner: int, reason: str, hands: tuple[Cards, ...]) -> ThirteenResult:
    """Each loser pays the winner a point for every card still held."""
    points = [0 if seat == winner else -len(hand) for seat, hand in enumerate(hands)]
    points[winner] = -sum(points)
    return ThirteenResult((winner,), reason, (winner,), tuple(points))


def paid_by_places(places: tuple[int, ...]) -> ThirteenResult:
    worth = _POINTS_BY_PLACE[len(places)]
    points = tuple(worth[places.index(seat)] for seat in range(len(places)))
    return ThirteenResult(places[:1], "played_out", places, points)
