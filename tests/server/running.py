"""A real server on loopback, in a thread of the test's own process."""

import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cardnight.server.addresses import LOOPBACK, Addresses, local_url
from cardnight.server.app import make_app
from cardnight.server.backend import Backend, open_backend
from cardnight.server.settings import Settings
from cardnight.server.startup import listen, server_for
from cardnight.table.clock import Timing

QUICK = Timing(
    opening=0.01,
    countdown=0.05,
    bot_turn=0.01,
    reaction_scale=0.05,
    between_reactions=0,
    gather=0.2,
)
UNLIMITED = Settings(rate_limit=False)
PATIENCE = 30


@dataclass
class Running:
    url: str
    backend: Backend


def wait_until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.01)
    return result


@contextmanager
def running_server(timing=QUICK, port=0, data=None, on_network=None, settings=UNLIMITED, **cluster):
    """Give the same `port` and `data` again to restart it."""
    with (
        TemporaryDirectory() as scratch,
        open_backend(Path(data or scratch), timing, effort=0.02, **cluster) as backend,
        listen(LOOPBACK, port) as listener,
    ):
        url = local_url(listener)
        server = server_for(make_app(backend, Addresses(on_network), settings))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        wait_until(lambda: server.started)
        try:
            yield Running(url, backend)
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
