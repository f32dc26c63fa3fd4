"""Plays candidate moves out on guessed deals."""

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import compiled, entry_point
from cardnight.games.thirteen.instant_wins import HAND_SIZE
from cardnight.games.thirteen.kernel.knowledge import Knowledge
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.points import points_of
from cardnight.games.thirteen.kernel.policy import Floats, best_move, outlook, worth
from cardnight.games.thirteen.kernel.sampling import guess
from cardnight.games.thirteen.kernel.table import (
    HOLDING,
    OVER,
    PENALTY,
    PLACES,
    PLAY_OUT,
    PLAYERS,
    TURN,
    copy_position,
    make_move,
)
from cardnight.games.thirteen.prices import BLACK_TWO, RED_TWO
from cardnight.games.thirteen.scoring import FROZEN_FLAT, FROZEN_PER_CARD

TRIES = 12
DOUBT = 0.03


def play_out(
    known: Knowledge, weights: Floats, plays: Ints, seed: int, samples: range, points: bool
) -> tuple[Floats, Floats, Floats]:
    """Each play's values, a column to a sample; its count of wins; and its worth to the policy."""
    values = np.zeros((len(plays), len(samples)))
    wins, worths = np.zeros((2, len(plays)))
    tables = np.stack((known.start, known.start))
    moves, dice = np.zeros(MOST_MOVES, np.int64), np.zeros(1, np.int64)
    _play_out(
        *known, weights, plays, seed, samples.start, points, TRIES, DOUBT,
        tables, moves, dice, values, wins, worths,
    )  # fmt: skip
    return values, wins, worths


@compiled
def value_to(seat: int, table: Ints, points: bool) -> float:
    """What the result is worth, from 0 to 1. Simple points for places rise evenly, as places do."""
    players, place = table[PLAYERS], table[PLACES + seat]
    if points and table[PENALTY]:
        # The scale runs from the loss of a seat frozen with every 2. Little lies beyond it.
        worst = table[PENALTY] * 2 * (BLACK_TWO + RED_TWO)
        worst += FROZEN_FLAT if table[PLAY_OUT] else FROZEN_PER_CARD * HAND_SIZE
        span = worst * (2 if table[PLAY_OUT] else players)
        return float(min(1.0, max(0.0, (points_of(table, seat) + worst) / span)))
    if table[PLAY_OUT]:
        return float(1 - place / (players - 1))
    if not points:
        return 0.0 if place else 1.0
    return float((points_of(table, seat) + HAND_SIZE) / (HAND_SIZE * players))


@entry_point(
    "void(i8[::1], i8[::1], i8[::1], i8[:, ::1], f8[::1], f8[::1], i8[::1], i8, i8, b1, i8, f8,"
    " i8[:, ::1], i8[::1], i8[::1], f8[:, ::1], f8[::1], f8[::1])"
)
def _play_out(
    start: Ints,
    hidden: Ints,
    history: Ints,
    openings: Ints,
    shares: Floats,
    weights: Floats,
    plays: Ints,
    seed: int,
    first: int,
    points: bool,
    tries: int,
    doubt: float,
    tables: Ints,
    moves: Ints,
    dice: Dice,
    values: Floats,
    wins: Floats,
    worths: Floats,
) -> None:
    known = Knowledge(start, hidden, history, openings, shares)
    guessed, table = tables[0], tables[1]
    to_the_end = points and table[PENALTY] > 0  # a place is known as soon as the seat is out
    for sample in range(values.shape[1]):
        seed_dice(dice, seed, first + sample)
        guess(known, guessed, table, moves, dice, weights, tries, doubt)
        seat = guessed[TURN]
        for index in range(len(plays)):
            copy_position(guessed, table)
            make_move(table, plays[index])
            while table[TURN] != OVER and (to_the_end or table[HOLDING] >> seat & 1):
                make_move(table, best_move(table, moves, weights))
            values[index, sample] = value_to(seat, table, points)
            wins[index] += table[PLACES + seat] == 0
    for index in range(len(plays)):
        worths[index] = worth(guessed, outlook(guessed), plays[index], weights, 0.0)
