"""Lines from standard input, for an event loop."""

import asyncio
import os
import sys
from contextlib import suppress
from threading import Thread

CHUNK = 4096


class Keyboard:
    def __init__(self) -> None:
        self._unread = b""

    async def line(self) -> str | None:
        """None at the end of the input. Of a very long line, only the start is kept."""
        while b"\n" not in self._unread:
            more = await _read()
            if not more and not self._unread:
                return None
            self._unread = self._unread[:CHUNK] + (more or b"\n")
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", errors="replace")


async def _read() -> bytes:
    """On a daemon thread and past Python's buffer, either of which would hold up an exit."""
    loop = asyncio.get_running_loop()
    arrived: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        chunk = b""
        with suppress(OSError, ValueError):
            chunk = os.read(sys.stdin.fileno(), CHUNK) if sys.stdin else b""
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(arrived.put_nowait, chunk)

    Thread(target=read, daemon=True).start()
    return await arrived.get()
