"""Random games of Sequence from a given position, on the kernel."""

import numpy as np

from cardnight.core.bits import Dice, Ints, below, seed_dice
from cardnight.core.compiling import compiled, entry_point
from cardnight.games.sequence.board import spaces_in
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import put_chip
from cardnight.games.sequence.kernel.encoding import set_draw_pile, set_pile, undealt_game
from cardnight.games.sequence.kernel.geometry import SPACE_NUMBERS, card_mask, words_of
from cardnight.games.sequence.kernel.layout import copy_game
from cardnight.games.sequence.kernel.moves import random_move
from cardnight.games.sequence.kernel.piles import deal, draw, shuffle
from cardnight.games.sequence.kernel.turns import is_drawn, play
from cardnight.games.sequence.sampling import hidden_passer, unplayable
from cardnight.games.sequence.state import SequenceState
from cardnight.games.sequence.view import SequenceView

NOBODY = -1


def play_on(
    state: SequenceState, view: SequenceView | None, seed: int, first: int, count: int
) -> tuple[int, list[int]]:
    chips = [
        (team, SPACE_NUMBERS[space])
        for team, mask in enumerate(state.chips)
        for space in spaces_in(mask)
    ]
    passer = hidden_passer(view) if view else None
    sizes = (at.DRAWN + 1, at.GAME_SIZE, at.MOST_MOVES, 1)
    wins, game, moves, dice = (np.zeros(size, np.int64) for size in sizes)
    made = _play_on(
        _without_chips(state, view),
        np.array(chips, np.int64).reshape(-1, 2),
        view is not None,
        (NOBODY, 0) if passer is None else (passer, card_mask(unplayable(state, passer))),
        seed,
        first,
        count,
        (wins, game, moves, dice),
    )
    return made, [int(wins[state.team_of(seat)]) for seat in range(len(state.hands))]


def _without_chips(state: SequenceState, view: SequenceView | None) -> Ints:
    """The hands that `view` hides go back to the draw pile."""
    game, pile = undealt_game(len(state.hands), state.rules), state.draw
    game[at.TURN], game[at.TEAM] = state.turn, state.team_of(state.turn)
    game[at.EXCHANGED], game[at.IDLE_TURNS] = state.exchanged, state.idle_turns
    game[at.LOCKED : at.LOCKED + 2] = words_of(spaces_in(state.locked))
    for seat, hand in enumerate(state.hands):
        if view and seat != view.seat:
            game[at.UNDEALT + seat], pile = len(hand), pile + hand
        else:
            game[at.UNDEALT + seat] = 0
            set_pile(game, at.HANDS + 2 * seat, hand)
    set_pile(game, at.DISCARDS, state.discards)
    set_draw_pile(game, pile)
    return game


@compiled
def _deal_only(game: Ints, seat: int, allowed: int, dice: Dice) -> None:
    while game[at.UNDEALT + seat]:
        top, other = at.DRAW + game[at.DRAW_SIZE] - 1, at.DRAW + below(dice, game[at.DRAW_SIZE])
        if allowed >> game[other] & 1:
            game[top], game[other] = game[other], game[top]
            draw(game, at.HANDS + 2 * seat)
            game[at.UNDEALT + seat] -= 1


@entry_point("i8(i8[::1], i8[:, ::1], b1, UniTuple(i8, 2), i8, i8, i8, UniTuple(i8[::1], 4))")
def _play_on(
    start: Ints,
    chips: Ints,
    deal_anew: bool,
    passed: tuple[int, int],
    seed: int,
    first: int,
    count: int,
    arrays: tuple[Ints, Ints, Ints, Dice],
) -> int:
    (wins, game, moves, dice), (passer, useless), made = arrays, passed, 0
    for chip in range(len(chips)):
        put_chip(start, chips[chip, 0], chips[chip, 1])
    for number in range(first, first + count):
        seed_dice(dice, seed, number)
        copy_game(start, game)
        while deal_anew:
            if passer != NOBODY:
                _deal_only(game, passer, useless, dice)
            shuffle(game, dice)
            deal(game)
            if not is_drawn(game):
                break
            copy_game(start, game)
        while game[at.OUTCOME] == at.PLAYING:
            play(game, random_move(game, moves, dice), dice)
            made += 1
        wins[game[at.OUTCOME]] += 1
    return made
