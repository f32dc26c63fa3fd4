"""OpenSkill ratings, from who won each game."""

from collections.abc import Iterable
from statistics import fmean

from msgspec import Struct
from openskill.models import BradleyTerryFull

from cardnight.arena.outcomes import Outcome


class Rating(Struct, frozen=True):
    mu: float
    sigma: float


def ratings_after(outcomes: Iterable[Outcome], entrants: int) -> list[Rating]:
    """A bot on several sides moves by the mean of what each of them would."""
    model = BradleyTerryFull(tau=0)  # a bot's skill does not drift
    ratings = [Rating(model.mu, model.sigma)] * entrants
    for outcome in outcomes:
        sides = [[model.rating(ratings[each].mu, ratings[each].sigma)] for each in outcome.lineup]
        ranks = [float(side not in outcome.winners) for side in range(len(sides))]
        rated = list(zip(outcome.lineup, model.rate(sides, ranks=ranks), strict=True))
        for entrant in range(entrants):
            own = [side[0] for each, side in rated if each == entrant]
            ratings[entrant] = Rating(fmean(r.mu for r in own), fmean(r.sigma for r in own))
    return [Rating(round(each.mu, 2), round(each.sigma, 2)) for each in ratings]
