"""Which rivals seem to play plainly, and which like the policy, judged by the moves seen."""

from math import comb, prod

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import entry_point
from cardnight.games.thirteen.kernel.knowledge import Floats, Knowledge
from cardnight.games.thirteen.kernel.likelihood import likelihood
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.masks import ALL_CARDS
from cardnight.games.thirteen.kernel.sampling import deal_hidden
from cardnight.games.thirteen.kernel.table import PLAYERS, SEATS
from cardnight.games.thirteen.kernel.units import Weights

DEALS = 32  # on which a rival's moves are weighed in each style
# Before any move, as if these many rivals had been seen to play plainly, and not to.
PLAIN_BEFORE, SKILLED_BEFORE = 0.3, 0.6


def styles_of(known: Knowledge, weights: Weights, seed: int) -> Floats:
    """The chance that each set of seats, as a mask, is the set of plain ones."""
    # At a seat's first turn its chances measure the luck of the deal, so they assume equal play.
    first_turn = len(known.history) < known.start[PLAYERS]
    rivals = [] if first_turn else np.flatnonzero(known.hidden).tolist()
    odds = {seat: _evidence(known, weights, seed, seat) for seat in rivals}
    chances = np.zeros(1 << SEATS)
    for seats in range(len(chances)):
        plain = [odds[seat] for seat in rivals if seats >> seat & 1]
        if len(plain) == seats.bit_count():
            chances[seats] = prod(plain) * _prior(len(plain), len(rivals) - len(plain))
    chances /= chances.sum()
    return chances


def _prior(plain: int, skilled: int) -> float:
    """People who play together tend to play alike (a beta-binomial)."""
    return prod(PLAIN_BEFORE + n for n in range(plain)) * prod(
        SKILLED_BEFORE + n for n in range(skilled)
    )


def _evidence(known: Knowledge, weights: Weights, seed: int, seat: int) -> float:
    """How many times likelier the seat's moves are in the plain style."""
    unseen, held = ALL_CARDS - int(known.start[:SEATS].sum()), int(known.hidden[seat])
    allowed = unseen & ~int(known.skipped[seat])
    fitting = comb(allowed.bit_count(), held) / comb(unseen.bit_count(), held)
    if not fitting or known.skipped[seat] & known.start[seat]:
        return 0.0
    table, moves, dice = known.start.copy(), np.zeros(MOST_MOVES, np.int64), np.zeros(1, np.int64)
    return fitting * _compare_styles(*known, weights, seed, seat, table, moves, dice)


@entry_point(
    "f8(i8[::1], i8[::1], i8[::1], i8[::1], i8[:, ::1], f8[::1], i2[::1], i8, i8,"
    " i8[::1], i8[::1], i8[::1])"
)
def _compare_styles(
    start: Ints,
    hidden: Ints,
    skipped: Ints,
    history: Ints,
    openings: Ints,
    shares: Floats,
    weights: Weights,
    seed: int,
    seat: int,
    table: Ints,
    moves: Ints,
    dice: Dice,
) -> float:
    """The likelihood of plain play on hands without the skipped cards, over the policy's on any."""
    known = Knowledge(start, hidden, skipped, history, openings, shares)
    seed_dice(dice, seed, -1 - seat)
    as_plain = as_policy = 0.0
    for number in range(2 * DEALS):
        plain = number % 2 << seat
        deal_hidden(known, table, moves, dice, plain)
        found = likelihood(history, table, seat, plain, 0.0, moves, weights)
        as_plain += found if plain else 0.0
        as_policy += 0.0 if plain else found
    return as_plain / as_policy
