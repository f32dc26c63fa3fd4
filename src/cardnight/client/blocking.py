"""An event loop on a thread of its own, for code that blocks."""

import asyncio
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Background:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)


@contextmanager
def background() -> Iterator[Background]:
    """An event loop that runs beside the caller. Leaving the block cancels its tasks."""
    started: Future[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = Future()

    async def serve() -> None:
        stop = asyncio.Event()
        started.set_result((asyncio.get_running_loop(), stop))
        await stop.wait()

    thread = Thread(target=asyncio.run, args=[serve()], name="cardnight client", daemon=True)
    thread.start()
    loop, stop = started.result()
    try:
        yield Background(loop)
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
