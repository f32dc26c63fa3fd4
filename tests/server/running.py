"""A real server on loopback, in a thread of the test's own process."""

import threading
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cardnight.server import listening
from cardnight.server.addresses import Addresses
from cardnight.server.app import make_app
from cardnight.server.hall import Hall
from cardnight.server.settings import Settings
from cardnight.store.sqlite import SqliteDatabase
from cardnight.store.store import Store
from cardnight.table.timing import Timing

QUICK = Timing(
    opening=0.01, countdown=0.05, bot_turn=0.01, reaction_scale=0.05, between_reactions=0
)
UNLIMITED = Settings(rate_limit=False)
PATIENCE = 30


@dataclass
class Running:
    url: str
    hall: Hall


def wait_until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.01)
    return result


@contextmanager
def running_server(timing=QUICK, port=0, data=None, on_network=None, settings=UNLIMITED):
    """Give the same `port` and `data` again to restart it."""
    with (
        TemporaryDirectory() as scratch,
        closing(Store(SqliteDatabase(Path(data or scratch)))) as store,
        listening.listen(listening.LOOPBACK, port) as listener,
    ):
        hall = Hall(store, timing, effort=0.02)
        url = listening.address_of(listener)
        server = listening.server_for(make_app(hall, Addresses(on_network), settings))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        wait_until(lambda: server.started)
        try:
            yield Running(url, hall)
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
