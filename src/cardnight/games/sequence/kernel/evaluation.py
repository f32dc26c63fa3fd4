"""Ratings of moves and positions, in log odds that the mover's team wins."""

import math
from typing import cast

import numpy as np

from cardnight.core.bits import Ints
from cardnight.core.compiling import compiled, inlined
from cardnight.games.sequence.kernel import features as f
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import would_win
from cardnight.games.sequence.kernel.geometry import (
    CORNER,
    FIVE_COUNT,
    FIVE_SPACES,
    JACKS,
    ONE_EYED,
    THROUGH,
    THROUGH_COUNT,
)
from cardnight.games.sequence.kernel.layout import card_of, has, is_exchange, space_of
from cardnight.games.sequence.kernel.moves import list_moves
from cardnight.games.sequence.kernel.sight import (
    CODES,
    add_to_mark,
    contested,
    context_of,
    five_feature,
    jack_features,
    look,
)
from cardnight.games.sequence.kernel.turns import five_locked_by
from cardnight.games.sequence.kernel.weights import Floats, Weights

WON = 1000.0
NO_CARD = cast("int", np.int64(0))  # a plain 0 would compile its callees a second time
_TWINS_MEET = sum({1 << one for five in FIVE_SPACES.tolist() for one in five if one + 64 in five})


@compiled
def chance_of(rating: float) -> float:
    return 1 / (1 + math.exp(-rating))


@compiled
def _total(game: Ints, sight: Ints, row: Weights, spent: int) -> float:
    total = 0.0
    for feature in jack_features(game, spent):
        total += row[feature]
    for five in range(CODES, CODES + FIVE_COUNT, 2):
        total += row[five_feature(sight[five])] + row[five_feature(sight[five + 1])]
    return total


@compiled
def rate_position(game: Ints, rows: Weights, sight: Ints) -> float:
    """For the seat that has acted, and has yet to draw."""
    look(game, sight)
    return _total(game, sight, rows[context_of(game, NO_CARD)], NO_CARD)


@inlined
def gain_at(sight: Ints, row: Weights, space: int, step: int) -> float:
    """What adding `step` to the space's mark would add to the total."""
    gain = 0.0
    for index in range(THROUGH_COUNT[space] & 31):
        code = sight[CODES + THROUGH[space, index]]
        gain += row[five_feature(code + step)] - row[five_feature(code)]
    return gain


@compiled
def _locking(game: Ints, sight: Ints, weights: Weights, move: int, five: int) -> float:
    space, spent = space_of(move), 1 << card_of(move)
    step, rating = f.OURS - sight[space], 0.0
    for sign in (1, -1):
        add_to_mark(sight, space, sign * step)
        for place in range(5):
            if FIVE_SPACES[five, place] != CORNER:
                add_to_mark(sight, FIVE_SPACES[five, place] & 127, sign * f.LOCK)
        if sign > 0:
            rating = _total(game, sight, weights[context_of(game, spent) | f.WE_NEED_ONE], spent)
    return rating


@compiled
def _freed_mark(game: Ints, card: int) -> int:
    hand = at.HANDS + 2 * game[at.TURN]
    held = has(game, hand, card) + has(game, hand + 1, card)
    seen = held + has(game, at.DISCARDS, card) + has(game, at.DISCARDS + 1, card)
    if held:
        return f.HELD_ALONE if seen == 2 else f.HELD
    return f.GONE if seen == 2 else seen * f.ONE_UNSEEN


@compiled
def _twin_step(game: Ints, sight: Ints, card: int, twin: int) -> int:
    """How the mark of a card's other space changes as the card leaves the hand."""
    if not has(game, at.FREE, twin) or has(game, at.HANDS + 2 * game[at.TURN] + 1, card):
        return 0
    return f.ONE_UNSEEN - f.HELD if sight[twin] == f.HELD else f.GONE - f.HELD_ALONE


@compiled
def _nudge(sight: Ints, space: int, step: int) -> None:
    if step:
        add_to_mark(sight, space, step)


@compiled
def rate_moves(game: Ints, weights: Weights, sight: Ints, moves: Ints, ratings: Floats) -> int:
    """List and rate the moves, and say how many there are. An exchange is rated as a pass."""
    count = list_moves(game, moves)
    unmoved = rate_position(game, weights, sight)
    _rate_listed(game, weights, sight, moves[:count], ratings, unmoved)
    return count


@compiled
def playout_move(game: Ints, weights: Weights, sight: Ints, moves: Ints, ratings: Floats) -> int:
    """The favourite, but for the sake of speed a jack is only tried on the contested spaces."""
    count = list_moves(game, moves)
    look(game, sight)
    low, high = contested(sight) if game[at.HANDS + 2 * game[at.TURN]] & JACKS else (0, 0)
    kept = anew = 0  # `anew`: whether some move is rated by a total, and not by its gain
    for index in range(count):
        move = moves[index]
        jack, space = JACKS >> card_of(move) & 1, space_of(move)
        tried = 1 - jack | (low if space < 64 else high) >> (space & 63) & 1
        anew |= tried & (jack | has(game, at.CLOSE + 2 * game[at.TEAM], space))
        moves[kept], kept = move, kept + tried
    if kept:
        unmoved = _total(game, sight, weights[context_of(game, NO_CARD)], NO_CARD) if anew else 0.0
        _rate_listed(game, weights, sight, moves[:kept], ratings, unmoved)
    else:
        kept = rate_moves(game, weights, sight, moves, ratings)
    return int(moves[favourite(moves, ratings, kept)])


@compiled
def _rate_listed(
    game: Ints, weights: Weights, sight: Ints, moves: Ints, ratings: Floats, unmoved: float
) -> None:
    usual = weights[context_of(game, NO_CARD)]
    jack, jack_row, jack_total = -1, usual, 0.0
    for index in range(len(moves)):
        move = moves[index]
        card, space = card_of(move), space_of(move)
        if space == at.NOWHERE:
            ratings[index] = unmoved
            continue
        row, rating, twin, twin_step = usual, unmoved, space ^ 64, 0
        closing = has(game, at.CLOSE + 2 * game[at.TEAM], space)
        if JACKS >> card & 1:
            if card != jack:
                jack, jack_row = card, weights[context_of(game, 1 << card)]
                jack_total = _total(game, sight, jack_row, 1 << card)
            row, rating = jack_row, jack_total
        else:
            twin_step = _twin_step(game, sight, card, twin)
        if twin_step:
            rating += gain_at(sight, row, twin, twin_step)
            # Unless a five has both spaces, their gains simply add up.
            twin_step *= _TWINS_MEET >> card & 1 | closing
        _nudge(sight, twin, twin_step)
        removes = ONE_EYED >> card & 1
        mark = _freed_mark(game, space & 63) if removes else f.OURS
        rating += gain_at(sight, row, space, mark - sight[space])
        if closing and not removes:
            five = five_locked_by(game, move)
            if five >= 0:
                rating = _locking(game, sight, weights, move, five)
            elif would_win(game, space):
                rating = WON
        _nudge(sight, twin, -twin_step)
        ratings[index] = rating


@compiled
def favourite(moves: Ints, ratings: Floats, count: int) -> int:
    """The index of a win, else of an exchange (which costs nothing), else of the best rated."""
    best, exchange = 0, -1
    for index in range(count):
        if is_exchange(moves[index]):
            exchange = index
        elif ratings[index] > ratings[best]:
            best = index
    return best if exchange < 0 or ratings[best] == WON else exchange
