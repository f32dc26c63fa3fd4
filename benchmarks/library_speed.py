"""Random moves a second through the library, beside OpenSpiel's dou_dizhu driven the same way.

Both loops ask who is to act, list the legal moves and play one at random. Dealing is timed, and
is not counted as a move. The contestants take turns in short rounds, on CPU time.
Exits with 1 if a game's ratio is under `LEAST_RATIO`.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

import pyspiel

from cardnight import new_game
from cardnight.games import GAMES

LEAST_RATIO = 0.12
YARDSTICK = "dou_dizhu"
DOU_DIZHU = pyspiel.load_game(YARDSTICK)


def cardnight_game(name: str, rng: Random) -> tuple[int, float]:
    """Play one game. Returns its moves, and the seconds spent dealing."""
    start = time.process_time()
    game = new_game(name, seed=rng.getrandbits(64))
    dealing = time.process_time() - start
    moves = 0
    while game.result is None:
        seat = rng.choice(game.to_act)
        game.play(seat, rng.choice(game.legal_moves(seat)))
        moves += 1
    return moves, dealing


def openspiel_game(rng: Random) -> tuple[int, float]:
    start = time.process_time()
    state = DOU_DIZHU.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    dealing = time.process_time() - start
    moves = 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions(state.current_player())))
        moves += 1
    return moves, dealing


def rates(play: Callable[[], tuple[int, float]], seconds: float) -> tuple[float, float]:
    """Moves a second over whole games, and with the time spent dealing left out."""
    moves, dealing, start = 0, 0.0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        game_moves, game_dealing = play()
        moves += game_moves
        dealing += game_dealing
    return moves / spent, moves / (spent - dealing)


def print_ratios(rounds: list[dict[str, float]], unit: str, decimals: int) -> dict[str, float]:
    """A table of each contestant's rate beside the yardstick's. Gives the median ratios."""
    print(f"| Game | {unit} a second | Ratio to {YARDSTICK} | Range |\n|---|--:|--:|--:|")
    medians = {}
    for name in rounds[0]:
        rate = statistics.median(each[name] for each in rounds)
        ratios = [each[name] / each[YARDSTICK] for each in rounds]
        medians[name] = statistics.median(ratios)
        print(
            f"| {name} | {round(rate, -3):,.0f} | {medians[name]:.{decimals}f} "
            f"| {min(ratios):.{decimals}f}–{max(ratios):.{decimals}f} |"
        )
    return medians


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each game in a round")
    arguments = parser.parse_args()

    rng = Random(0)
    contestants = {YARDSTICK: partial(openspiel_game, rng)}
    contestants |= {name: partial(cardnight_game, name, rng) for name in GAMES}
    rounds = [
        {name: rates(play, arguments.seconds) for name, play in contestants.items()}
        for _ in range(arguments.rounds)
    ]

    print(f"| Game | Moves a second | Ratio to {YARDSTICK} | Range | Ratio without dealing |")
    print("|---|--:|--:|--:|--:|")
    medians = []
    for name in contestants:
        rate = statistics.median(each[name][0] for each in rounds)
        whole, play_only = ([each[name][i] / each[YARDSTICK][i] for each in rounds] for i in (0, 1))
        medians.append(statistics.median(whole))
        print(
            f"| {name} | {round(rate, -3):,.0f} | {medians[-1]:.2f} "
            f"| {min(whole):.2f}–{max(whole):.2f} | {statistics.median(play_only):.2f} |"
        )
    return 0 if min(medians) >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
