"""Standard input and output: whether they are a terminal, and which client runs on them."""

import asyncio
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from threading import Thread

from cardnight.terminal.plain import PlainClient
from cardnight.terminal.session import Session

LONGEST_READ = 4096


def is_scripted() -> bool:
    return not (sys.stdin and sys.stdin.isatty())


def has_terminal() -> bool:
    return not is_scripted() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


async def run_client(session: Session, *, plain: bool, notes: Sequence[str] = ()) -> None:
    """Until the player leaves."""
    if plain:
        write = partial(print, flush=True)
        client = PlainClient(session, read_line, write, scripted=is_scripted())
        for note in notes:
            session.tell(note)
        await client.run()
        return
    from cardnight.terminal.app import TableApp

    app = TableApp(session)
    for note in notes:
        session.tell(note)
    if refusal := await app.run_async():
        raise refusal
    if app.return_code:
        raise SystemExit(app.return_code)


async def read_line() -> str | None:
    """None at the end of the input. It waits on a daemon thread, which holds up no exit."""
    loop = asyncio.get_running_loop()
    arrived: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        line = ""
        with suppress(OSError):
            line = rest = _input().readline(LONGEST_READ)
            while rest and not rest.endswith("\n"):  # of a very long line, only the start is kept
                rest = _input().readline(LONGEST_READ)
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(arrived.put_nowait, line)

    Thread(target=read, daemon=True).start()
    return await arrived.get() or None


@cache
def _input() -> io.TextIOBase:
    """Not `sys.stdin`: Python cannot exit while a thread holds the lock of its buffer."""
    if not sys.stdin:
        return io.StringIO()
    raw = io.FileIO(sys.stdin.fileno(), closefd=False)
    return io.TextIOWrapper(raw, "utf-8-sig", "replace", newline="\n")
