"""The arena in a terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from cardnight.arena.outcomes import Thinking
from cardnight.arena.standings import Standings
from cardnight.core.phrases import phrase

FORFEITS_SHOWN = 5  # for each bot
COLUMNS = ("bot", "seats", "wins", "interval", "par", "rating", "thinking")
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


def show(standings: Standings, thinking: Sequence[Thinking]) -> None:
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
        console.print(_table(standings, thinking))
    for line in _forfeits(standings):
        console.print(line, soft_wrap=True)


def duration(seconds: float) -> str:
    if seconds >= 1:
        return str(phrase("arena.seconds", time=f"{seconds:.1f}"))
    digits = 0 if seconds >= 0.01 else 2 if seconds >= 0.00001 else 3
    return str(phrase("arena.milliseconds", time=f"{seconds * 1000:.{digits}f}"))


def _table(standings: Standings, thinking: Sequence[Thinking]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column in COLUMNS:
        heading = str(phrase(f"arena.column.{column}"))
        table.add_column(heading, justify="left" if column == "bot" else "right", overflow="fold")
    for bot, thought in zip(standings.bots, thinking, strict=True):
        table.add_row(
            bot.name,
            str(bot.seats),
            f"{bot.share:.1%}",
            "{:.1%}–{:.1%}".format(*bot.interval),
            f"{bot.par:.0%}",
            f"{bot.rating.mu:.1f} ± {bot.rating.sigma:.1f}",
            duration(thought.mean),
        )
    return table


def _forfeits(standings: Standings) -> Iterator[str]:
    for bot in standings.bots:
        own = [forfeit for forfeit in standings.forfeits if forfeit.bot == bot.name]
        if own:
            yield "\n" + str(phrase("arena.forfeited", bot=bot.name, count=len(own)))
        for each in own[:FORFEITS_SHOWN]:
            where = phrase("arena.where", game=each.game, seed=each.seed, seat=each.seat)
            yield f"  {where} {each.cause}"
        if own[FORFEITS_SHOWN:]:
            yield "  " + str(phrase("arena.more_forfeits", more=len(own) - FORFEITS_SHOWN))
