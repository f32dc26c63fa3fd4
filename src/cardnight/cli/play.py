"""`cardnight play`."""

from contextlib import suppress
from typing import Any

import click

from cardnight.bots.levels import LEVELS
from cardnight.cli.rule_flags import rule_flags, rules_from
from cardnight.core.phrases import phrase, quoted
from cardnight.games import kind_named


def typed_name(typed: str) -> str:
    """Python hands on bytes that it could not decode as lone surrogates, which JSON refuses."""
    if any("\ud800" <= char <= "\udfff" for char in typed):
        raise click.BadParameter(str(phrase("terminal.refusal.name_not_text", given=quoted(typed))))
    return typed


@click.command()
@click.argument("game")
@click.option("--players", type=int, help="How many, counting you. By default, the usual number.")
@click.option(
    "--bot",
    type=click.Choice(LEVELS, case_sensitive=False),
    default="normal",
    show_default=True,
    help="The bots' level.",
)
@click.option("--name", type=typed_name, metavar="TEXT", help="Your name, for the record.")
@click.option("--plain", is_flag=True, help="Lines of text and typed moves. Not for Speed.")
@rule_flags
def play(
    game: str, players: int | None, bot: str, name: str | None, plain: bool, **flags: Any
) -> None:
    """Play GAME against bots, in this terminal."""
    import asyncio

    from cardnight.protocol.requests import NewTable
    from cardnight.table.clock import Timing
    from cardnight.terminal.console import has_terminal, is_scripted, run_client
    from cardnight.terminal.local import local_table
    from cardnight.terminal.plain import require_turns
    from cardnight.terminal.session import Session

    kind = kind_named(game)
    wanted = NewTable(kind.name, players, rules_from(kind, flags))
    if plain := plain or not has_terminal():
        require_turns(kind.name)
    # A terminal has no dealing to show, and a script has no use for pauses.
    timing = Timing(opening=0, bot_turn=0) if is_scripted() else Timing(opening=1)

    async def run() -> None:
        async with local_table(wanted, bot, name, timing) as connection:
            await run_client(Session(connection), plain=plain)

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
