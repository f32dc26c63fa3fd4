"""The evaluation's weights, which benchmarks/tuning/sequence_weights.py learns.

There are two sets. The player's tell moves apart. The judge's, in the rows that follow, give a
position's winning chance. One set for both purposes chooses moves much worse.
"""

from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.games.sequence.kernel.features import CONTEXTS, OUTLOOKS

Weights: TypeAlias = NDArray[np.float32]
Floats: TypeAlias = NDArray[np.float64]

FILE = Path(__file__).with_name("weights.npz")
CLUE_FILE = FILE.with_name("clues.npz")
VERSION = 1
PLAYER, JUDGE = 0, CONTEXTS  # their first rows
PARTS = ("cards", "contexts", "jacks")
HELD_COUNTS = np.array([held + alone for _, _, held, alone in OUTLOOKS])


def table_name(players: int, teams: int) -> str:
    return "three_teams" if teams == 3 else "two_players" if players == 2 else "two_teams"


def expanded(cards: Floats, contexts: Floats, jacks: Floats) -> Weights:
    """A five weighs `cards[shape, outlook] + contexts[context, shape, spaces held]`."""
    fives = (cards + contexts[:, :, HELD_COUNTS]).reshape(CONTEXTS, -1)
    useless = np.zeros((CONTEXTS, len(OUTLOOKS)))
    return np.ascontiguousarray(np.hstack((useless, fives, jacks)), np.float32)


@cache
def weights_for(name: str) -> Weights:
    with np.load(FILE) as stored:
        assert stored["version"] == VERSION
        sets = zip(*(stored[f"{name}_{part}"].astype(float) for part in PARTS), strict=True)
        return np.vstack([expanded(*parts) for parts in sets])


@cache
def clue_weights() -> Floats:
    """For `inference`. benchmarks/tuning/sequence_inference.py learns them."""
    with np.load(CLUE_FILE) as stored:
        assert stored["version"] == VERSION
        return np.array(stored["weights"], float)
