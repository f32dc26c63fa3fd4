"""Measures the built-in bots' ratings in the arena, for `players/ratings.py`."""

import argparse
import json
import math
import subprocess
import sys
from collections.abc import Iterator, Sequence

from cardnight.bots.levels import LEVELS, STRONGEST
from cardnight.games import GAMES
from cardnight.players.ratings import AVERAGE, ODDS_SCALE

ANCHOR = "normal"
ROUNDS_TO_FIT = 20_000


def meetings(game: str, bots: Sequence[str], games: int) -> Iterator[tuple[str, str, float]]:
    """How many times each bot finished ahead of each other. A tie is half."""
    command = [sys.executable, "-m", "cardnight", "arena", game, *bots, "--json", "--seed", "15"]
    played = subprocess.run([*command, "--games", str(games)], check=True, capture_output=True)
    for bot in json.loads(played.stdout)["bots"]:
        for met in bot["against"]:
            yield bot["name"], met["bot"], met["games"] * met["ahead"]


def fit(ahead: dict[tuple[str, str], float]) -> dict[str, int]:
    """The likeliest Bradley-Terry strengths, by Zermelo's iteration."""
    strength = dict.fromkeys(LEVELS, 1.0)
    for _ in range(ROUNDS_TO_FIT):
        for bot in LEVELS:
            others = [other for other in LEVELS if other != bot]
            strength[bot] = sum(ahead[bot, other] for other in others) / sum(
                (ahead[bot, other] + ahead[other, bot]) / (strength[bot] + strength[other])
                for other in others
            )
    return {
        bot: round(AVERAGE + ODDS_SCALE * math.log(strength[bot] / strength[ANCHOR]))
        for bot in LEVELS
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2400, help="in the league of all four levels")
    games = parser.parse_args().games
    quick = [level for level in LEVELS if level != STRONGEST]
    for game in GAMES:
        ahead: dict[tuple[str, str], float] = dict.fromkeys(
            ((bot, other) for bot in LEVELS for other in LEVELS), 0.0
        )
        for bots, count in ((LEVELS, games), (quick, 5 * games)):
            for bot, other, times in meetings(game, bots, count):
                ahead[bot, other] += times
        print(game, fit(ahead), flush=True)
        for (bot, other), times in ahead.items():
            if LEVELS.index(bot) > LEVELS.index(other):
                met = times + ahead[other, bot]
                print(f"  {bot} ahead of {other}: {times / met:.1%} of {met:.0f}", flush=True)


if __name__ == "__main__":
    main()
