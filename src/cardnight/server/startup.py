"""Takes a port, and runs the application on it."""

import errno
import os
import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.protocol.limits import FRAME_BYTES
from cardnight.server.gc_tuning import tune_interpreter
from cardnight.server.open_files import reserve_descriptors
from cardnight.server.transport.protocols import LimitedHttp, LimitedSocket

DEFAULT_PORT = 8013
PORTS_TO_TRY = 50
SECONDS_TO_STOP = 3
SECONDS_OF_SILENCE = 10  # a phone that falls asleep does not close its socket


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port, the first free one from the default up."""
    last = DEFAULT_PORT + PORTS_TO_TRY - 1
    for candidate in range(DEFAULT_PORT, last + 1) if port is None else [port]:
        try:
            return _bound(host, candidate)
        except (socket.gaierror, UnicodeError):
            raise BadArgument("table.refusal.unknown_host", host=quoted(host)) from None
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BadArgument(
                    "table.refusal.cannot_listen",
                    host=quoted(host),
                    port=candidate,
                    cause=os.strerror(error.errno or 0),
                ) from None
    raise BadArgument("table.refusal.port_busy", port=last if port is None else port)


def _bound(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    listener = socket.create_server(address, family=family, backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=LimitedHttp,
        ws=LimitedSocket,
        ws_max_size=FRAME_BYTES,
        ws_per_message_deflate=False,  # it costs far more memory than it saves
        ws_ping_interval=SECONDS_OF_SILENCE / 2,
        ws_ping_timeout=SECONDS_OF_SILENCE,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    return uvicorn.Server(config)


def run_alone(app: ASGIApp, listener: socket.socket, tables: Callable[[], int]) -> None:
    """In a process that does nothing else. `tables` counts those in memory."""
    server = server_for(app)
    reserve_descriptors(listener.fileno())
    tune_interpreter(lambda: tables() + len(server.server_state.connections))
    server.run([listener])
