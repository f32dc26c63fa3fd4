"""How strong the bots are, measured in the arena. Exits with 1 if a target is missed.

In each row one bot takes a seat or a team, and its opponent takes all the others.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random

import release_duel
from msgspec.structs import replace
from released_bot import source_of

from cardnight.arena.display import duration, progress_bar
from cardnight.arena.match import Match, plan_match
from cardnight.arena.runner import play_match
from cardnight.arena.standings import Standings, standings_of, thinking_of
from cardnight.bots.levels import LEVELS
from cardnight.games import GAMES
from cardnight.games.thirteen import tactics
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.view import ThirteenView

SEED = 52  # never tune a bot on this seed's deals
GAMES_A_ROW = {"ladder": 1000, "targets": 2000}
_UNUSED = Random(0)


def lowest(view: ThirteenView) -> Play:
    return tactics.lowest(view, _UNUSED)


@dataclass(frozen=True)
class Row:
    game: str
    bot: str
    against: str
    players: int | None = None
    at_least: float | None = None
    over: float | None = None
    judged: bool = True  # with no figure to reach, its whole interval must lie above par

    def match(self, games: int, seed: int = SEED, effort: float = 1.0) -> Match:
        against = "bot_strength:lowest" if self.against == "lowest" else self.against
        match = plan_match(self.game, [self.bot, against], games, self.players, seed, effort)
        return replace(match, folder=str(Path(__file__).parent))

    def verdict(self, standings: Standings) -> tuple[str, bool]:
        """The target in words, and whether it is met. No row stands on forfeits."""
        bot = standings.bots[0]
        if self.at_least is not None:
            target, met = f"{self.at_least:.0%} or more", bot.share >= self.at_least
        elif self.over is not None:
            target, met = f"over {self.over:.0%}", bot.share > self.over
        elif self.judged:
            target, met = "above par", bot.interval[0] > bot.par
        else:
            target, met = "none", True
        return target, met and not standings.forfeits


ROWS = {
    "ladder": [
        Row(game, bot, against)
        for game in GAMES
        for bot, against in (("easy", "random"), ("normal", "easy"))
    ],
    "targets": [
        Row("speed", "strong", "normal"),
        Row("sequence", "strong", "normal", at_least=0.58),
        Row("sequence", "strong", "normal", players=4, judged=False),
        Row("sequence", "strong", "normal", players=3, judged=False),
        Row("thirteen", "normal", "lowest", at_least=0.33),
        Row("thirteen", "strong", "lowest", at_least=0.55),
        Row("thirteen", "strong", "normal", at_least=0.35),
    ],
}


def measure(row: Row, match: Match, jobs: int | None) -> bool:
    played = []
    with progress_bar(match.games) as advance:
        for deal in play_match(match, jobs):
            played.append(deal)
            advance(match.sides)
    standings, thinking = standings_of(match, played), thinking_of(played, 0)
    bot, (target, met) = standings.bots[0], row.verdict(standings)
    cells = (
        f"{row.game.title()}, {match.players}",
        f"`{row.bot}` against `{row.against}`",
        f"{standings.games:,}",
        f"{bot.share:.1%}",
        "{:.1%}–{:.1%}".format(*bot.interval),
        f"{bot.par:.0%}",
        target if met else f"{target}: MISSED",
        duration(thinking.mean),
        duration(thinking.longest),
    )
    print(f"| {' | '.join(cells)} |", flush=True)
    for forfeit in standings.forfeits[:3]:
        print(forfeit, file=sys.stderr)
    return met


def against_release(given: argparse.Namespace, names: list[str]) -> int:
    source, games = source_of(given.against_release), given.games or GAMES_A_ROW["targets"]
    efforts = given.effort, given.release_effort or given.effort
    print(release_duel.HEADER)
    met = [release_duel.measure(name, source, games, given.seed, efforts) for name in names]
    return 0 if all(met) else 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=GAMES, help="one game's rows")
    parser.add_argument("--against-release", metavar="COMMIT", help="play that commit's `strong`")
    parser.add_argument(
        "--rows", nargs="+", choices=[*ROWS, *release_duel.DUELS], help="by default, all"
    )
    parser.add_argument("--bot", choices=LEVELS, help="the rows that measure one level")
    parser.add_argument("--games", type=int, help=f"a row; by default {GAMES_A_ROW}")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--release-effort", type=float, help="by default, --effort")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    given = parser.parse_args()
    amounts = given.games, given.effort, given.release_effort, given.jobs
    if any(n is not None and not n > 0 for n in amounts):
        parser.error("--games, --effort, --release-effort and --jobs must be above 0")
    offered = release_duel.DUELS if given.against_release else ROWS
    names = given.rows or list(offered)
    if not set(names) <= set(offered):
        parser.error(f"--rows takes {', '.join(offered)} here; see --against-release")
    if given.against_release:
        names = [name for name in names if given.only in (None, release_duel.DUELS[name].game)]
        return against_release(given, names) if names else parser.error("no row fits that choice")
    chosen = [
        (row, row.match(given.games or GAMES_A_ROW[group], given.seed, given.effort))
        for group, rows in ROWS.items()
        for row in rows
        if group in names and given.only in (None, row.game) and given.bot in (None, row.bot)
    ]
    if not chosen:
        parser.error("no row fits that choice")

    print(
        "| Game, players | Match | Games | Wins | 95% interval | Par | Target | Think | Longest |"
    )
    print("|---|---|--:|--:|--:|--:|---|--:|--:|")
    met = [measure(row, match, given.jobs) for row, match in chosen]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
