"""The playout policy's weights, as benchmarks/tuning/thirteen_policy.py wrote them."""

from functools import cache
from pathlib import Path

import numpy as np

from cardnight.games.thirteen.kernel.policy import WEIGHT_COUNT
from cardnight.games.thirteen.kernel.units import Weights
from cardnight.games.thirteen.options import Rules

FILE = Path(__file__).with_name("weights.npz")
VERSION = 2


def policy_for(rules: Rules, points: bool) -> str:
    """The name of the weights that were learned for what is at stake."""
    if points and rules.scores_southern:
        return "southern" if rules.play_out else "southern_cards"
    if rules.play_out:
        return "places"
    return "cards" if points else "win"


@cache
def learned_weights(policy: str) -> Weights:
    with np.load(FILE) as stored:
        if stored["version"] != VERSION or len(stored[policy]) != WEIGHT_COUNT:
            raise ValueError(f"{FILE} was made for another policy.")
        weights: Weights = stored[policy]
    return weights
