"""Today's `strong` against a release's, for `bot_strength.py --against-release`.

Each deal is played once with today's bot in each seat. A bot's seed follows from the deal and the
number of the move, so the games of a deal differ only where the two bots do. That narrows the
intervals, and the release need not search a position twice.
"""

import math
import statistics
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from released_bot import Answer, Chooser, released_strong, timed_choice

from cardnight import new_bot, new_game
from cardnight.arena.display import duration
from cardnight.arena.outcomes import Thinking
from cardnight.arena.standings import Z_95, interval
from cardnight.core.contract import View
from cardnight.core.game import Game

HEADER = (
    "| Row | Games | Wins | 95% interval | Points a deal | Target | CPU a move | The release's |\n"
    "|---|--:|--:|--:|--:|---|--:|--:|"
)
SECONDS_BETWEEN_REPORTS = 20


@dataclass(frozen=True)
class Duel:
    game: str
    players: int
    rules: dict[str, Any] = field(default_factory=dict)
    at_least: float | None = None  # of wins; without it, both bots play for points

    def deal(self, seed: int) -> Game[Any]:
        return new_game(self.game, self.players, seed, None, **self.rules)


DUELS = {
    "southern": Duel("thirteen", 4, {"preset": "southern"}),
    "southern_cards": Duel("thirteen", 4, {"preset": "southern_cards"}),
    "classic": Duel("thirteen", 4, at_least=0.27),
    "sequence": Duel("sequence", 2, at_least=0.53),
}


class Score:
    """Today's bot's wins and points: a mean for each deal."""

    def __init__(self, duel: Duel, today: Chooser, release: Chooser) -> None:
        self._duel, self._choosers = duel, (today, release)
        self.wins: list[float] = []
        self.points: list[float] = []
        self.thinking = Thinking(), Thinking()

    def play_deal(self, seed: int) -> None:
        answered: dict[object, str] = {}
        seats = range(self._duel.players)
        results = [self._play(seed, seat, answered) for seat in seats]
        winners = [result.winners or seats for result in results]  # a draw is shared
        self.wins.append(
            statistics.fmean((seat in won) / len(won) for seat, won in enumerate(winners))
        )
        self.points.append(statistics.fmean(results[seat].score(seat) for seat in seats))

    def verdict(self) -> tuple[str, bool]:
        if self._duel.at_least is None:
            return "points above 0", statistics.fmean(self.points) > self._margin()
        met = statistics.fmean(self.wins) >= self._duel.at_least
        return f"{self._duel.at_least:.0%} or more", met

    def row(self, name: str) -> str:
        target, met = self.verdict()
        points = f"{statistics.fmean(self.points):+.3f} ± {self._margin():.3f}"
        cells = (
            name,
            f"{len(self.wins) * self._duel.players:,}",
            f"{statistics.fmean(self.wins):.1%}",
            "{:.1%}–{:.1%}".format(*interval(self.wins)),
            points if self._duel.game == "thirteen" else "",
            target if met else f"{target}: MISSED",
            *(duration(each.mean) for each in self.thinking),
        )
        return f"| {' | '.join(cells)} |"

    def _margin(self) -> float:
        deals = len(self.points)
        return Z_95 * statistics.stdev(self.points) / math.sqrt(deals) if deals > 1 else math.inf

    def _play(self, seed: int, todays_seat: int, answered: dict[object, str]) -> Any:
        game = self._duel.deal(seed)
        while game.result is None:
            seat, history = game.to_act[0], tuple(game.history)
            if len(legal := game.legal_moves(seat)) == 1:
                game.play(seat, legal[0])
                continue
            bot = int(seat != todays_seat)
            if (bot, history) not in answered:
                move, seconds = self._choosers[bot](game.view(seat), _bot_seed(seed, len(history)))
                self.thinking[bot].add(Thinking(1, seconds, seconds))
                answered[bot, history] = move
            game.play(seat, answered[bot, history])
        return game.result


def _bot_seed(deal: int, move: int) -> int:
    return Random(f"bots {deal} {move}").getrandbits(48)


def measure(name: str, source: Path, games: int, seed: int, efforts: tuple[float, float]) -> bool:
    """Prints the row, and its figures so far now and then. `efforts` has today's bot's first."""
    duel = DUELS[name]

    def today(view: View, seed: int) -> Answer:
        return timed_choice(new_bot("strong", seed, efforts[0]), view)

    with released_strong(source, efforts[1], points=duel.at_least is None) as release:
        sample = duel.deal(0)
        for choose in (today, release):  # so that loading the kernels is not timed
            choose(sample.view(sample.to_act[0]), 0)
        score, reported = Score(duel, today, release), time.monotonic()
        for deal in range(math.ceil(games / duel.players)):
            score.play_deal(Random(f"cards {seed} {deal}").getrandbits(48))
            if time.monotonic() > reported + SECONDS_BETWEEN_REPORTS:
                reported = time.monotonic()
                print("So far:", score.row(name), file=sys.stderr, flush=True)
    print(score.row(name), flush=True)
    return score.verdict()[1]
