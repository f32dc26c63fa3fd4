"""Thirteen's `normal` bot against three `lowest` baselines. Exits with 1 below the target.

Each deal is played four times, with `normal` in each seat.
"""

import math
import statistics
import sys
from random import Random

from cardnight import new_game
from cardnight.games.thirteen.tactics import lowest, normal

DEALS = range(1_000_000, 1_001_000)  # the bot was tuned on other seeds
PLAYERS = 4
TARGET = 0.33
Z_95 = 1.96


def normal_wins(deal: int, its_seat: int) -> bool:
    game, rng = new_game("thirteen", players=PLAYERS, seed=deal), Random(deal)
    while game.result is None:
        seat = game.to_act[0]
        tactic = normal if seat == its_seat else lowest
        game.play(seat, tactic(game.view(seat), rng))
    return its_seat in game.result.winners


def main() -> int:
    shares = [statistics.fmean(normal_wins(deal, s) for s in range(PLAYERS)) for deal in DEALS]
    share = statistics.fmean(shares)
    margin = Z_95 * statistics.stdev(shares) / math.sqrt(len(shares))
    print(f"normal wins {share:.1%} ± {margin:.1%} of {len(DEALS) * PLAYERS:,} games")
    return 0 if share >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
