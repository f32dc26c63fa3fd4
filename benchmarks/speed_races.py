"""Who wins a Speed race over unequal links, with the server's hold and without it.

Exits with 1 unless, at round trips of 10 and 150 ms with the hold, a hand that is 30 ms quicker
wins 95% or more from either side, and equal hands split 45-55%.
"""

import argparse
import asyncio
import math
import statistics
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from delay_line import Link, delay_line
from load.servers import server_process
from race_table import MOST_RACES, Hand, Outcome, opening_race, races

from cardnight.table.clock import Timing

Z_95 = 1.96
REACTION = 0.1  # seconds; only the difference between the hands matters
EDGE = 0.03
PATIENCE = 300  # seconds for one table
HELD = Timing(countdown=1)
NOT_HELD = replace(HELD, longest_hold=0)


@dataclass(frozen=True)
class Course:
    name: str
    near: Link
    far: Link
    opening: bool = False


TARGET = Course("10 v 150", Link(10), Link(150))
COURSES = [
    Course("10 v 10", Link(10), Link(10)),
    TARGET,
    Course("10 v 150, jitter 20", Link(10, jitter=20), Link(150, jitter=20)),
    Course("10 v 300", Link(10), Link(300)),
    Course("10 v 150, opening", Link(10), Link(150), opening=True),
]


@dataclass(frozen=True)
class Tally:
    outcomes: list[Outcome]
    hand: Hand  # whose wins count

    @property
    def wins(self) -> int:
        return sum(outcome.winner is self.hand for outcome in self.outcomes)

    @property
    def share(self) -> float:
        return self.wins / len(self.outcomes)

    def __str__(self) -> str:
        """With Wilson's interval, which stays sound at 0% and 100%."""
        count, share = len(self.outcomes), self.share
        pull = Z_95**2 / count
        middle = (share + pull / 2) / (1 + pull)
        reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        low, high = max(middle - reach, 0), middle + reach
        return f"{self.wins}/{count}, {share:.1%} ({100 * low:.0f}–{100 * high:.0f})"


@dataclass(frozen=True)
class Row:
    near_quicker: Tally
    far_quicker: Tally
    equal: Tally  # the far hand's wins

    @property
    def fair(self) -> bool:
        quicker = min(self.near_quicker.share, self.far_quicker.share)
        return quicker >= 0.95 and 0.45 <= self.equal.share <= 0.55

    @property
    def margin_error(self) -> str:
        return spread(
            abs(outcome.told_margin - outcome.true_margin)
            for outcome in self.near_quicker.outcomes + self.far_quicker.outcomes
            if outcome.told_margin is not None
        )

    @property
    def lateness(self) -> str:
        tallies = self.near_quicker, self.far_quicker, self.equal
        return spread(outcome.lateness for tally in tallies for outcome in tally.outcomes)


def spread(milliseconds: Iterable[float]) -> str:
    """The median and the 95th percentile."""
    cuts = statistics.quantiles(milliseconds, n=20, method="inclusive")
    return f"{cuts[9]:.0f}, {cuts[18]:.0f}"


async def measure(
    port: int, course: Course, equal_races: int, room: asyncio.Semaphore, rng: Random
) -> Row:
    async def table(hands: list[Hand]) -> list[Outcome]:
        async with room, asyncio.timeout(PATIENCE):
            await asyncio.sleep(rng.random())  # so that the tables are out of step
            if course.opening:
                return await opening_race(port, hands)
            return await races(port, hands, MOST_RACES, rng)

    async def tally(hand: Hand, rival: Hand, count: int) -> Tally:
        """Each hand has the first seat at half of the tables."""
        pairs = math.ceil(count / 2 / (1 if course.opening else MOST_RACES))
        tables = await asyncio.gather(*map(table, [[hand, rival], [rival, hand]] * pairs))
        return Tally([outcome for outcomes in tables for outcome in outcomes], hand)

    if course.opening:  # a table has only one
        equal_races //= 2
    async with delay_line(port, course.near, rng) as near, delay_line(port, course.far, rng) as far:
        tallies = await asyncio.gather(
            tally(Hand(near, REACTION), Hand(far, REACTION + EDGE), equal_races // 4),
            tally(Hand(far, REACTION), Hand(near, REACTION + EDGE), equal_races // 4),
            tally(Hand(far, REACTION), Hand(near, REACTION), equal_races),
        )
    return Row(*tallies)


async def measure_all(held: int, not_held: int, arguments: argparse.Namespace) -> bool:
    room, rng = asyncio.Semaphore(arguments.tables), Random(arguments.seed)
    rows = {}
    for course in [TARGET] if arguments.target_only else COURSES:
        most = arguments.races if course is TARGET else arguments.races // 4
        for hold, port, count in ("yes", held, most), ("no", not_held, arguments.races // 10):
            rows[course, hold] = asyncio.create_task(measure(port, course, count, room, rng))
    print(
        "| Round trips, ms | Hold | Quicker hand wins, near | Quicker hand wins, far "
        '| Equal hands: far wins | Error of "Beaten by", ms | Timers late by, ms |\n'
        "|---|---|--:|--:|--:|--:|--:|"
    )
    for (course, hold), task in rows.items():
        row = await task
        shares = row.near_quicker, row.far_quicker, row.equal
        cells = course.name, hold, *shares, row.margin_error, row.lateness
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    return rows[TARGET, "yes"].result().fair


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=800, help="of equal hands, at the target")
    parser.add_argument("--tables", type=int, default=40, help="in play at once")
    parser.add_argument("--target-only", action="store_true", help="only 10 against 150 ms")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.races < 80 or arguments.tables < 1:
        parser.error("it takes at least 80 races and 1 table")
    with server_process(HELD) as held, server_process(NOT_HELD) as not_held:
        return 0 if asyncio.run(measure_all(held.port, not_held.port, arguments)) else 1


if __name__ == "__main__":
    sys.exit(main())
