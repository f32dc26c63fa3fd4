"""Ratings, by OpenSkill's Bradley-Terry model on the scale that chess players know."""

import math
from collections.abc import Sequence

from msgspec import Struct
from openskill.models import BradleyTerryFull, BradleyTerryFullRating

AVERAGE = 1500
ODDS_SCALE = 400 / math.log(10)  # 400 points ahead is ten to one
UNKNOWN = 200.0  # a newcomer's sigma
SETTLED = 75.0  # the sigma below which a rating is no longer provisional
DRIFT = 4.0  # what each game adds to sigma, so that a rating can follow a player who improves

# From benchmarks/bot_ratings.py, with `normal` set at the average.
BOTS = {
    "speed": {"random": 1111, "easy": 1119, "normal": 1500, "strong": 2135},
    "sequence": {"random": 1195, "easy": 1287, "normal": 1500, "strong": 1650},
    "thirteen": {"random": 1255, "easy": 1455, "normal": 1500, "strong": 1557},
}


class Rating(Struct, frozen=True):
    mu: float = AVERAGE
    sigma: float = UNKNOWN
    games: int = 0

    @property
    def is_settled(self) -> bool:
        return self.sigma < SETTLED


def bot_rating(game: str, level: str) -> Rating:
    return Rating(BOTS[game][level], sigma=1.0)


def level_for(game: str, rating: float) -> str:
    """The bot that makes the closest game."""
    return min(BOTS[game], key=lambda level: abs(BOTS[game][level] - rating))


def after_deal(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    # A seat's results against its rivals come from one hand, so they tell less than as many games.
    weight = 3 / (len(ratings) + 1)
    model = BradleyTerryFull(beta=ODDS_SCALE / math.sqrt(2), tau=DRIFT, gamma=lambda *_: weight)
    seats = range(len(ratings))

    def rated(tie_break: int) -> list[BradleyTerryFullRating]:
        ranks = [places[seat] + tie_break * seat / len(seats) / 2 for seat in seats]
        teams = [[model.rating(each.mu, each.sigma)] for each in ratings]
        return [each for [each] in model.rate(teams, ranks=ranks)]

    # OpenSkill gives level seats one shared change, so a tie is the mean of a win and a loss.
    return [
        Rating(old.mu + weight * ((one.mu + other.mu) / 2 - old.mu), one.sigma, old.games + 1)
        for old, one, other in zip(ratings, rated(1), rated(-1), strict=True)
    ]
