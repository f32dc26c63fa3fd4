"""How a search spends its effort. benchmarks/tuning/sequence_gain.py compares efforts."""

import numpy as np

from cardnight.games.sequence.kernel.weights import Floats

WORK_AT_FULL_EFFORT = 50_000
# By the least work: a playout's turns, how many of them are averaged, and the moves entered.
# A short playout is steadier, and a long one is truer.
_FOR_TWO = {0: (1, 1, 4), 300: (2, 2, 8), 2000: (3, 3, 8), 10_000: (4, 2, 10)}
_FOR_FOUR = {0: (1, 1, 4), 1500: (2, 1, 8)}
_FOR_MORE = {0: (1, 1, 4), 1500: (1, 1, 8)}


def settings_for(effort: float, players: int) -> Floats:
    """In the order of the names in `contest`."""
    work = effort * WORK_AT_FULL_EFFORT
    steps = _FOR_TWO if players == 2 else _FOR_FOUR if players <= 4 else _FOR_MORE
    turns, averaged, entrants = steps[max(least for least in steps if least <= work)]
    return np.array((work, turns, entrants, 0.015, 2.0, work / 100, averaged), float)
