"""Plays candidate moves out on guessed deals."""

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import entry_point
from cardnight.games.thirteen.kernel.knowledge import Floats, Knowledge
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.outcomes import finish
from cardnight.games.thirteen.kernel.policy import ONE, rate_moves
from cardnight.games.thirteen.kernel.sampling import guess, pick
from cardnight.games.thirteen.kernel.styles import styles_of
from cardnight.games.thirteen.kernel.table import PLACES, SEATS, TURN, copy_position, make_move
from cardnight.games.thirteen.kernel.units import Weights


class Playouts:
    """For one position. `steps` is the work that goes into each guess."""

    def __init__(
        self, known: Knowledge, weights: Weights, seed: int, points: bool, steps: int
    ) -> None:
        styles = styles_of(known, weights, seed)
        plain = sum(seats.bit_count() * chance for seats, chance in enumerate(styles.tolist()))
        self.plain_share: float = plain / (
            int(np.count_nonzero(known.hidden)) or 1
        )  # of the rivals
        self._given = (*known, weights, styles.cumsum(), seed, points, steps)
        moves, dice = np.zeros(MOST_MOVES, np.int64), np.zeros(1, np.int64)
        self._room = np.array((known.start, known.start)), moves, np.zeros(SEATS), dice

    def liking_for(self, plays: Ints) -> Floats:
        """Each play's worth to the policy, in log odds."""
        return self._run(plays, 0, np.zeros((0, 1)))[1] / ONE

    def play_out(self, plays: Ints, samples: range) -> tuple[Floats, Ints]:
        """Each play's outcomes, a column to a sample, and its count of wins."""
        outcomes = np.zeros((len(plays), len(samples)))
        return outcomes, self._run(plays, samples.start, outcomes)[0]

    def _run(self, plays: Ints, first: int, outcomes: Floats) -> tuple[Ints, Ints]:
        wins, worths = np.zeros((2, len(plays)), np.int64)
        _play_out(*self._given, *self._room, plays, first, outcomes, wins, worths)
        return wins, worths


@entry_point(
    "void(i8[::1], i8[::1], i8[::1], i8[::1], i8[:, ::1], f8[::1], i2[::1], f8[::1], i8, b1, i8,"
    " i8[:, ::1], i8[::1], f8[::1], i8[::1], i8[::1], i8, f8[:, ::1], i8[::1], i8[::1])"
)
def _play_out(
    start: Ints,
    hidden: Ints,
    skipped: Ints,
    history: Ints,
    openings: Ints,
    shares: Floats,
    weights: Weights,
    styles: Floats,
    seed: int,
    points: bool,
    steps: int,
    tables: Ints,
    moves: Ints,
    fits: Floats,
    dice: Dice,
    plays: Ints,
    first: int,
    outcomes: Floats,
    wins: Ints,
    worths: Ints,
) -> None:
    known = Knowledge(start, hidden, skipped, history, openings, shares)
    guessed, table = tables[0], tables[1]
    for sample in range(outcomes.shape[1]):
        seed_dice(dice, seed, first + sample)
        plain = pick(styles, dice)
        guess(known, guessed, table, moves, fits, dice, weights, plain, steps)
        seat = guessed[TURN]
        for index in range(len(outcomes)):
            copy_position(guessed, table)
            make_move(table, plays[index])
            outcomes[index, sample] = finish(table, seat, points, moves, weights, plain)
            wins[index] += table[PLACES + seat] == 0
    rate_moves(guessed, plays, len(plays), weights, worths)
