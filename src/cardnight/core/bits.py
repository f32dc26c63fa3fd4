"""Bit tricks and random numbers for the kernels. Every value is a signed 64-bit integer."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from cardnight.core.compiling import compiled

Ints: TypeAlias = NDArray[np.int64]
Dice: TypeAlias = NDArray[np.int64]  # the state of a SplitMix64 generator, at index 0

_GAMMA, _MIX_1, _MIX_2 = (
    word - 2**64 for word in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)
_EACH_BYTE = 0x0101010101010101
_NTH_IN_BYTE = np.array(
    [sorted(range(8), key=lambda bit: not byte >> bit & 1) for byte in range(256)], np.uint8
)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(typing: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, given: emit(builder, given[0])

    function: Callable[[int], int] = intrinsic(typed)
    return function


def _false(builder: Any, mask: Any) -> Any:
    return builder.icmp_signed("!=", mask, mask).type(0)


bit_count = _instruction(lambda builder, mask: builder.ctpop(mask))
lowest_bit = _instruction(lambda builder, mask: builder.cttz(mask, _false(builder, mask)))
_leading_zeros = _instruction(lambda builder, mask: builder.ctlz(mask, _false(builder, mask)))


def _wrapping(operation: str) -> Callable[[int, int], int]:
    """Numba's own + and * promise not to overflow, and LLVM may fold a hash into a constant."""

    def typed(typing: Any, left: Any, right: Any) -> Any:
        signature = types.int64(types.int64, types.int64)
        return signature, lambda _, builder, __, given: getattr(builder, operation)(*given)

    function: Callable[[int, int], int] = intrinsic(typed)
    return function


_plus, _times = _wrapping("add"), _wrapping("mul")


@compiled
def highest_bit(mask: int) -> int:
    """Its position; -1 for an empty mask."""
    return 63 - _leading_zeros(mask)


@compiled
def nth_bit(mask: int, n: int) -> int:
    """The position of the set bit that has `n` others below it. There must be one.

    It has no loop, since the processor would guess the loop's length wrong.
    """
    twos = _plus(mask, -(mask >> 1 & 0x55 * _EACH_BYTE))
    fours = (twos & 0x33 * _EACH_BYTE) + (twos >> 2 & 0x33 * _EACH_BYTE)
    eights = fours + (fours >> 4) & 0x0F * _EACH_BYTE
    before = _times(eights, _EACH_BYTE << 8)  # for each byte, the bits set in those below it
    reached = _plus(_times(n + 128, _EACH_BYTE), -before) >> 7 & _EACH_BYTE
    shift = 8 * bit_count(reached >> 8)
    place: int = _NTH_IN_BYTE[mask >> shift & 255, n - (before >> shift) & 7]
    return shift + place


@compiled
def mixed(word: int) -> int:
    word = _times(word ^ ((word >> 30) & (2**34 - 1)), _MIX_1)
    word = _times(word ^ ((word >> 27) & (2**37 - 1)), _MIX_2)
    return word ^ ((word >> 31) & (2**33 - 1))


@compiled
def seed_dice(dice: Dice, seed: int, stream: int) -> None:
    """A stream for each game or sample keeps results the same on any number of threads."""
    dice[0] = mixed(seed ^ mixed(_plus(stream, _GAMMA)))


@compiled
def random_word(dice: Dice) -> int:
    dice[0] = _plus(dice[0], _GAMMA)
    return mixed(dice[0])


@compiled
def below(dice: Dice, count: int) -> int:
    """From 0 to `count` - 1. For counts in the hundreds, the bias is under one in a billion."""
    return ((random_word(dice) & (2**44 - 1)) * count) >> 44
