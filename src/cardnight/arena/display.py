"""The arena in a terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from cardnight.arena.outcomes import Thinking
from cardnight.arena.standings import BotStanding, Standings
from cardnight.core.phrases import phrase

FORFEITS_SHOWN = 5  # for each bot
COLUMNS = ("bot", "seats", "wins", "interval", "par", "rating", "thinking", "points")
LEAGUE_COLUMNS = ("bot", "games", "wins", "interval", "points", "rating", "thinking")
LONGEST_NAME = 28  # in the cross-table, before it is folded
WIDTH_IN_A_FILE = 200


class _Output(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which from our commands means "no"."""
        raise BrokenPipeError


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each count of games played."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=games)
        yield lambda count: bar.advance(task, count)


def show(standings: Standings, thinking: Sequence[Thinking], league: bool) -> None:
    width = None if sys.stdout.isatty() else WIDTH_IN_A_FILE
    console = _Output(markup=False, emoji=False, highlight=False, width=width)
    heading = phrase(
        "arena.heading",
        game=phrase(f"{standings.game}.title"),
        players=standings.players,
        games=phrase("arena.games", count=standings.games),
        deals=phrase("arena.deals", count=standings.deals),
        seed=standings.seed,
    )
    console.print(str(heading), style="bold", soft_wrap=True)
    if standings.games:
        rows = list(zip(standings.bots, thinking, strict=True))
        if league:
            rows.sort(key=lambda row: (-row[0].share, row[0].forfeits, -(row[0].points or 0)))
        console.print(_table(rows, league))
        if len(rows) > 2:
            console.print("\n" + str(phrase("arena.cross_table")), style="bold", soft_wrap=True)
            for block in _cross_table([bot for bot, _ in rows], console.width):
                console.print(block)
    for line in _forfeits(standings):
        console.print(line, soft_wrap=True)


def duration(seconds: float) -> str:
    if seconds >= 1:
        return str(phrase("arena.seconds", time=f"{seconds:.1f}"))
    digits = 0 if seconds >= 0.01 else 2 if seconds >= 0.00001 else 3
    return str(phrase("arena.milliseconds", time=f"{seconds * 1000:.{digits}f}"))


def _table(rows: Sequence[tuple[BotStanding, Thinking]], league: bool) -> Table:
    scored = any(bot.points is not None for bot, _ in rows)
    columns = [
        each for each in (LEAGUE_COLUMNS if league else COLUMNS) if scored or each != "points"
    ]
    table = _empty_table()
    for column in columns:
        heading = str(phrase(f"arena.column.{column}"))
        if column == "bot":
            table.add_column(heading, overflow="fold")
        else:
            table.add_column(heading, justify="right", no_wrap=True)
    for bot, thought in rows:
        cells = {
            "bot": bot.name,
            "seats": str(bot.seats),
            "games": str(bot.games),
            "wins": f"{bot.share:.1%}",
            "interval": "{:.1%}–{:.1%}".format(*bot.interval),
            "par": f"{bot.par:.0%}",
            "points": "" if bot.points is None else f"{bot.points:+.2f}",
            "rating": f"{bot.rating.mu:.1f} ± {bot.rating.sigma:.1f}",
            "thinking": duration(thought.mean) if thought.moves else "",
        }
        table.add_row(*(cells[column] for column in columns))
    return table


def _cross_table(bots: Sequence[BotStanding], width: int) -> Iterator[Table]:
    """In as many blocks of columns as the width calls for."""
    numbered = list(enumerate(bots, start=1))
    names = min(max(len(bot.name) for bot in bots), LONGEST_NAME)
    fit = max(1, (width - names - len(f"{len(bots)}  ")) // len("  100"))
    for first in range(0, len(bots), fit):
        table, rivals = _empty_table(), numbered[first : first + fit]
        table.add_column(justify="right")
        table.add_column(str(phrase("arena.column.bot")), max_width=names, overflow="fold")
        for number, _ in rivals:
            table.add_column(str(number), justify="right", min_width=3)
        for number, bot in numbered:
            ahead = {each.bot: f"{each.ahead * 100:.0f}" for each in bot.against}
            table.add_row(str(number), bot.name, *(ahead.get(each.name, "-") for _, each in rivals))
        yield table


def _empty_table() -> Table:
    return Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 0, 0, 1))


def _forfeits(standings: Standings) -> Iterator[str]:
    for bot in standings.bots:
        own = [forfeit for forfeit in standings.forfeits if forfeit.bot == bot.name]
        if own:
            yield "\n" + str(phrase("arena.forfeited", bot=bot.name, count=len(own)))
        firsts = {each.cause: each for each in reversed(own)}.values()  # one of each cause
        telling = own if len(own) <= FORFEITS_SHOWN else sorted(firsts, key=lambda each: each.game)
        shown = telling[:FORFEITS_SHOWN]
        for each in shown:
            where = phrase("arena.where", game=each.game, seed=each.seed, seat=each.seat)
            yield f"  {where} {each.cause}"
        if more := len(own) - len(shown):
            yield "  " + str(phrase("arena.more_forfeits", more=more))
