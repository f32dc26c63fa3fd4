"""How a search spends its effort. benchmarks/tuning/sequence_gain.py compares efforts."""

import numpy as np

from cardnight.games.sequence.kernel.weights import Floats

WORK_AT_FULL_EFFORT = 50_000
_SCANT_WORK = 1500  # beyond this, more samples of a narrow, shallow search add nothing


def settings_for(effort: float, players: int) -> Floats:
    """In the order of the names in `contest`."""
    work = effort * WORK_AT_FULL_EFFORT
    if infers(effort, players):
        return np.array((work, 3, 8, 0.025, 1.5, work / 150), float)
    turns = 1 if work < _SCANT_WORK or players > 4 else 2
    entrants = 4 if work < _SCANT_WORK else 8
    return np.array((work, turns, entrants, 0.015, 2.0, work / 100), float)


def infers(effort: float, players: int) -> bool:
    """Whether to read the rival's plays, which a scant search cannot afford."""
    return players == 2 and effort * WORK_AT_FULL_EFFORT >= _SCANT_WORK
