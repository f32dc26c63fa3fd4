"""The best-rated moves are played out on the same guesses, and those that fall behind drop out."""

import math

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.evaluation import (
    WON,
    chance_of,
    favourite,
    rate_moves,
    rate_position,
)
from cardnight.games.sequence.kernel.geometry import ONE_EYED, TWO_EYED
from cardnight.games.sequence.kernel.layout import card_of, copy_game, is_exchange
from cardnight.games.sequence.kernel.playouts import Desk, guess, new_desk, play_out
from cardnight.games.sequence.kernel.weights import JUDGE, Floats, Weights

# The settings. WORK counts positions rated; DOUBT is how far a gap in rated chances may be out.
WORK, TURNS, ENTRANTS, DOUBT, SURENESS, FEWEST, AVERAGED = range(7)
MOST_ENTRANTS = 12  # with the move to keep
# The columns of the table of entrants. The last two begin one column for each other entrant.
MOVE, RATED, ALIVE, SAMPLES, LATEST, TOTAL, BEHIND, ERROR, GAPS = range(9)
SQUARES = GAPS + MOST_ENTRANTS
ROUND = 8  # samples between two looks at the standings
_USUAL_VARIANCE = 0.02  # of a gap in one sample; it steadies the first few
_NEW_CARD = 0.05  # what an exchange adds to a rating

Scratch = tuple[Ints, Ints, Dice, Desk]


def new_scratch() -> tuple[Floats, Scratch]:
    guessed, game, dice = (np.zeros(size, np.int64) for size in (at.GAME_SIZE, at.GAME_SIZE, 1))
    table = np.zeros((MOST_ENTRANTS, SQUARES + MOST_ENTRANTS))
    return table, (guessed, game, dice, new_desk())


@compiled
def lead(table: Floats, one: int, other: int, doubt: float) -> tuple[float, float]:
    """How far `one` is ahead, and the standard error of that gap over their common samples.

    The samples and the ratings each count by how precise they are.
    """
    samples = min(table[one, SAMPLES], table[other, SAMPLES])
    rated, mean = table[one, RATED] - table[other, RATED], table[one, GAPS + other] / samples
    variance = (table[one, SQUARES + other] - samples * mean**2 + _USUAL_VARIANCE) / samples**2
    spread = doubt**2 + (rated / 3) ** 2
    return rated + (mean - rated) * spread / (spread + variance), math.sqrt(variance)


@compiled
def _enter(table: Floats, entrant: int, move: int, rating: float) -> None:
    for column in range(table.shape[1]):
        table[entrant, column] = 0
    table[entrant, MOVE], table[entrant, RATED], table[entrant, ALIVE] = move, chance_of(rating), 1


@compiled
def _choose_entrants(table: Floats, desk: Desk, count: int, most: int, keep: int) -> int:
    """The favourite comes first. A win or an exchange needs no rival."""
    _, moves, ratings, _ = desk
    first, entrants, top = favourite(moves, ratings, count), 1, -WON
    for index in range(count):
        top = max(top, ratings[index])
    for index in range(count):
        if is_exchange(moves[index]) and top != WON:
            ratings[index] = top + _NEW_CARD  # the best play can still follow it
    _enter(table, 0, moves[first], ratings[first])
    for index in range(count):
        if moves[index] == keep and index != first:
            _enter(table, 1, keep, ratings[index])
            entrants = 2
    most = 0 if top == WON or is_exchange(moves[first]) else most + entrants - 1
    while entrants < min(most, MOST_ENTRANTS):
        best = -1
        for index in range(count):
            if (best < 0 or ratings[index] > ratings[best]) and _is_new(
                table, entrants, moves[index]
            ):
                best = index
        if best < 0:
            break
        _enter(table, entrants, moves[best], ratings[best])
        entrants += 1
    return entrants


@compiled
def _is_new(table: Floats, entrants: int, move: int) -> bool:
    """The two jacks of a kind make the same move."""
    for entrant in range(entrants):
        other = int(table[entrant, MOVE])
        if _kind(other) == _kind(move) and other >> 8 == move >> 8:
            return False
    return True


@compiled
def _kind(move: int) -> int:
    card = card_of(move)
    return -1 if TWO_EYED >> card & 1 else -2 if ONE_EYED >> card & 1 else card


@compiled
def _tally(table: Floats, entrants: int) -> None:
    for one in range(entrants):
        if table[one, ALIVE]:
            table[one, SAMPLES] += 1
            table[one, TOTAL] += table[one, LATEST]
            for other in range(entrants):
                gap = (table[one, LATEST] - table[other, LATEST]) * table[other, ALIVE]
                table[one, GAPS + other] += gap
                table[one, SQUARES + other] += gap**2


@compiled
def _thin_out(table: Floats, entrants: int, settings: Floats, keep: int) -> tuple[int, int]:
    """Drop those that are surely behind. Returns the leader and how many are left."""
    leader, left, doubt = -1, 0, settings[DOUBT]
    for one in range(entrants):
        if table[one, ALIVE] and (leader < 0 or lead(table, one, leader, doubt)[0] > 0):
            leader = one
    for one in range(entrants):
        if table[one, ALIVE] and one != leader and table[one, MOVE] != keep:
            gap, error = lead(table, leader, one, doubt)
            table[one, ALIVE] = gap < settings[SURENESS] / math.hypot(1 / error, 1 / doubt)
        left += int(table[one, ALIVE])
    return leader, left


@compiled
def hold_contest(
    seen: Ints,
    odds: Floats,
    weights: Weights,
    settings: Floats,
    seed: int,
    keep: int,
    table: Floats,
    scratch: Scratch,
) -> tuple[int, int]:
    """Fill `table`. Returns the winner's row and the number of rows."""
    guessed, game, dice, desk = scratch
    sights, moves, ratings, _ = desk
    sight = sights[seen[at.TURN]]
    # The player's ratings are good for their gaps alone, so the judge sets their level.
    level = rate_position(seen, weights[JUDGE:], sight) - rate_position(seen, weights, sight)
    count = rate_moves(seen, weights, sight, moves, ratings)
    for index in range(count):
        ratings[index] += level * (ratings[index] != WON)
    entrants = _choose_entrants(table, desk, count, int(settings[ENTRANTS]), keep)
    work, sample, averaged = 0, 0, int(settings[AVERAGED])
    while True:
        seed_dice(dice, seed, sample)
        guess(seen, odds, guessed, dice)
        rolled = dice[0]
        for one in range(entrants):
            if table[one, ALIVE]:
                copy_game(guessed, game)
                dice[0], move = rolled, int(table[one, MOVE])
                turns = int(settings[TURNS]) + is_exchange(move)
                chance, spent = play_out(game, move, turns, averaged, weights, desk, dice)
                table[one, LATEST], work = chance, work + spent
        _tally(table, entrants)
        sample += 1
        if sample % ROUND == 0 or work >= settings[WORK]:
            leader, left = _thin_out(table, entrants, settings, keep)
            if work >= settings[WORK] or (left == 1 and sample >= settings[FEWEST]):
                return leader, entrants
