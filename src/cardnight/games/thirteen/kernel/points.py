"""The points of a finished deal. It is the twin of `scoring`, without the reasons."""

from cardnight.core.bits import Ints, bit_count
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.prices import rot
from cardnight.games.thirteen.kernel.table import (
    CHOP_POINTS,
    FROZEN,
    PENALTY,
    PLACES,
    PLAY_OUT,
    PLAYERS,
    STAKES,
)
from cardnight.games.thirteen.scoring import (
    FROZEN_FLAT,
    FROZEN_PER_CARD,
    INSTANT_WIN,
    INSTANT_WIN_PLAYED_OUT,
)


@compiled
def points_of(table: Ints, seat: int) -> int:
    """What `seat` has won or lost, once the turn is `OVER`."""
    points: int = table[CHOP_POINTS + seat]
    for other in range(table[PLAYERS]):
        if table[PLACES + other] > table[PLACES + seat]:
            points += _owed(table, other, seat)
        elif table[PLACES + other] < table[PLACES + seat]:
            points -= _owed(table, seat, other)
    return points


@compiled
def _owed(table: Ints, payer: int, payee: int) -> int:
    """What a seat pays to one that is placed above it."""
    hand, low, high = table[payer], table[PLACES + payer], table[PLACES + payee]
    frozen = table[FROZEN] >> payer & 1
    if high and (frozen or not table[PLAY_OUT]):
        return 0
    if not high and table[payee]:  # a winner that holds cards has won as dealt
        flat = INSTANT_WIN_PLAYED_OUT if table[PLAY_OUT] else INSTANT_WIN
        return flat if table[PENALTY] else bit_count(hand)
    rotted: int = table[PENALTY] * rot(hand)
    if not table[PLAY_OUT]:
        return bit_count(hand) * (FROZEN_PER_CARD if frozen else 1) + rotted
    if frozen:
        return FROZEN_FLAT + rotted
    stake: int = table[STAKES + high] if low + high == table[PLAYERS] - 1 else 0
    return stake + (rotted if low == high + 1 and (high or not table[FROZEN]) else 0)
