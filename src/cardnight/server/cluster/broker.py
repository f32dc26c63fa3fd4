"""Messages between nodes, through Redis pub/sub. It loses none without breaking."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, NoReturn

import msgspec

from cardnight.core.errors import BadArgument
from cardnight.server.cluster.messages import VERSION, Batch, RelayMessage
from cardnight.store.database import is_url
from cardnight.table.errors import Unavailable

PATIENCE = 3  # seconds

_read_batch = msgspec.msgpack.Decoder(Batch).decode

log = logging.getLogger(__name__)


def client_for(url: str) -> Any:
    """It never tries again by itself: that could lose a message, or double one, unnoticed."""
    from redis.asyncio import Redis
    from redis.asyncio.retry import Retry
    from redis.backoff import NoBackoff

    return Redis.from_url(
        url, socket_timeout=PATIENCE, socket_connect_timeout=PATIENCE, retry=Retry(NoBackoff(), 0)
    )


def require_reachable(url: str) -> None:
    """At start-up, so that a mistyped address is not taken for an outage."""
    from redis import RedisError

    async def ping() -> None:
        async with client_for(url) as client:
            await client.ping()

    if not is_url(url, "redis", "rediss", "unix"):
        raise BadArgument("store.refusal.bad_broker_url")
    try:
        asyncio.run(ping())
    except (RedisError, OSError) as error:
        raise BadArgument("store.refusal.broker_unusable", cause=str(error).rstrip(".")) from None
    except (ValueError, TypeError):  # an option that Redis's client does not know, for one
        raise BadArgument("store.refusal.bad_broker_url") from None


class Broker:
    """One node's connection, for as long as it lasts."""

    def __init__(self, url: str, node: str) -> None:
        self._node = node
        self._redis = client_for(url)
        self._inbox = self._redis.pubsub()
        self._outbox: defaultdict[str, list[RelayMessage]] = defaultdict(list)
        self._wanted = asyncio.Event()
        self.heard: set[str] = set()  # the nodes that have sent it anything

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._redis.aclose)
            stack.push_async_callback(self._inbox.aclose)
            async with _minding():
                await self._inbox.subscribe(_channel(self._node))
                await self._next_message()  # which says that it is subscribed
            yield

    def send(self, node: str, message: RelayMessage) -> None:
        self._outbox[node].append(message)
        self._wanted.set()

    def greet(self, node: str) -> None:
        """Send a batch, if only an empty one."""
        self._outbox.setdefault(node, [])
        self._wanted.set()

    async def keep_pulsing(self) -> NoReturn:
        """It greets itself, so that silence means a failure of Redis and of nothing else."""
        while True:
            self.greet(self._node)
            await asyncio.sleep(PATIENCE / 3)

    async def keep_sending(self) -> NoReturn:
        while True:
            await self._wanted.wait()
            await self.flush()

    async def flush(self) -> None:
        self._wanted.clear()
        batches, self._outbox = self._outbox, defaultdict(list)
        async with _minding():
            for node, messages in batches.items():
                batch = msgspec.msgpack.encode(Batch(self._node, messages))
                await self._redis.publish(_channel(node), batch)

    async def keep_receiving(self, deliver: Callable[[str, RelayMessage], None]) -> NoReturn:
        while True:
            async with _minding():
                message = await self._next_message()
            if message["type"] != "message":  # it has subscribed afresh, so there was a gap
                raise Unavailable("store.refusal.broker_down")
            batch = _read_batch(message["data"])
            self.heard.add(batch.sender)
            for message in batch.messages:
                deliver(batch.sender, message)

    async def _next_message(self) -> Any:
        if message := await self._inbox.get_message(timeout=PATIENCE):
            return message
        raise TimeoutError("It does not answer.")


@asynccontextmanager
async def _minding() -> AsyncIterator[None]:
    from redis import RedisError

    try:
        yield
    except (RedisError, OSError) as error:
        raise Unavailable("store.refusal.broker_down") from error


def _channel(node: str) -> str:
    return f"cardnight:{VERSION}:{node}"
