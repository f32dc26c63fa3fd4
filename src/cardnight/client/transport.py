"""How requests and frames travel. A `Connection` takes any `Transport`."""

import asyncio
import ipaddress
import urllib.request
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from http.client import HTTPException
from typing import Protocol
from urllib.parse import urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from cardnight.client.errors import NetworkError

LONGEST_ANSWER = 2**22  # bytes
TIMEOUT = 15.0
KEEPALIVE = 5.0  # how soon a silent line is probed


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


class Network:
    """HTTP and WebSockets, through the system's proxy unless the server is on this network."""

    async def post(self, url: str, body: str, token: str | None) -> tuple[int, bytes]:
        return await self._request(url, body.encode(), token)

    async def get(self, url: str, token: str | None) -> tuple[int, bytes]:
        return await self._request(url, None, token)

    async def _request(self, url: str, body: bytes | None, token: str | None) -> tuple[int, bytes]:
        try:
            return await asyncio.to_thread(_fetch, url, body, token)
        except (OSError, HTTPException, UnicodeError) as error:
            raise NetworkError(str(getattr(error, "reason", error))) from error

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


def _fetch(url: str, body: bytes | None, token: str | None) -> tuple[int, bytes]:
    # With these handlers alone no redirect is followed, so a token goes nowhere else.
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.ProxyHandler({} if _is_near(url) else None))
    secure = url.startswith("https:")
    opener.add_handler(urllib.request.HTTPSHandler() if secure else urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.UnknownHandler())
    headers = {"Content-Type": "application/json", "User-Agent": "cardnight"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with opener.open(urllib.request.Request(url, body, headers), timeout=TIMEOUT) as reply:
        return reply.status, reply.read(LONGEST_ANSWER)


def _is_near(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith(".local")
