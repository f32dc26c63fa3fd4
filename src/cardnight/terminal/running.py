"""Chooses between the full screen and plain lines, and runs one."""

import os
import sys
from collections.abc import Sequence
from functools import partial

from cardnight.terminal.keyboard import Keyboard
from cardnight.terminal.plain import PlainClient
from cardnight.terminal.sitting import Sitting


def is_scripted() -> bool:
    return not (sys.stdin and sys.stdin.isatty())


def has_terminal() -> bool:
    return not is_scripted() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


async def sit(sitting: Sitting, *, plain: bool, notes: Sequence[str] = ()) -> None:
    """Until the player leaves."""
    if plain:
        write = partial(print, flush=True)
        client = PlainClient(sitting, Keyboard().line, write, scripted=is_scripted())
        for note in notes:
            sitting.tell(note)
        await client.run()
        return
    from cardnight.terminal.app import TableApp

    app = TableApp(sitting)
    for note in notes:
        sitting.tell(note)
    if refusal := await app.run_async():
        raise refusal
    if app.return_code:
        raise SystemExit(app.return_code)
