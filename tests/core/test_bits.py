"""The kernels' bit tricks and random numbers."""

from random import Random

import numpy as np

from cardnight.core.bits import nth_bit, random_word, seed_dice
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


def test_the_nth_bit_is_found_in_sparse_and_full_masks():
    rng = Random(0)
    dense = [rng.getrandbits(64) for _ in range(100)]
    sparse = [mask & rng.getrandbits(64) & rng.getrandbits(64) for mask in dense]
    for mask in (1, 2**63, 2**64 - 1, *dense, *sparse):
        places = [place for place in range(64) if mask >> place & 1]
        signed = mask - (mask >> 63 << 64)
        assert [nth_bit(signed, n) for n in range(len(places))] == places
