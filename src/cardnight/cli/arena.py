"""`cardnight arena`."""

import json
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from cardnight.cli.rule_flags import rule_flags, rules_from
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import Phrase, phrase
from cardnight.games import kind_named

if TYPE_CHECKING:
    from cardnight.arena.match import Match
    from cardnight.arena.outcomes import PlayedDeal

INTERRUPTED = 130


@click.command()
@click.argument("game")
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(1, 10_000_000),
    default=200,
    show_default=True,
    help="Rounded up, so that every deal is played from every side, and all bots play as often.",
)
@click.option("--players", type=int, help="By default, the game's usual number.")
@click.option("--seed", type=int, help="The same seed gives the same result.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes. By default, one a core.")
@click.option("--effort", type=float, default=1.0, help="Scales the search of strong bots.")
@click.option(
    "--move-time",
    metavar="SECONDS",
    type=float,
    default=10,
    show_default=True,
    help="A bot of yours that takes longer over a move is stopped, and forfeits the game.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
@click.option(
    "--records", metavar="DIR", type=click.Path(path_type=Path), help="Save every game here."
)
@click.option(
    "--jsonl",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Save all the games in this one JSON Lines file.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@rule_flags
def arena(
    game: str,
    bots: tuple[str, ...],
    games: int,
    players: int | None,
    seed: int | None,
    jobs: int | None,
    effort: float,
    move_time: float,
    as_json: bool,
    records: Path | None,
    jsonl: Path | None,
    scheduler: str | None,
    **flags: Any,
) -> None:
    """Play bots against each other, and say which is better.

    A BOT is random, easy, normal, strong, strong@EFFORT, your own as module:name, or a program as
    "exec:COMMAND". Bots are not sandboxed: they can do all that you can.

    Each takes a seat or a team, and the last takes all that are left. More bots than a table
    holds play a league. Ctrl-C prints what has been played.
    """
    from cardnight.arena.display import progress_bar
    from cardnight.arena.match import plan_match
    from cardnight.arena.runner import play_match
    from cardnight.arena.saving import keepers_for, without_records

    if jobs and scheduler is not None:
        raise BadArgument("arena.refusal.jobs_on_a_cluster")
    rules = rules_from(kind_named(game), flags)
    match = plan_match(game, bots, games, players, seed, effort, rules, move_time)
    keepers = keepers_for(match, records, jsonl)
    if seed is None:
        _note(phrase("arena.chosen_seed", seed=match.seed))
    if match.games != games:
        why = "arena.rounded_league" if match.is_league else "arena.rounded"
        _note(phrase(why, games=match.games, sides=match.sides))

    played: list[PlayedDeal] = []
    try:
        with (
            suppress(KeyboardInterrupt),
            progress_bar(match.games) as advance,
            closing(play_match(match, jobs, scheduler, recording=bool(keepers))) as deals,
        ):
            for deal in deals:
                for keeper in keepers:
                    keeper.save(deal)
                played.append(without_records(deal))
                advance(match.sides)
    except Exception:
        if played:  # a full disk or a lost cluster does not cost the games so far
            _report(match, played, as_json)
        raise
    _report(match, played, as_json)
    if len(played) < match.deals:
        raise SystemExit(INTERRUPTED)


def _report(match: "Match", played: "list[PlayedDeal]", as_json: bool) -> None:
    from cardnight.arena.display import show
    from cardnight.arena.standings import standings_of, thinking_of

    standings = standings_of(match, played)
    if not standings.complete:
        _note(phrase("arena.stopped", played=standings.games, games=match.games))
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(standings)))
    else:
        thinking = [thinking_of(played, index) for index in range(len(match.entrants))]
        show(standings, thinking, match.is_league)


def _note(note: Phrase) -> None:
    click.echo(str(note), err=True)
