"""A server in a process of its own, with a cap on its memory and CPU, and a clock to turn."""

import asyncio
import inspect
import logging
import multiprocessing
import resource
import time
from contextlib import contextmanager

from cardnight.server.addresses import LOOPBACK, Addresses, local_url
from cardnight.server.app import make_app
from cardnight.server.backend import open_backend
from cardnight.server.open_files import raise_limit
from cardnight.server.rate_limits import RateLimits
from cardnight.server.startup import listen, server_for
from tests.server.running import PATIENCE, QUICK

MEMORY = 512 * 2**20  # most of it is threads' stacks
CPU_SECONDS = 120


class TurnedLoop(asyncio.SelectorEventLoop):
    """Its time stands still unless it is turned, or let run."""

    turned = 0.0
    running_since = None

    def time(self):
        return self.turned + (time.monotonic() - self.running_since if self.running_since else 0)


class Capped:
    def __init__(self, pipe, log):
        self._pipe, self._log = pipe, log
        self.url = self._answer()
        self.port = int(self.url.rpartition(":")[2])

    def call(self, function, *arguments):
        """Run a module's `function(app, *arguments)` on the server's event loop."""
        self._pipe.send((function, arguments))
        return self._answer()

    def turn(self, seconds):
        self.call(_turn, seconds)

    def take_log(self):
        text = self._log.read_text()
        self._log.write_text("")
        return text

    def _answer(self):
        assert self._pipe.poll(2 * PATIENCE), "The server does not answer"
        if isinstance(answer := self._pipe.recv(), Exception):
            raise answer
        return answer


@contextmanager
def capped_server(folder):
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_main, args=(theirs, folder), daemon=True)
    process.start()
    theirs.close()
    try:
        yield Capped(ours, folder / "log")
    finally:
        process.kill()
        process.join()


def start_afresh(app, rate_limit=True):
    app.state.rate_limits = RateLimits(rate_limit, asyncio.get_running_loop().time)


def let_time_run(app):
    asyncio.get_running_loop().running_since = time.monotonic()


async def _turn(app, seconds):
    asyncio.get_running_loop().turned += seconds
    for _ in range(5):  # for what fell due, and what that sets off
        await asyncio.sleep(0)


def _main(pipe, folder):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    raise_limit()
    logging.basicConfig(filename=folder / "log")
    with asyncio.Runner(loop_factory=TurnedLoop) as runner:
        runner.run(_serve(pipe, folder))


async def _serve(pipe, folder):
    with (
        open_backend(folder, QUICK, effort=0.02) as backend,
        listen(LOOPBACK, 0) as listener,
    ):
        # A compiler would not fit under the cap.
        backend.workers.searches.warmer.is_ready = lambda game: False
        app = make_app(backend, Addresses(None))
        server = server_for(app)
        server.config.ws_ping_interval = None  # a turn of the clock would look like silence
        app.state.connections = server.server_state.connections
        serving = asyncio.create_task(server.serve([listener]))
        pipe.send(local_url(listener))
        while not serving.done():
            function, arguments = await asyncio.to_thread(pipe.recv)
            try:
                result = function(app, *arguments)
                pipe.send(await result if inspect.isawaitable(result) else result)
            except Exception as error:
                pipe.send(error)
