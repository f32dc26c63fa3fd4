"""Many games of Speed, a move at a time. It is the twin of `actions` and `encoding.features`."""

from itertools import accumulate

import numpy as np

from cardnight.core.bits import Ints, below, bit_count, lowest_bit, nth_bit
from cardnight.core.compiling import compiled, entry_point, inlined
from cardnight.core.stepping import ADVANCE, DEAL, Flags, Floats, allow, clear, win_or_lose
from cardnight.games.speed.actions import CALLS, RANK_NUMBERS, RUN_NUMBERS, RUNS
from cardnight.games.speed.kernel import layout as at
from cardnight.games.speed.kernel.choices import list_moves, to_act
from cardnight.games.speed.kernel.layout import (
    CARD_BITS,
    CARD_FIELD,
    PILE_BITS,
    PILE_FIELD,
    RANK_BITS,
    new_table,
)
from cardnight.games.speed.kernel.piles import deal, draw_count
from cardnight.games.speed.kernel.playing import apply
from cardnight.games.speed.moves import Play, SpeedMove
from cardnight.games.speed.options import Rules
from cardnight.games.speed.state import HAND_SIZE

DICE = at.DICE
_RANKS, _FIRST_PLAY, _WAIT = len(RANK_NUMBERS), len(CALLS), CALLS.index(None)
_CARDS = list(at.CODES)

# After the table comes the acting seat, and what only an observation needs. Counts are by rank.
SEAT, JOKER_PILE, HAS_RESHUFFLED, FACE_UP, RESHUFFLED, _ROW_SIZE = accumulate(
    (len(new_table(2, Rules())), 1, 1, 1, _RANKS, _RANKS)
)

# By run: its ranks, padded with -1. And by run and rank: the run that has that rank put before it.
_RUN_RANKS = np.array([run + (-1,) * (HAND_SIZE - len(run)) for run in RUNS], np.int8)
_EMPTY_RUN = len(RUNS)
_LONGER = np.zeros((_EMPTY_RUN + 1, _RANKS), np.int16)
for _run, _number in RUN_NUMBERS.items():
    _LONGER[RUN_NUMBERS.get(_run[1:], _EMPTY_RUN), _run[0]] = _number


def blank_game(players: int, rules: Rules) -> Ints:
    return np.pad(new_table(players, rules), (0, _ROW_SIZE - SEAT))


def move_of(game: Ints, action: int) -> SpeedMove | None:
    if action < _FIRST_PLAY:
        return CALLS[action]
    move = _move_of(game, action)
    fields = (move >> PILE_BITS + CARD_BITS * n & CARD_FIELD for n in reversed(range(HAND_SIZE)))
    return Play(tuple(_CARDS[field - 1] for field in fields if field), move & PILE_FIELD)


@entry_point("i8(i8[::1], i8)")
def _move_of(game: Ints, action: int) -> int:
    if action < _FIRST_PLAY:
        return -action  # as the kernel numbers the calls
    run, pile = divmod(action - _FIRST_PLAY, int(game[at.PLAYERS]))
    cards = 0
    for rank in _RUN_RANKS[run]:
        if rank < 0:
            break
        first = RANK_BITS * rank
        cards = cards << CARD_BITS | 1 + first + lowest_bit(game[at.HAND + game[SEAT]] >> first)
    return cards << PILE_BITS | pile


@inlined
def _action_of(move: int, piles: int) -> int:
    if move < 0:
        return -move
    cards, run = move >> PILE_BITS, _EMPTY_RUN
    while cards:
        run = _LONGER[run, ((cards & CARD_FIELD) - 1) // RANK_BITS]
        cards >>= CARD_BITS
    action: int = _FIRST_PLAY + piles * run + (move & PILE_FIELD)
    return action


@compiled
def _count_tops(game: Ints) -> None:
    for pile in range(game[at.PLAYERS]):
        rank = game[at.TOPS + pile] // RANK_BITS
        game[FACE_UP + rank] += 1
        game[RESHUFFLED + rank] -= game[HAS_RESHUFFLED]


@compiled
def _deal(game: Ints) -> None:
    deal(game)
    for note in range(SEAT, _ROW_SIZE):
        game[note] = 0
    _count_tops(game)


@inlined
def _play(game: Ints, action: int) -> None:
    move = _move_of(game, action)
    if move == at.FLIP and game[at.FLIPS] == game[at.SIDE_SIZE]:
        game[HAS_RESHUFFLED] = 1
        for rank in range(_RANKS):
            game[RESHUFFLED + rank] += game[FACE_UP + rank]
            game[FACE_UP + rank] = 0
    apply(game, game[SEAT], move)
    if move == at.FLIP:
        _count_tops(game)
    cards = max(move, 0) >> PILE_BITS
    while cards:
        card = (cards & CARD_FIELD) - 1
        game[FACE_UP + card // RANK_BITS] += 1
        if card == at.JOKER:
            game[JOKER_PILE] = move & PILE_FIELD
        cards >>= CARD_BITS


@inlined
def _observe(game: Ints, stuck: bool, observation: Floats) -> None:
    players, own = game[at.PLAYERS], game[SEAT]
    hand, slot = game[at.HAND + own], 0
    while hand:
        card = lowest_bit(hand)
        hand &= hand - 1
        for _ in range(game[at.COPIES + own * at.CARD_KINDS + card]):
            observation[slot * _RANKS + card // RANK_BITS] = 1
            slot += 1
    sizes = observation[(HAND_SIZE + players) * _RANKS :]
    ranks = sizes[3 * players :]
    joker = ranks[2 * _RANKS :]
    for index in range(players):
        seat = own + index - players * (own + index >= players)
        observation[(HAND_SIZE + index) * _RANKS + game[at.TOPS + index] // RANK_BITS] = 1
        sizes[index] = game[at.LEFT + seat]
        sizes[players + index] = draw_count(game, seat)
        sizes[2 * players + index] = game[at.SIDE_SIZE] - game[at.FLIPS]
        if game[at.CATCHABLE] == seat:
            joker[index] = joker[players + game[JOKER_PILE]] = 1
    for index in range(2 * _RANKS):
        ranks[index] = game[FACE_UP + index]
    observation[-1] = stuck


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
        if action != DEAL and action != _WAIT:
            _play(game, action)
        winners = 0 if action == DEAL else game[at.WINNERS]
        done[row] = winners != 0
        win_or_lose(rewards[row], winners)
        if winners or action == DEAL:
            _deal(game)
        able = to_act(game)
        seats[row] = game[SEAT] = nth_bit(able, below(game, bit_count(able)))
        clear(observations[row], masks[row], legal[row])
        count = list_moves(game, game[SEAT])
        for index in range(count):
            allow(masks[row], legal[row], _action_of(game[at.MOVES + index], game[at.PLAYERS]))
        if count == 1 and game[at.MOVES] == at.CATCH:
            allow(masks[row], legal[row], _WAIT)
        _observe(game, masks[row, -at.FLIP], observations[row])
