"""Plays candidate moves out on guessed deals."""

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import entry_point
from cardnight.games.thirteen.kernel.knowledge import Floats, Knowledge
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.outcomes import finish
from cardnight.games.thirteen.kernel.policy import ONE, rate_moves
from cardnight.games.thirteen.kernel.sampling import guess
from cardnight.games.thirteen.kernel.table import PLACES, TURN, copy_position, make_move
from cardnight.games.thirteen.kernel.units import Weights

TRIES = 12
DOUBT = 0.03


def liking_for(known: Knowledge, weights: Weights, plays: Ints) -> Floats:
    """Each play's worth to the policy, in log odds."""
    return _run(known, weights, plays, 0, 0, False, np.zeros((0, 1)))[1] / ONE


def play_out(
    known: Knowledge, weights: Weights, plays: Ints, seed: int, samples: range, points: bool
) -> tuple[Floats, Ints]:
    """Each play's outcomes, a column to a sample, and its count of wins."""
    outcomes = np.zeros((len(plays), len(samples)))
    return outcomes, _run(known, weights, plays, seed, samples.start, points, outcomes)[0]


def _run(
    known: Knowledge,
    weights: Weights,
    plays: Ints,
    seed: int,
    first: int,
    points: bool,
    outcomes: Floats,
) -> tuple[Ints, Ints]:
    wins, worths = np.zeros((2, len(plays)), np.int64)
    tables = np.array((known.start, known.start))
    moves, dice = np.zeros(MOST_MOVES, np.int64), np.zeros(1, np.int64)
    _play_out(
        *known, weights, plays, seed, first, points, TRIES, DOUBT,
        tables, moves, dice, outcomes, wins, worths,
    )  # fmt: skip
    return wins, worths


@entry_point(
    "void(i8[::1], i8[::1], i8[::1], i8[:, ::1], f8[::1], i2[::1], i8[::1], i8, i8, b1, i8, f8,"
    " i8[:, ::1], i8[::1], i8[::1], f8[:, ::1], i8[::1], i8[::1])"
)
def _play_out(
    start: Ints,
    hidden: Ints,
    history: Ints,
    openings: Ints,
    shares: Floats,
    weights: Weights,
    plays: Ints,
    seed: int,
    first: int,
    points: bool,
    tries: int,
    doubt: float,
    tables: Ints,
    moves: Ints,
    dice: Dice,
    outcomes: Floats,
    wins: Ints,
    worths: Ints,
) -> None:
    known = Knowledge(start, hidden, history, openings, shares)
    guessed, table = tables[0], tables[1]
    for sample in range(outcomes.shape[1]):
        seed_dice(dice, seed, first + sample)
        guess(known, guessed, table, moves, dice, weights, tries, doubt)
        seat = guessed[TURN]
        for index in range(len(outcomes)):
            copy_position(guessed, table)
            make_move(table, plays[index])
            outcomes[index, sample] = finish(table, seat, points, moves, weights)
            wins[index] += table[PLACES + seat] == 0
    rate_moves(guessed, plays, len(plays), weights, worths)
