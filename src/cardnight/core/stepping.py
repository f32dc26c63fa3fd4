"""What the games' batch kernels share. Importing this loads Numba."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.core.bits import Ints, bit_count, lowest_bit
from cardnight.core.compiling import compiled

Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]

DEAL = -1  # in place of an action

# Of `advance`: a blank game and room for moves; then, with a row for each game, the games, their
# actions, their legal actions as bits, and the five arrays of a step.
ADVANCE = (
    "void(i8[::1], i8[::1], i8[:, ::1], i8[::1], i8[:, ::1],"
    " i8[::1], f4[:, ::1], b1[:, ::1], f4[:, ::1], b1[::1])"
)
MOST_MOVES = 2048  # in any game


@compiled
def clear(observation: Floats, mask: Flags, legal: Ints) -> None:
    for index in range(len(observation)):
        observation[index] = 0
    for index in range(len(mask)):
        mask[index] = False
    for index in range(len(legal)):
        legal[index] = 0


@compiled
def allow(mask: Flags, legal: Ints, action: int) -> None:
    """The mask is the user's to write on, so actions are checked against `legal`."""
    mask[action] = True
    legal[action >> 6] |= 1 << (action & 63)


@compiled
def count_cards(observation: Floats, start: int, cards: int) -> None:
    while cards:
        observation[start + lowest_bit(cards)] += 1
        cards &= cards - 1


@compiled
def win_or_lose(rewards: Floats, winners: int) -> None:
    """The twin of `encoding.win_or_lose`, for a mask of seats."""
    decided = 0 < bit_count(winners) < len(rewards)
    for seat in range(len(rewards)):
        rewards[seat] = decided * (2 * (winners >> seat & 1) - 1)
