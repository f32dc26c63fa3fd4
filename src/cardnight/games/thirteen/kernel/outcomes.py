"""Finishes a deal by the policy, and says what the result is worth to a seat."""

from cardnight.core.bits import Ints, bit_count
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.plain import plain_move
from cardnight.games.thirteen.kernel.points import points_of
from cardnight.games.thirteen.kernel.policy import best_move
from cardnight.games.thirteen.kernel.table import (
    HOLDING,
    OVER,
    PLACES,
    PLAY_OUT,
    PLAYERS,
    TURN,
    make_move,
)
from cardnight.games.thirteen.kernel.units import Weights

CARD_LEFT = 1 / 256  # in games lost: enough to choose among hopeless moves


@compiled
def finish(
    table: Ints, seat: int, points: bool, moves: Ints, weights: Weights, plain: int
) -> float:
    """A place is known as soon as the seat is out, and points only at the end.

    The seats in the mask `plain` play plainly.
    """
    while table[TURN] != OVER and (points or table[HOLDING] >> seat & 1):
        plainly = plain >> table[TURN] & 1
        make_move(table, plain_move(table, moves) if plainly else best_move(table, moves, weights))
    return outcome(table, seat, points)


@compiled
def outcome(table: Ints, seat: int, points: bool) -> float:
    """The seat's points. Or else 1 for first place, down to 0 for last or a little less."""
    if points:
        return float(points_of(table, seat))
    if table[PLAY_OUT]:
        return float(1 - table[PLACES + seat] / (table[PLAYERS] - 1))
    return -CARD_LEFT * bit_count(table[seat]) if table[PLACES + seat] else 1.0
