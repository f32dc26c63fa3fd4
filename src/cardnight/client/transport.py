"""How requests and frames travel. A `Connection` takes any `Transport`."""

import ipaddress
import ssl
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Protocol
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from cardnight.client.errors import NetworkError

LONGEST_ANSWER = 2**22  # bytes
TIMEOUT = 15.0
KEEPALIVE = 5.0  # how soon a silent line is probed
HEADERS = {
    "Content-Type": "application/json",
    "User-Agent": "cardnight",
    "Accept-Encoding": "identity",
}


class Socket(Protocol):
    async def send(self, frame: str, /) -> None: ...

    async def recv(self) -> str | bytes: ...


class Transport(Protocol):
    """Each method raises `NetworkError` for any failure of the network."""

    async def post(self, url: str, body: str, token: str | None) -> tuple[int, bytes]:
        """The answer's status and body."""

    async def get(self, url: str, token: str | None) -> tuple[int, bytes]: ...

    def open(self, url: str) -> AbstractAsyncContextManager[Socket]:
        """A socket. If it fails in use, leaving the block raises `NetworkError`."""


@dataclass(eq=False)
class Network:
    """HTTP and WebSockets, through the system's proxy unless the server is on this network."""

    player: str | None = field(default=None, repr=False)  # the token

    async def post(self, url: str, body: str, token: str | None) -> tuple[int, bytes]:
        return await self._request(url, body.encode(), token)

    async def get(self, url: str, token: str | None) -> tuple[int, bytes]:
        return await self._request(url, None, token)

    async def _request(self, url: str, body: bytes | None, token: str | None) -> tuple[int, bytes]:
        """No redirect is followed, so a token goes nowhere else."""
        headers = HEADERS | ({"Authorization": f"Bearer {token}"} if token else {})
        headers |= {"Cardnight-Player": self.player} if self.player else {}
        method, answer = "GET" if body is None else "POST", bytearray()
        try:
            async with (
                httpx.AsyncClient(verify=_tls(), trust_env=not _is_near(url)) as client,
                client.stream(method, url, content=body, headers=headers, timeout=TIMEOUT) as reply,
            ):
                async for chunk in reply.aiter_raw():
                    answer += chunk
                    if len(answer) >= LONGEST_ANSWER:
                        break
        # A proxy of a kind that httpx cannot use raises one of the last two.
        except (httpx.HTTPError, httpx.InvalidURL, ImportError, ValueError) as error:
            raise NetworkError(str(error) or type(error).__name__) from error
        return reply.status_code, bytes(answer[:LONGEST_ANSWER])

    @asynccontextmanager
    async def open(self, url: str) -> AsyncIterator[Socket]:
        try:
            async with connect(
                url,
                proxy=None if _is_near(url) else True,
                open_timeout=TIMEOUT,
                close_timeout=1,
                ping_interval=KEEPALIVE,
                ping_timeout=TIMEOUT,
            ) as socket:
                yield socket
        except ConnectionClosed as error:
            raise NetworkError(str(error), error.rcvd.code if error.rcvd else None) from error
        except (OSError, EOFError, WebSocketException) as error:
            raise NetworkError(str(error)) from error


@cache
def _tls() -> ssl.SSLContext:
    """The system's certificates, which the sockets trust too."""
    return ssl.create_default_context()


def _is_near(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith(".local")
