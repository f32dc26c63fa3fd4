"""Many games of Thirteen, a move at a time. It is the twin of `actions` and `encoding.features`."""

from itertools import accumulate

import numpy as np

from cardnight.core.bits import Ints, bit_count, highest_bit
from cardnight.core.compiling import compiled, entry_point, inlined
from cardnight.core.stepping import ADVANCE, DEAL, Flags, Floats, allow, clear, count_cards
from cardnight.games.thirteen.actions import ACTIONS, PLAYS
from cardnight.games.thirteen.kernel import table as at
from cardnight.games.thirteen.kernel.dealing import deal
from cardnight.games.thirteen.kernel.listing import list_moves
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    PACK_SIZE,
    SHAPE_CODES,
    length_of,
    shape_code,
    width_of,
)
from cardnight.games.thirteen.kernel.points import points_of
from cardnight.games.thirteen.kernel.table import make_move, new_table
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import PACK

# After the table comes what only an observation needs. PLAYED is by seat.
DICE, ON_TABLE, PLAYED, _ROW_SIZE = accumulate((len(new_table(2, Rules())), 1, 1, at.SEATS))

# By action: a play's shape, with its highest card alone. And the way back.
_OUTLINES = np.array([0, *(shape_code(*shape) << PACK_SIZE | 1 << top for shape, top in PLAYS)])
_ACTIONS = np.zeros((SHAPE_CODES, 64), np.uint16)
for (_shape, _top), _action in ACTIONS.items():
    _ACTIONS[shape_code(*_shape), _top] = _action


def blank_game(players: int, rules: Rules) -> Ints:
    return np.pad(new_table(players, rules), (0, _ROW_SIZE - DICE))


def move_of(game: Ints, action: int) -> Play:
    play = _play_of(game, action)
    return Play(tuple(card for height, card in enumerate(PACK) if play >> height & 1))


@entry_point("i8(i8[::1], i8)")
def _play_of(game: Ints, action: int) -> int:
    play: int = _OUTLINES[action]
    if not play:
        return play
    hand, top = game[game[at.TURN]], highest_bit(play & ALL_CARDS) & ~3
    for rank in range(top, top - 4 * length_of(play), -4):
        held = hand & 15 << rank
        for _ in range(width_of(play) - (rank == top)):
            play |= held & -held
            held &= held - 1
    return play


@compiled
def _deal(game: Ints, pack: Ints) -> None:
    """A hand that wins as dealt leaves nothing to choose, so it is dealt again."""
    game[at.TURN] = at.OVER
    while game[at.TURN] == at.OVER:
        deal(game, pack, game[DICE:])
    for note in range(ON_TABLE, _ROW_SIZE):
        game[note] = 0


@inlined
def _play(game: Ints, action: int) -> None:
    play = _play_of(game, action)
    game[PLAYED + game[at.TURN]] |= play & ALL_CARDS
    make_move(game, play)
    game[ON_TABLE] = game[ON_TABLE] | play & ALL_CARDS if game[at.PILE] else 0


@inlined
def _observe(game: Ints, observation: Floats) -> None:
    players, turn = game[at.PLAYERS], game[at.TURN]
    count_cards(observation, 0, game[turn])
    count_cards(observation, PACK_SIZE, game[at.PILE] & ALL_CARDS)
    count_cards(observation, 2 * PACK_SIZE, game[ON_TABLE])
    for index in range(players):
        seat = turn + index - players * (turn + index >= players)
        count_cards(observation, (3 + index) * PACK_SIZE, game[PLAYED + seat])
        parts = observation[(3 + players) * PACK_SIZE + index :]  # each has a number for a seat
        parts[0] = bit_count(game[seat])
        parts[players] = index == 0
        parts[2 * players] = (game[at.PILE] != 0) & (game[at.LAST_PLAYER] == seat)
        parts[3 * players] = game[at.PASSED] >> seat & 1
        parts[4 * players] = (game[seat] == 0) * (game[at.PLACES + seat] + 1)
        if game[at.PENALTY]:
            parts[5 * players] = game[at.FROZEN] >> seat & 1
            parts[6 * players] = game[at.DEBT] * (game[at.DEBTOR] == seat)


@entry_point(ADVANCE)
def advance(
    blank: Ints,
    moves: Ints,
    games: Ints,
    actions: Ints,
    legal: Ints,
    seats: Ints,
    observations: Floats,
    masks: Flags,
    rewards: Floats,
    done: Flags,
) -> None:
    for row in range(len(games)):
        game, action = games[row], actions[row]
        if action != DEAL:
            _play(game, action)
        done[row] = over = action != DEAL and game[at.TURN] == at.OVER
        for seat in range(game[at.PLAYERS]):
            rewards[row, seat] = points_of(game, seat) if over else 0
        if over or action == DEAL:
            _deal(game, moves)
        seats[row] = game[at.TURN]
        clear(observations[row], masks[row], legal[row])
        _observe(game, observations[row])
        for index in range(list_moves(game, moves, False)):
            play = moves[index]
            allow(
                masks[row], legal[row], _ACTIONS[play >> PACK_SIZE, highest_bit(play & ALL_CARDS)]
            )
