"""How many games ratings need to settle, and to put players of known strength in order.

Each finishes by its true rating plus luck (Gumbel noise, so 400 points ahead is ten to one).
"""

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import fmean, median

from cardnight.games import GAMES
from cardnight.players.ratings import AVERAGE, ODDS_SCALE, Rating, after_deal, bot_rating, level_for

STRENGTHS = [AVERAGE + 50 * step for step in range(-4, 5)]
OF_EACH = 24
GAPS = (50, 100, 200)
MARKS = (10, 30, 100, 300)


def places_of(strengths: Sequence[float], random: Random) -> list[int]:
    shown = [each - ODDS_SCALE * math.log(random.expovariate(1)) for each in strengths]
    return [1 + sum(other > each for other in shown) for each in shown]


def simulate(seats: int, random: Random) -> None:
    """In each round everyone plays once, with those who are near in rating."""
    truth = STRENGTHS * OF_EACH
    ratings, settled = [Rating()] * len(truth), dict[int, int]()
    for played in range(1, MARKS[-1] + 1):
        queue = sorted(range(len(truth)), key=lambda each: ratings[each].mu + random.gauss(0, 75))
        for start in range(0, len(queue), seats):
            table = queue[start : start + seats]
            places = places_of([truth[each] for each in table], random)
            after = after_deal([ratings[each] for each in table], places)
            for player, rating in zip(table, after, strict=True):
                ratings[player] = rating
                if rating.is_settled:
                    settled.setdefault(player, played)
        if played in MARKS:
            pairs = list(combinations(sorted(zip(truth, [r.mu for r in ratings], strict=True)), 2))
            right = [
                fmean(b > a for (low, a), (high, b) in pairs if high - low == gap) for gap in GAPS
            ]
            error = math.dist(truth, [each.mu for each in ratings]) / math.sqrt(len(truth))
            print(f"| {seats} | {played} | {' | '.join(f'{x:.0%}' for x in right)} | {error:.0f} |")
    print(f"With {seats} seats, a rating settles after {median(settled.values()):.0f} games.")


def alone(game: str, truth: float, games: int, random: Random) -> list[Rating]:
    """The rating after each game against the bots that suit it."""
    trail = [Rating()]
    for _ in range(games):
        bots = [bot_rating(game, level_for(game, trail[-1].mu))] * (GAMES[game].default_players - 1)
        places = places_of([truth, *(bot.mu for bot in bots)], random)
        trail.append(after_deal([trail[-1], *bots], places)[0])
    return trail[1:]


def simulate_alone(game: str, random: Random) -> None:
    truth = STRENGTHS * OF_EACH
    trails = [alone(game, each, 100, random) for each in truth]
    settled = median(1 + sum(not each.is_settled for each in trail) for trail in trails)
    errors = [
        math.dist(truth, [trail[games - 1].mu for trail in trails]) / math.sqrt(len(truth))
        for games in (30, 100)
    ]
    early, late = errors
    print(f"Alone at {game}: settled after {settled:.0f}; error {early:.0f}, then {late:.0f}.")


if __name__ == "__main__":
    print(f"| Seats | Games | {' | '.join(f'In order, {gap} apart' for gap in GAPS)} | Error |")
    for size in (2, 4):
        simulate(size, Random(size))
    for name in GAMES:
        simulate_alone(name, Random(1))
