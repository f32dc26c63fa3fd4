"""A TCP relay on loopback that delays what it carries, and keeps it in order."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from random import Random

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Link:
    """In milliseconds. Each way takes half the round trip, plus from 0 to `jitter`."""

    round_trip: float
    jitter: float = 0

    def seconds_one_way(self, rng: Random) -> float:
        return (self.round_trip / 2 + rng.uniform(0, self.jitter)) / 1000


@asynccontextmanager
async def delay_line(port: int, link: Link, rng: Random) -> AsyncIterator[int]:
    """Gives a port that leads to `port` by way of `link`."""

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
        with closing(writer), closing(far_writer):
            await asyncio.gather(
                _carry(reader, far_writer, link, rng), _carry(far_reader, writer, link, rng)
            )

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        relays.create_task(relay(reader, writer))

    async with (
        asyncio.TaskGroup() as relays,
        await asyncio.start_server(accept, LOOPBACK, 0) as server,
    ):
        yield server.sockets[0].getsockname()[1]


async def _carry(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, link: Link, rng: Random
) -> None:
    loop = asyncio.get_running_loop()
    under_way: deque[bytes] = deque()
    due = 0.0

    def deliver() -> None:
        chunk = under_way.popleft()
        if not chunk:
            writer.close()
        elif not writer.is_closing():
            writer.write(chunk)

    while True:
        chunk = b""  # the end of the stream travels like any other
        with suppress(ConnectionError):
            chunk = await reader.read(1 << 16)
        due = max(due, loop.time() + link.seconds_one_way(rng))
        under_way.append(chunk)
        loop.call_at(due, deliver)
        if not chunk:
            break
    await asyncio.sleep(due - loop.time())
