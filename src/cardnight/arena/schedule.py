"""Who meets whom in a league, where there are more bots than a table has sides."""

from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

Table = tuple[int, ...]  # of bots
TRIES = 200  # for each round's pattern


def deals_for(bots: int, sides: int, wanted: int) -> int:
    """At least `wanted`: enough for all bots to play equally often, and for every two to meet."""
    if sides == 2:
        return _rounded_up(wanted, len(_pairs(bots)))
    met: set[int] = set()
    patterns, deals = iter(_patterns(bots, sides)), 0
    while len(met) < bots - 1:
        met.update(_gaps(next(patterns), bots))
        deals += bots
    return max(deals, _rounded_up(wanted, bots))


def table_of(bots: int, sides: int, deal: int) -> Table:
    if sides == 2:
        pairs = _pairs(bots)
        return pairs[deal % len(pairs)]
    patterns, (round_, turn) = _patterns(bots, sides), divmod(deal, bots)
    return tuple((bot + turn) % bots for bot in patterns[round_ % len(patterns)])


@cache
def _pairs(bots: int) -> list[Table]:
    """Neighbours first, so that a run which is cut short is still nearly even."""
    return [(bot, bot + gap) for gap in range(1, bots) for bot in range(bots - gap)]


@cache
def _patterns(bots: int, sides: int) -> list[Table]:
    """A cyclic design: the bots stand in a ring, and a round turns one pattern all the way round.

    Two bots meet once for each time that the gap between them occurs in a pattern, so each
    pattern is chosen to even out the gaps. The list ends where they are level, if they ever are.
    """
    random, patterns = Random(0), list[Table]()
    met: Counter[int] = Counter()

    def unevenness(pattern: Table) -> int:
        added = Counter(_gaps(pattern, bots))
        return sum((met[gap] + more) ** 2 - met[gap] ** 2 for gap, more in added.items())

    while len(met) < bots - 1 or (len(set(met.values())) > 1 and len(patterns) < 2 * bots):
        tries = (tuple(random.sample(range(bots), sides)) for _ in range(TRIES))
        patterns.append(min(tries, key=unevenness))
        met.update(_gaps(patterns[-1], bots))
    return patterns


def _gaps(pattern: Table, bots: int) -> list[int]:
    return [(one - other) % bots for one, other in permutations(pattern, 2)]


def _rounded_up(number: int, step: int) -> int:
    return -(-number // step) * step
