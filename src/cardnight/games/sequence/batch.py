"""Many games of Sequence, a move at a time. It is the twin of `actions` and `encoding.features`."""

import numpy as np

from cardnight.core.bits import Ints, below, lowest_bit
from cardnight.core.cards import DECK
from cardnight.core.compiling import compiled, entry_point, inlined
from cardnight.core.stepping import (
    ADVANCE,
    DEAL,
    Flags,
    Floats,
    allow,
    clear,
    count_cards,
    win_or_lose,
)
from cardnight.games.sequence.board import SPACES
from cardnight.games.sequence.cards import JACKS, ONE_EYED_JACKS
from cardnight.games.sequence.encoding import action_number
from cardnight.games.sequence.fives import FIVES, LENGTH
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import has_locked, lockable
from cardnight.games.sequence.kernel.encoding import move_number, undealt_game
from cardnight.games.sequence.kernel.geometry import FIVE_SPACES, SPACE_NUMBERS, THROUGH
from cardnight.games.sequence.kernel.layout import card_of, copy_game, space_of
from cardnight.games.sequence.kernel.moves import list_moves
from cardnight.games.sequence.kernel.turns import play, start
from cardnight.games.sequence.moves import Exchange, Pass, Play, SequenceMove
from cardnight.games.sequence.options import Rules

DICE, LAST_SPACE, _ROW_SIZE = range(at.GAME_SIZE, at.GAME_SIZE + 3)  # after the game
_BOARD, _CARDS = len(SPACES), len(DECK)


def _every_move() -> list[SequenceMove]:
    plays = [Play(card, space) for space in SPACE_NUMBERS for card in (*JACKS, space.card) if card]
    choices = [
        Play(card, space, five.ends)
        for five in FIVES
        for space in five.spaces
        if space.card
        for card in (*JACKS - ONE_EYED_JACKS, space.card)
    ]
    return [Pass(), *map(Exchange, DECK), *plays, *choices]


_MOVES = {move_number(move): move for move in _every_move()}
_ACTION_COUNT = 1 + max(map(action_number, _MOVES.values()))

# An action names a five by the new chip's place in it. A choice is that place plus one, or else 0.
_ACTIONS = np.zeros((1 + LENGTH, 64, 128), np.uint16)  # by choice, card and space
_BARE_MOVES, _CHOICES = np.zeros((2, _ACTION_COUNT), np.int64)  # by action
for _number, _move in _MOVES.items():
    _five, _bare = divmod(_number, at.CHOICE)
    _space, _card = divmod(_bare, 256)
    _choice = 1 + FIVE_SPACES[_five - 1].tolist().index(_space) if _five else 0
    _action = _ACTIONS[_choice, _card, _space] = action_number(_move)
    _BARE_MOVES[_action], _CHOICES[_action] = _bare, _choice

_READING_ORDER = np.zeros(128, np.uint8)  # by the kernel's number for a space
for _place, _named in enumerate(SPACES.values()):
    if _named.card:
        _READING_ORDER[SPACE_NUMBERS[_named]] = _place


def blank_game(players: int, rules: Rules) -> Ints:
    return np.pad(undealt_game(players, rules), (0, _ROW_SIZE - DICE))


def move_of(game: Ints, action: int) -> SequenceMove:
    return _MOVES[_move_of(game, action)]


@entry_point("i8(i8[::1], i8)")
def _move_of(game: Ints, action: int) -> int:
    move: int = _BARE_MOVES[action]
    choice, space = _CHOICES[action], space_of(move)
    fives = lockable(game, space) if choice else 0
    while fives:
        five = THROUGH[space, lowest_bit(fives)]
        move += at.CHOICE * (five + 1) * (FIVE_SPACES[five, choice - 1] == space)
        fives &= fives - 1
    return move


@inlined
def _action_of(move: int) -> int:
    choice, space = 0, space_of(move)
    if move >= at.CHOICE:
        for place in range(LENGTH):
            choice += (place + 1) * (FIVE_SPACES[move // at.CHOICE - 1, place] == space)
    action: int = _ACTIONS[choice, card_of(move), space]
    return action


@compiled
def _deal(blank: Ints, game: Ints) -> None:
    copy_game(blank, game)
    start(game, game[DICE:])
    game[at.TURN] = below(game[DICE:], game[at.PLAYERS])  # `start` draws only a team
    game[at.TEAM], game[LAST_SPACE] = game[at.TURN] % game[at.TEAMS], at.NOWHERE


@compiled
def _winners(game: Ints) -> int:
    seats = 0
    for seat in range(game[at.PLAYERS]):
        seats |= (seat % game[at.TEAMS] == game[at.OUTCOME]) << seat
    return seats


@inlined
def _mark_spaces(plane: Floats, game: Ints, spaces: int) -> None:
    for word in range(2):
        left = game[spaces + word]
        while left:
            plane[_READING_ORDER[64 * word + lowest_bit(left)]] = 1
            left &= left - 1


@inlined
def _observe(game: Ints, hand_size: int, observation: Floats) -> None:
    players, teams = game[at.PLAYERS], game[at.TEAMS]
    cards = observation[(teams + 2) * _BOARD :]
    counts = cards[2 * _CARDS :]
    for index in range(teams):
        team = game[at.TEAM] + index - teams * (game[at.TEAM] + index >= teams)
        _mark_spaces(observation[index * _BOARD :], game, at.CHIPS + 2 * team)
        counts[index] = has_locked(game, team)  # a second sequence ends the game
    for word in range(2):
        count_cards(cards, 0, game[at.HANDS + 2 * game[at.TURN] + word])
        count_cards(cards, _CARDS, game[at.DISCARDS + word])
    _mark_spaces(observation[teams * _BOARD :], game, at.LOCKED)
    if game[LAST_SPACE] != at.NOWHERE:
        observation[(teams + 1) * _BOARD + _READING_ORDER[game[LAST_SPACE]]] = 1
    counts[teams] = 1  # the turn is the observer's
    for seat in range(players):
        counts[teams + players + seat] = hand_size
    counts[-2], counts[-1] = game[at.DRAW_SIZE], game[at.EXCHANGED]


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
            move = _move_of(game, action)
            play(game, move, game[DICE:])
            if space_of(move) != at.NOWHERE:
                game[LAST_SPACE] = space_of(move)
        done[row] = over = action != DEAL and game[at.OUTCOME] != at.PLAYING
        win_or_lose(rewards[row], _winners(game) if over else 0)
        if over or action == DEAL:
            _deal(blank, game)
        seats[row] = game[at.TURN]
        clear(observations[row], masks[row], legal[row])
        count = list_moves(game, moves)
        _observe(game, blank[at.UNDEALT], observations[row])
        for index in range(count):
            allow(masks[row], legal[row], _action_of(moves[index]))
