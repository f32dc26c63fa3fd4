"""Hands, the discards and the draw pile."""

from cardnight.core.bits import Dice, Ints, below, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel.layout import (
    DISCARDS,
    DRAW,
    DRAW_SIZE,
    HANDS,
    PLAYERS,
    UNDEALT,
)


@compiled
def add_card(game: Ints, pile: int, card: int) -> None:
    game[pile + 1] |= game[pile] & 1 << card
    game[pile] |= 1 << card


@compiled
def discard(game: Ints, hand: int, card: int) -> None:
    game[hand] ^= 1 << card & ~game[hand + 1]
    game[hand + 1] &= ~(1 << card)
    add_card(game, DISCARDS, card)


@compiled
def draw(game: Ints, hand: int) -> None:
    game[DRAW_SIZE] -= 1
    add_card(game, hand, game[DRAW + game[DRAW_SIZE]])


@compiled
def shuffle(game: Ints, dice: Dice) -> None:
    for last in range(game[DRAW_SIZE] - 1, 0, -1):
        one, other = DRAW + last, DRAW + below(dice, last + 1)
        game[one], game[other] = game[other], game[one]


@compiled
def reshuffle(game: Ints, dice: Dice) -> None:
    for copies in range(DISCARDS, DISCARDS + 2):
        while game[copies]:
            game[DRAW + game[DRAW_SIZE]] = lowest_bit(game[copies])
            game[DRAW_SIZE] += 1
            game[copies] &= game[copies] - 1
    shuffle(game, dice)


@compiled
def deal(game: Ints) -> None:
    """Give each seat the cards that it has yet to be dealt."""
    for seat in range(game[PLAYERS]):
        for _ in range(game[UNDEALT + seat]):
            draw(game, HANDS + 2 * seat)
        game[UNDEALT + seat] = 0
