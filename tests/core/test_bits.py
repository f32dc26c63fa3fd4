"""The kernels' random numbers."""

import numpy as np

from cardnight.core.bits import random_word, seed_dice
from cardnight.core.compiling import compiled


@compiled
def first_words(dice, words):
    for stream in range(1000):  # bounds that the compiler knows let it reason about overflow
        seed_dice(dice, 1, stream)
        words[stream] = random_word(dice)


def test_streams_differ_however_the_caller_is_optimised():
    words = np.zeros(1000, np.int64)
    first_words(np.zeros(1, np.int64), words)
    assert len(set(words)) == 1000
