"""`cardnight join`."""

import os
from contextlib import suppress
from pathlib import Path

import click
import platformdirs


@click.command()
@click.argument("url")
@click.option("--name", help="The name that you sit down under.")
@click.option("--plain", is_flag=True, help="Lines of text and typed moves. Not for Speed.")
def join(url: str, name: str | None, plain: bool) -> None:
    """Sit down at the table that URL invites you to, or watch if it is full.

    Run it again to return to your seat.
    """
    import asyncio

    from cardnight.terminal.joining import joined
    from cardnight.terminal.running import has_terminal, sit
    from cardnight.terminal.sitting import Sitting
    from cardnight.terminal.text import say

    plain = plain or not has_terminal()
    given = os.environ.get("CARDNIGHT_DATA")
    data = Path(given).expanduser() if given else platformdirs.user_data_path("cardnight", False)

    async def run() -> None:
        notes: list[str] = []
        sitting = Sitting(await joined(url, name, data, plain=plain, warn=notes.append))
        await sit(sitting, plain=plain, notes=notes)
        if sitting.sitter and not sitting.result and not notes:
            click.echo(say("terminal.come_back"))

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
