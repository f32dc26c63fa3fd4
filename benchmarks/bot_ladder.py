"""Each bot level against the one below it. Exits with 1 unless every level is clearly better.

One bot of the higher level sits with bots of the lower, and each deal is played once with it in
each seat. Speed runs on simulated time, with each level's own reaction time.
"""

import argparse
import itertools
import math
import statistics
import sys
from dataclasses import dataclass
from random import Random

from cardnight import new_bot, new_game
from cardnight.bots.levels import LEVELS
from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.bots.simulated_time import play_on_simulated_time
from cardnight.games import GAMES

Z_95 = 1.96


@dataclass(frozen=True)
class Standing:
    share: float  # of the wins; a draw or a shared win is split
    margin: float  # half the width of the share's 95% interval
    even_share: float  # what an equal bot would take

    @property
    def clearly_better(self) -> bool:
        return self.share - self.margin > self.even_share


def match(name: str, higher: str, lower: str, games: int, seed: int = 0) -> Standing:
    players, rng = GAMES[name].default_players, Random(seed)
    # Games on the same cards are not independent, so each deal makes one sample.
    shares = []
    for _ in range(math.ceil(games / players)):
        deal, won = rng.getrandbits(64), 0.0
        for seat in range(players):
            levels = [higher if each == seat else lower for each in range(players)]
            winners = winners_of(name, deal, levels, rng) or range(players)
            won += (seat in winners) / len(winners)
        shares.append(won / players)
    margin = Z_95 * statistics.stdev(shares) / math.sqrt(len(shares))
    return Standing(statistics.fmean(shares), margin, 1 / players)


def winners_of(name: str, deal: int, levels: list[str], rng: Random) -> tuple[int, ...]:
    game = new_game(name, players=len(levels), seed=deal)
    bots = [new_bot(level, seed=rng.getrandbits(64)) for level in levels]
    if GAMES[name].real_time:
        play_on_simulated_time(game, bots, [Reflexes(REACTION[level], rng) for level in levels])
    while game.result is None:
        seat = game.to_act[0]
        move = bots[seat].choose(game.view(seat))
        assert move is not None
        game.play(seat, move)
    return game.result.winners


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    print("| Game | Match | Share of wins, with 95% interval | An equal bot's share |")
    print("|---|---|--:|--:|")
    standings = []
    for name, (lower, higher) in itertools.product(GAMES, itertools.pairwise(LEVELS)):
        standing = match(name, higher, lower, arguments.games, arguments.seed)
        standings.append(standing)
        print(
            f"| {name} | {higher} against {lower} "
            f"| {standing.share:.1%} ± {standing.margin:.1%} | {standing.even_share:.0%} |",
            flush=True,
        )
    return 0 if all(standing.clearly_better for standing in standings) else 1


if __name__ == "__main__":
    sys.exit(main())
