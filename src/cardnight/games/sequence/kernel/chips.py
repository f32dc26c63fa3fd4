"""Chips on the board, and the fives that they make. The team meant is the one in turn."""

from cardnight.core.bits import Ints, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel.geometry import (
    FIVE_WORDS,
    GAPS,
    LINE_BIT,
    LINE_COUNT,
    LINE_OF,
    LINE_SPACES,
    SEQUENCES,
    THROUGH,
    THROUGH_COUNT,
)
from cardnight.games.sequence.kernel.layout import (
    CHIPS,
    CLOSE,
    FREE,
    LINES,
    LOCKED,
    NEEDED,
    TEAM,
    has,
)


@compiled
def put_chip(game: Ints, team: int, space: int) -> None:
    word, bit = space >> 6, 1 << (space & 63)
    game[CHIPS + 2 * team + word] |= bit
    game[FREE + word] &= ~bit
    gaps = 0  # the new ones, in sixteen bits for each direction
    for direction in range(4):
        line = LINES + LINE_COUNT * team + LINE_OF[space, direction]
        before = game[line] & 1023
        game[line] = after = (before | LINE_BIT[space, direction]) & 1023
        gaps |= (GAPS[after] & ~GAPS[before]) << 16 * direction
    while gaps:
        place = lowest_bit(gaps)
        gap = LINE_SPACES[LINE_OF[space, place >> 4], place & 15]
        game[CLOSE + 2 * team + (gap >> 6)] |= 1 << (gap & 63)
        gaps &= gaps - 1


@compiled
def remove_chip(game: Ints, space: int) -> None:
    team = has(game, CHIPS + 2, space) + 2 * has(game, CHIPS + 4, space)
    word, bit = space >> 6, 1 << (space & 63)
    game[CHIPS + 2 * team + word] &= ~bit
    game[FREE + word] |= bit
    game[CLOSE + 2 * team + word] |= bit  # it may have been part of a five
    for direction in range(4):
        game[LINES + LINE_COUNT * team + LINE_OF[space, direction]] &= ~LINE_BIT[space, direction]


@compiled
def has_locked(game: Ints, team: int) -> bool:
    chips = CHIPS + 2 * team
    return bool(game[chips] & game[LOCKED] | game[chips + 1] & game[LOCKED + 1])


@compiled
def would_win(game: Ints, space: int) -> bool:
    """Fives on different lines are always separate, so each line is counted by itself."""
    lines, count = LINES + LINE_COUNT * game[TEAM], 0
    for direction in range(4):
        pattern = game[lines + LINE_OF[space, direction]]
        count += SEQUENCES[pattern | LINE_BIT[space, direction]] - SEQUENCES[pattern]
    if count == 0:
        return False
    for line in range(LINE_COUNT):
        count += SEQUENCES[game[lines + line]]
    return bool(count >= game[NEEDED])


@compiled
def would_make_six(game: Ints, space: int) -> bool:
    """Without six in a row there is no five to choose, as fives on two lines win."""
    lines, sixes = LINES + LINE_COUNT * game[TEAM], 0
    for direction in range(4):
        pattern = game[lines + LINE_OF[space, direction]] | LINE_BIT[space, direction]
        threes = pattern & pattern >> 1 & pattern >> 2
        sixes |= threes & threes >> 3
    return sixes != 0


@compiled
def lockable(game: Ints, space: int) -> int:
    """The fives that a chip on `space` could lock, as bits that index `THROUGH[space]`."""
    if has_locked(game, game[TEAM]) or would_win(game, space):
        return 0
    chips, bit = CHIPS + 2 * game[TEAM], 1 << (space & 63)
    low, high = game[chips] | bit * (space < 64), game[chips + 1] | bit * (space >= 64)
    found = 0
    for index in range(THROUGH_COUNT[space] & 31):
        five = THROUGH[space, index]
        found |= (FIVE_WORDS[five, 0] & ~low | FIVE_WORDS[five, 1] & ~high == 0) << index
    return found
