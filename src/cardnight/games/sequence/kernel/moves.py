"""The legal moves of the seat in turn: all of them, or one at random."""

from cardnight.core.bits import Dice, Ints, below, bit_count, lowest_bit, nth_bit
from cardnight.core.compiling import compiled, inlined
from cardnight.games.sequence.kernel.chips import has_locked, lockable, would_make_six
from cardnight.games.sequence.kernel.geometry import JACKS, ONE_EYED, PLAIN, THROUGH, TWO_EYED
from cardnight.games.sequence.kernel.layout import (
    CHIPS,
    CHOICE,
    CLOSE,
    EXCHANGED,
    FREE,
    HANDS,
    LOCKED,
    NOWHERE,
    PASS,
    TEAM,
    TURN,
    has,
)


@compiled
def _removable(game: Ints, word: int) -> int:
    spared: int = game[FREE + word] | game[LOCKED + word] | game[CHIPS + 2 * game[TEAM] + word]
    return PLAIN & ~spared


@compiled
def _exchangeable(game: Ints, hand: int) -> int:
    return 0 if game[EXCHANGED] else hand & PLAIN & ~(game[FREE] | game[FREE + 1])


@compiled
def list_moves(game: Ints, moves: Ints) -> int:
    """Write them into `moves`, each card's together, and say how many there are."""
    cards, count = game[HANDS + 2 * game[TURN]], 0
    dead = _exchangeable(game, cards)
    while cards:
        card, bit = lowest_bit(cards), cards & -cards
        cards ^= bit
        moves[count] = card | NOWHERE << 8
        count += dead >> card & 1
        for word in range(2):
            spaces = game[FREE + word] & (PLAIN if bit & JACKS else bit)
            if bit & ONE_EYED:
                spaces = _removable(game, word)
            while spaces:
                space = 64 * word + lowest_bit(spaces)
                spaces &= spaces - 1
                close = has(game, CLOSE + 2 * game[TEAM], space) and not bit & ONE_EYED
                fives = lockable(game, space) if close else 0
                if bit_count(fives) < 2:
                    moves[count], count, fives = card | space << 8, count + 1, 0
                while fives:
                    five = THROUGH[space, lowest_bit(fives)]
                    moves[count], count = card | space << 8 | CHOICE * (five + 1), count + 1
                    fives &= fives - 1
    if count == 0:
        moves[0], count = PASS, 1
    return count


@compiled
def _has_choice_of_five(game: Ints, hand: int) -> bool:
    for word in range(2):
        spaces = game[CLOSE + 2 * game[TEAM] + word] & game[FREE + word]
        spaces &= PLAIN if hand & TWO_EYED else hand
        while spaces:
            space = 64 * word + lowest_bit(spaces)
            if would_make_six(game, space) and bit_count(lockable(game, space)) > 1:
                return True
            spaces &= spaces - 1
    return False


@compiled
def _nth_space(low: int, high: int, n: int) -> int:
    beyond = n >= bit_count(low)
    return 64 * beyond + nth_bit(low ^ (low ^ high) * beyond, n - beyond * bit_count(low))


@inlined
def random_move(game: Ints, moves: Ints, dice: Dice) -> int:
    """Each is equally likely. They are only counted, unless there is a five to choose."""
    hand, team = game[HANDS + 2 * game[TURN]], game[TEAM]
    low, high, dead = game[FREE], game[FREE + 1], _exchangeable(game, hand)
    close = game[CLOSE + 2 * team] & low | game[CLOSE + 2 * team + 1] & high
    close &= (PLAIN if hand & TWO_EYED else hand) * (not has_locked(game, team))
    if close and _has_choice_of_five(game, hand):
        return int(moves[below(dice, list_moves(game, moves))])
    theirs_low, theirs_high = _removable(game, 0), _removable(game, 1)
    free, theirs = bit_count(low) + bit_count(high), bit_count(theirs_low) + bit_count(theirs_high)
    plain = bit_count(hand & low) + bit_count(hand & high)
    wild, removals = bit_count(hand & TWO_EYED) * free, bit_count(hand & ONE_EYED) * theirs
    n = below(dice, plain + wild + removals + bit_count(dead))
    if n < plain:
        space = _nth_space(hand & low, hand & high, n)
        return space & 63 | space << 8
    n -= plain
    if n >= wild + removals:
        return nth_bit(dead, n - wild - removals) | NOWHERE << 8 if dead else PASS
    jacks, each = hand & TWO_EYED, free
    if n >= wild:
        jacks, each, low, high, n = hand & ONE_EYED, theirs, theirs_low, theirs_high, n - wild
    second = n >= each
    return lowest_bit(jacks & jacks - second) | _nth_space(low, high, n - second * each) << 8
