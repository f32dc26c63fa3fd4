"""Servers in processes of their own, and what they use. The meters need Linux."""

import multiprocessing
import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardnight.server.addresses import LOOPBACK, Addresses
from cardnight.server.app import make_app
from cardnight.server.backend import Backend, open_backend
from cardnight.server.settings import Settings
from cardnight.server.startup import listen, run_alone
from cardnight.table.clock import Timing

SPAWNING = multiprocessing.get_context("spawn")

Prepare = Callable[[Backend], None]


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def cpu(self) -> float:
        """Seconds so far, on all its threads and in its living children."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        seconds = 0.0
        for pid in self.pid, *map(int, children):
            with suppress(OSError):  # a child has just ended
                seconds += time.clock_gettime(~pid << 3 | 2)  # as clock_getcpuclockid gives it
        return seconds

    def memory(self) -> int:
        """Resident bytes."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE")


@contextmanager
def cardnight_serve(
    *flags: str, limited: bool = False, source: Path | None = None
) -> Iterator[Server]:
    """The command itself, with an empty data folder. A `source` holds another release."""
    command = [sys.executable, "-m", "cardnight", "serve", *["--no-rate-limit"] * (not limited)]
    variables = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    with TemporaryDirectory() as data:
        command += ["--no-browser", "--port", "0", "--data", data, *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as process:
            try:
                found = re.search(r":(\d+)", process.stdout.readline() if process.stdout else "")
                if not found:
                    raise SystemExit("The server did not start.")
                yield Server(int(found[1]), process.pid)
            finally:
                process.terminate()
                process.communicate()


def server_process(
    timing: Timing, prepare: Prepare | None = None
) -> AbstractContextManager[Server]:
    """The same server with other timings. `prepare` runs in its process."""
    return spawned(_serve, timing, prepare)


@contextmanager
def spawned(serve: Callable[..., None], *arguments: Any) -> Iterator[Server]:
    """`serve` is given a listening socket, and then `arguments`."""
    with listen(LOOPBACK, 0) as listener:
        process = SPAWNING.Process(target=serve, args=(listener, *arguments))
        process.start()
        port = listener.getsockname()[1]
    try:
        yield Server(port, process.pid or 0)
    finally:
        process.terminate()
        process.join()


def _serve(listener: socket.socket, timing: Timing, prepare: Prepare | None) -> None:
    with TemporaryDirectory() as data, open_backend(Path(data), timing) as backend:
        if prepare:
            prepare(backend)
        app = make_app(backend, Addresses(None), Settings(rate_limit=False))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the folder is removed
        run_alone(app, listener, lambda: backend.rooms.tables_in_memory)
