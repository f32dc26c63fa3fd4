"""The strong bot's search: short playouts of the best-rated moves, over guesses at the deal."""

import numpy as np

from cardnight.core.bits import Ints
from cardnight.core.compiling import entry_point
from cardnight.core.contract import Estimate, Move
from cardnight.games.sequence.kernel import contest
from cardnight.games.sequence.kernel.chips import put_chip
from cardnight.games.sequence.kernel.contest import Scratch, hold_contest, lead, new_scratch
from cardnight.games.sequence.kernel.encoding import move_number, seen_game
from cardnight.games.sequence.kernel.geometry import CARD_NUMBERS
from cardnight.games.sequence.kernel.inference import ODDS, Notes, infer_odds, new_notes
from cardnight.games.sequence.kernel.settings import settings_for
from cardnight.games.sequence.kernel.weights import (
    Floats,
    Weights,
    clue_weights,
    table_name,
    weights_for,
)
from cardnight.games.sequence.solver import winning_moves
from cardnight.games.sequence.view import SequenceView

_INTS = "i8[::1]"
_SCRATCH = f"Tuple(({_INTS}, {_INTS}, {_INTS}, Tuple((i8[:, ::1], {_INTS}, f8[::1], {_INTS}))))"
_NOTES = f"Tuple(({_INTS}, {_INTS}, f8[::1], i8[:, :, ::1]))"


@entry_point(
    f"i8({_INTS}, i8[:, ::1], {_INTS}, f4[:, ::1], f8[::1], f8[::1], i8, i8, f8[:, ::1],"
    f" {_SCRATCH}, {_NOTES})"
)
def _search(
    seen: Ints,
    chips: Ints,
    discards: Ints,
    weights: Weights,
    clue_weights: Floats,
    settings: Floats,
    seed: int,
    keep: int,
    table: Floats,
    scratch: Scratch,
    notes: Notes,
) -> int:
    """Returns the winner's row. Each row is left with its gap to the winner, and the error."""
    for chip in range(len(chips)):
        put_chip(seen, chips[chip, 0], chips[chip, 1])
    infer_odds(seen, discards, weights, clue_weights, notes)
    best, entrants = hold_contest(seen, notes[ODDS], weights, settings, seed, keep, table, scratch)
    for one in range(entrants):
        gap, error = lead(table, best, one, settings[contest.DOUBT])
        table[one, contest.BEHIND], table[one, contest.ERROR] = max(gap, 0), error * (one != best)
    return best


def contest_for(view: SequenceView, settings: Floats, seed: int, keep: int) -> tuple[Floats, int]:
    """The table of entrants, and the winner's row."""
    weights = weights_for(table_name(len(view.hand_sizes), len(set(view.teams))))
    table, scratch = new_scratch()
    seen, chips = seen_game(view)
    discards = np.array([CARD_NUMBERS[card] for card in view.discards], np.int64)
    known = seen, chips, discards, weights, clue_weights()
    return table, _search(*known, settings, seed % 2**63, keep, table, scratch, new_notes())


def estimate(
    view: SequenceView, seed: int, effort: float, keep: Move | None = None, points: bool = False
) -> tuple[Estimate, ...]:
    """A game of Sequence has no score but the win, so `points` changes nothing."""
    legal = {move_number(move): move for move in view.legal}
    if not legal:
        return ()
    kept = next((number for number, move in legal.items() if move == keep), -1)
    table, best = contest_for(view, settings_for(effort, len(view.hand_sizes)), seed, kept)

    rows = [row for row in table.tolist() if row[contest.SAMPLES]]
    winner = rows[best]
    top, samples = winner[contest.TOTAL] / winner[contest.SAMPLES], int(winner[contest.SAMPLES])
    if not effort:  # the ratings alone, of which the first row has the best
        winner, top = rows[0], rows[0][contest.RATED]
        for row in rows:
            row[contest.BEHIND] = top - row[contest.RATED]

    def found(row: list[float]) -> Estimate:
        move, chance = legal[int(row[contest.MOVE])], max(top - row[contest.BEHIND], 0.0)
        return Estimate(move, chance, chance, row[contest.ERROR], int(row[contest.SAMPLES]))

    rows.sort(key=lambda row: (row is not winner, row[contest.BEHIND]))
    won = winning_moves(view)
    return (
        *(Estimate(move, 1.0, 1.0, 0.0, samples, certain=True) for move in won),
        *(each for each in map(found, rows) if each.move not in won),
    )
