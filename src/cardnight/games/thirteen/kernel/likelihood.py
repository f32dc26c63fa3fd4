"""How well a guessed hand explains the moves that its seat has made."""

import math

from cardnight.core.bits import Ints
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.listing import list_moves
from cardnight.games.thirteen.kernel.plain import plain_move
from cardnight.games.thirteen.kernel.policy import ONE, outlook, worth
from cardnight.games.thirteen.kernel.table import TURN, make_move
from cardnight.games.thirteen.kernel.units import Weights

DOUBT = 0.03  # the chance granted to a move that the policy would never make
SLIP = 0.001  # and to one that is not plain, from a plain seat


@compiled
def likelihood(
    history: Ints, table: Ints, seat: int, plain: int, needed: float, moves: Ints, weights: Weights
) -> float:
    """Make the moves on a table as dealt, stopping if the result falls below `needed`.

    The seat plays plainly if it is in the mask `plain`, and otherwise like the policy.
    """
    found = 1.0
    for play in history:
        if table[TURN] == seat:
            if not plain >> seat & 1:
                found *= DOUBT + (1 - DOUBT) * _chance_of(play, table, moves, weights)
            elif play != plain_move(table, moves):
                found *= SLIP
            if found < needed:
                break
        make_move(table, play)
    return found


@compiled
def _chance_of(play: int, table: Ints, moves: Ints, weights: Weights) -> float:
    count = list_moves(table, moves, True)
    if count == 1:
        return 1.0
    seen, total = outlook(table, weights, None), 1.0
    made = worth(table, seen, play, weights, None)
    for index in range(count):
        if moves[index] != play:
            total += math.exp((worth(table, seen, moves[index], weights, None) - made) / ONE)
    return 1 / total
