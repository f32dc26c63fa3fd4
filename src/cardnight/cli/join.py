"""`cardnight join` and `cardnight sign-in`."""

import os
from contextlib import suppress

import click

from cardnight.cli.hosting_flags import data_folder
from cardnight.cli.play import typed_name
from cardnight.core.text import printable


@click.command()
@click.argument("url")
@click.option("--name", type=typed_name, metavar="TEXT", help="The name that you sit down under.")
@click.option("--plain", is_flag=True, help="Lines of text and typed moves. Not for Speed.")
def join(url: str, name: str | None, plain: bool) -> None:
    """Sit down at the table that URL invites you to, or watch if it is full.

    Run it again to return to your seat.
    """
    import asyncio

    from cardnight.terminal.console import has_terminal, run_client
    from cardnight.terminal.remote import join_table
    from cardnight.terminal.session import Session
    from cardnight.terminal.text import say

    plain = plain or not has_terminal()
    data = data_folder(os.environ.get("CARDNIGHT_DATA"))

    async def run() -> None:
        notes: list[str] = []
        session = Session(await join_table(url, name, data, plain=plain, warn=notes.append))
        await run_client(session, plain=plain, notes=notes)
        if session.sitter and not session.result and not notes:
            click.echo(say("terminal.come_back"))

    with suppress(KeyboardInterrupt):
        asyncio.run(run())


@click.command("sign-in")
@click.argument("link")
def sign_in(link: str) -> None:
    """Be the same player here as in your browser, whose "Add a device" gives the LINK."""
    import asyncio

    from cardnight.terminal.remote import become_player
    from cardnight.terminal.text import say

    name = asyncio.run(become_player(link, data_folder(os.environ.get("CARDNIGHT_DATA"))))
    click.echo(
        say("terminal.signed_in_as", name=printable(name)) if name else say("terminal.signed_in")
    )
