"""How a search spends its effort. benchmarks/tuning/sequence_gain.py compares efforts."""

import numpy as np

from cardnight.games.sequence.kernel.weights import Floats

WORK_AT_FULL_EFFORT = 50_000
_SCANT_WORK = 1500  # beyond this, more samples of a narrow, shallow search add nothing


def settings_for(effort: float, players: int) -> Floats:
    """In the order of the names in `contest`."""
    work = effort * WORK_AT_FULL_EFFORT
    turns = 1 if work < _SCANT_WORK or players > 4 else 2
    entrants = 4 if work < _SCANT_WORK else 8
    return np.array((work, turns, entrants, 0.015, 2.0, work / 100), float)
