"""Learns Thirteen's playout policies by self-play, and writes each to the package when it is done.

Every seat makes its best move. At each turn a second move is drawn by softmax and played out on
the same cards, and where that changes the result, the better of the two is made likelier
(logistic regression weighted by the change, with Adam).
"""

import argparse
import json
import math
import subprocess
import time
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from msgspec import convert

from cardnight.core.bits import Dice, Ints, below, seed_dice
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.dealing import deal
from cardnight.games.thirteen.kernel.knowledge import Floats
from cardnight.games.thirteen.kernel.listing import MOST_MOVES, list_moves
from cardnight.games.thirteen.kernel.outcomes import finish, outcome
from cardnight.games.thirteen.kernel.policy import (
    FIRST_ROW,
    ONE,
    WEIGHT_COUNT,
    best_move,
    outlook,
    rate_moves,
    worth,
)
from cardnight.games.thirteen.kernel.table import OVER, TURN, copy_position, make_move, new_table
from cardnight.games.thirteen.kernel.units import SIGNS, UNITS, Weights
from cardnight.games.thirteen.kernel.weights import FILE, VERSION
from cardnight.games.thirteen.options import Rules


class Course(NamedTuple):
    rules: Rules
    points: bool
    start: str | None  # the policy that it starts from, or else the first release's
    rounds: tuple[int, ...]  # of so many steps. After the first, the rate starts half as high.


COURSES = {
    "win": Course(Rules(), False, None, (3000, 3000, 7000)),
    "cards": Course(Rules(), True, "win", (300,)),
    "southern_cards": Course(
        convert(Rules.presets["southern_cards"], Rules), True, "cards", (1200,)
    ),
    "places": Course(Rules(play_out=True), False, "win", (300,)),
    "southern": Course(convert(Rules.presets["southern"], Rules), True, "places", (1000,)),
}
RELEASED = "cb7e653:src/cardnight/games/thirteen/kernel/weights.json"  # it has no hidden units
PLAYERS = (4, 4, 4, 3, 4, 4, 4, 2)  # in turn
DEALS_A_STEP, TEST_DEALS = 1000, 20_000
RATES = np.where(np.arange(WEIGHT_COUNT) < FIRST_ROW, 0.02, 0.003)
WARMTH = 2.5  # of the softmax that draws the second move
SLOPE = 0.12  # the log odds that a move does better than another, for each ONE more of worth
MOST_TURNS = 256


class Room(NamedTuple):
    """Compiled code cannot allocate."""

    tables: Ints  # one for each turn, and the last for the game
    choices: Ints  # the two moves at each turn, and the gap in their worth
    moves: Ints
    worths: Ints
    trace: Ints
    sums: Ints
    dice: Dice


def room_for(players: int, rules: Rules) -> Room:
    shapes = (MOST_TURNS, 3), MOST_MOVES, MOST_MOVES, 64, UNITS, 1
    tables = np.tile(new_table(players, rules), (MOST_TURNS, 1))
    return Room(tables, *(np.zeros(shape, np.int64) for shape in shapes))


@compiled
def choose_two(worths: Ints, count: int, dice: Dice) -> tuple[int, int]:
    """The best move, and one drawn by softmax."""
    best = drawn = 0
    total = 0.0
    for index in range(count):
        best = index if worths[index] > worths[best] else best
        odds = math.exp(worths[index] / (ONE * WARMTH))
        total += odds
        drawn = index if total * below(dice, 2**18) < odds * 2**18 else drawn
    return best, drawn


@compiled
def self_play(room: Room, weights: Weights) -> int:
    """Play a deal, keeping the turns at which the two moves differ. Gives their count."""
    table, moves, worths, kept = room.tables[-1], room.moves, room.worths, 0
    deal(table, moves, room.dice)
    while table[TURN] != OVER:
        count, best = list_moves(table, moves, True), 0
        if count > 1:
            rate_moves(table, moves, count, weights, worths)
            best, drawn = choose_two(worths, count, room.dice)
            copy_position(table, room.tables[kept])
            room.choices[kept, 0], room.choices[kept, 1] = moves[best], moves[drawn]
            room.choices[kept, 2] = worths[best] - worths[drawn]
            kept += drawn != best
        make_move(table, moves[best])
    return kept


@compiled
def nudge(table: Ints, play: int, step: float, room: Room, weights: Weights, slope: Floats) -> None:
    """Add `step` times the gradient of a move's worth to `slope`."""
    trace, sums = room.trace, room.sums
    trace[0] = 0
    worth(table, outlook(table, weights, trace), play, weights, trace)
    for unit in range(UNITS):
        sums[unit] = 0
    for index in trace[1 : trace[0] + 1]:
        row = weights[index:]
        for unit in range(UNITS * (index >= FIRST_ROW)):
            sums[unit] += row[unit]
    for unit in range(UNITS):
        sums[unit] = SIGNS[unit] * (sums[unit] > 0)
    for index in trace[1 : trace[0] + 1]:
        slopes = slope[index:]
        if index < FIRST_ROW:
            slopes[0] += step
        for unit in range(UNITS * (index >= FIRST_ROW)):
            slopes[unit] += step * sums[unit]


@compiled
def add_gradient(room: Room, weights: Weights, points: bool, seed: int, slope: Floats) -> float:
    """Gives the size of the changes that it learned from, as the root of their sum of squares."""
    ended, trial, squares = room.tables[-1], room.tables[-2], 0.0
    for number in range(DEALS_A_STEP):
        seed_dice(room.dice, seed, number)
        for turn in range(self_play(room, weights)):
            table, best, drawn = room.tables[turn], room.choices[turn, 0], room.choices[turn, 1]
            seat = table[TURN]
            copy_position(table, trial)
            make_move(trial, drawn)
            instead = finish(trial, seat, points, room.moves, weights, 0)
            gain = outcome(ended, seat, points) - instead
            if gain:
                step = gain - abs(gain) * math.tanh(SLOPE / 2 * room.choices[turn, 2] / ONE)
                nudge(table, best, step, room, weights, slope)
                nudge(table, drawn, -step, room, weights, slope)
                squares += gain**2
    return math.sqrt(squares)


@compiled
def duel(room: Room, ours: Weights, theirs: Weights, points: bool, gains: Floats) -> None:
    """For each deal, what a seat gains by playing `ours` among seats that play `theirs`."""
    table = room.tables[0]
    for number in range(len(gains)):
        for changed in range(-1, 4):
            seed_dice(room.dice, -1 - len(gains), number)
            deal(table, room.moves, room.dice)
            while table[TURN] != OVER:
                weights = ours if table[TURN] == changed else theirs
                make_move(table, best_move(table, room.moves, weights))
            for seat in range(4):
                share = (seat == changed) - (changed < 0)
                gains[number] += share * outcome(table, seat, points) / 4


def released() -> Weights:
    """Its hidden units start in pairs that cancel."""
    shown = subprocess.run(["git", "show", RELEASED], capture_output=True, check=True).stdout
    hundredths = json.loads(shown)["hundredths"]
    weights = np.repeat(np.random.default_rng(0).normal(0, 0.08, WEIGHT_COUNT // 2), 2)
    weights[:FIRST_ROW] = np.pad(hundredths, (0, FIRST_ROW - len(hundredths))) / 100
    return rounded(weights)


def rounded(weights: Floats) -> Weights:
    return np.rint(ONE * weights).astype(np.int16)


def learn(course: Course, start: Weights, seeds: range, rate: float) -> Weights:
    weights = start / ONE
    rooms = [room_for(players, course.rules) for players in PLAYERS]
    mean, square = np.zeros((2, WEIGHT_COUNT))
    for step, seed in enumerate(seeds):
        slope, room = np.zeros(WEIGHT_COUNT), rooms[step % len(rooms)]
        slope /= add_gradient(room, rounded(weights), course.points, seed, slope)
        mean += 0.2 * (slope - mean)
        square += max(0.02, 1 / (step + 1)) * (slope**2 - square)
        weights += rate * RATES * (1 - step / len(seeds)) * mean / (np.sqrt(square) + 0.02)
    return rounded(weights)


def report(name: str, weights: Weights) -> None:
    course, gains = COURSES[name], np.zeros(TEST_DEALS)
    duel(room_for(4, course.rules), weights, released(), course.points, gains)
    margin = 1.96 * gains.std() / math.sqrt(len(gains))
    spent = f"{time.process_time():.0f} s"
    print(f"{name}: {gains.mean():+.4f} ± {margin:.4f} a deal on the release, {spent}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=COURSES, default=COURSES)
    given = parser.parse_args()
    stored: dict[str, Any] = {**np.load(FILE), "version": VERSION}
    for name in given.only:
        course = COURSES[name]
        weights = stored[course.start] if course.start else released()
        for first, end in pairwise(accumulate(course.rounds, initial=0)):
            weights = learn(course, weights, range(first, end), 0.5 if first else 1.0)
        stored[name] = weights
        np.savez_compressed(FILE, **stored)
        report(name, weights)


if __name__ == "__main__":
    main()
