"""A real server on loopback, in a thread of the test's own process."""

import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass

from cardnight.server import listening
from cardnight.server.app import make_app
from cardnight.server.hall import Hall
from cardnight.table.timing import Timing

QUICK = Timing(opening=0.01, countdown=0.05, bot_turn=0.01, reaction_scale=0.05)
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
def running_server(timing=QUICK, port=0):
    hall = Hall(timing)
    with listening.listen(listening.LOOPBACK, port) as listener:
        url = listening.address_of(listener)
        server = listening.server_for(make_app(hall))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        wait_until(lambda: server.started)
        try:
            yield Running(url, hall)
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
