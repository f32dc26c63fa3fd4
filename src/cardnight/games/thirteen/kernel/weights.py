"""The playout policy's weights, as benchmarks/tuning/thirteen_policy.py wrote them."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from cardnight.games.thirteen.kernel.policy import WEIGHT_COUNT, Floats

FILE = Path(__file__).with_name("weights.json")
VERSION = 1


@cache
def learned_weights() -> Floats:
    stored = json.loads(FILE.read_bytes())
    if stored["version"] != VERSION or len(stored["hundredths"]) != WEIGHT_COUNT:
        raise ValueError(f"{FILE} was made for another policy.")
    return np.array([weight / 100 for weight in stored["hundredths"]])
