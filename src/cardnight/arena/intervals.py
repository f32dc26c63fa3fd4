"""How far a share of wins can be trusted."""

import math
import statistics
from collections.abc import Sequence

Z_95 = 1.96
FEWEST_FOR_A_VARIANCE = 10


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """The 95% interval of the mean of one share for each deal.

    Games on the same cards are not independent. So this is Wilson's interval, for the number of
    independent games that would vary as much as these deals do. Where the deals cannot show how
    they vary, each counts as one game, which errs on the wide side.
    """
    if not shares:
        return 0.0, 1.0
    deals, mean = len(shares), statistics.fmean(shares)
    games, z = float(deals), Z_95
    if deals >= FEWEST_FOR_A_VARIANCE and (variance := statistics.variance(shares)) > 1e-12:
        games = deals * mean * (1 - mean) / variance
        z += (z**3 + z) / (4 * (deals - 1))  # Student's t, to first order
    pull = z * z / games
    centre = (mean + pull / 2) / (1 + pull)
    margin = z * math.sqrt((mean * (1 - mean) + pull / 4) / games) / (1 + pull)
    return max(0.0, centre - margin), min(1.0, centre + margin)
