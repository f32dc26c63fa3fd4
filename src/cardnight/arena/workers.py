"""The processes that bots play in, here or on a cluster's machine, each watched from outside.

Only killing its process stops a bot in a loop of C. The deal is then played again in a new one.
"""

import os
import pickle
import signal
import sys
import tempfile
import threading
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from mmap import mmap
from pathlib import Path
from subprocess import PIPE, Popen

from cardnight.arena.match import Match
from cardnight.arena.outcomes import Absences, Lapse, PlayedDeal
from cardnight.arena.trail import SIZE, Mark, Trail
from cardnight.core.errors import Refusal
from cardnight.core.phrases import phrase

TICK = 0.02  # seconds between looks at a worker

# Not multiprocessing, which a Dask worker, being a daemon, may not use.
_START = """import sys
trail, *sys.path[:] = sys.argv[1:]
del sys.argv[1:]
from cardnight.arena.worker_process import serve
serve(trail)"""
# It leads the worker's process group, and ends it if this process goes without a word.
_GUARD = 'read _; rm -f "$0"; kill -s KILL 0'


class Workers:
    """A process for each thread that calls `play`, kept until `close`."""

    def __init__(self) -> None:
        self._by_thread: dict[int, _Worker] = {}
        self._lock = threading.Lock()
        self._closed = False

    def play(self, match: Match, deal: int, recording: bool, absences: Absences) -> PlayedDeal:
        absences = dict(absences)
        while (played := (worker := self._mine()).play(match, deal, recording, absences)) is None:
            mark = worker.last_mark
            if not mark.seconds:
                raise Refusal("arena.refusal.worker_lost")
            game, seat = int(mark.game), int(mark.seat)
            overran = "overran" if mark.seconds == match.move_time else "slow_to_load"
            key = overran if worker.overran else "crashed"
            cause = str(phrase(f"arena.cause.{key}", seconds=f"{mark.seconds:g}"))
            absences[game, match.seated(game)[seat]] = Lapse(seat, cause, worker.overran)
        return played

    def close(self) -> None:
        """At once, since a bot may think for ever."""
        with self._lock:
            self._closed = True
            while self._by_thread:
                self._by_thread.popitem()[1].stop()

    def _mine(self) -> "_Worker":
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise CancelledError
            if thread not in self._by_thread or self._by_thread[thread].stopping.is_set():
                self._by_thread[thread] = _Worker()
            return self._by_thread[thread]


class _Worker:
    last_mark: Mark  # once it has stopped

    def __init__(self) -> None:
        self.stopping, self.overran = threading.Event(), False
        self._talking = threading.Lock()
        with ExitStack() as stack:
            descriptor, path = tempfile.mkstemp(prefix="cardnight-")
            stack.callback(Path(path).unlink, missing_ok=True)
            with os.fdopen(descriptor, "r+b") as file:
                file.truncate(SIZE)
                self._trail = Trail(stack.enter_context(mmap(descriptor, SIZE)))
            stack.callback(self._trail.release)
            self._group = None
            if sys.platform != "win32":
                guard = Popen(["/bin/sh", "-c", _GUARD, path], stdin=PIPE, process_group=0)
                self._group = stack.enter_context(guard).pid
            command = [sys.executable, "-c", _START, path, *map(str, sys.path)]
            self._process = stack.enter_context(
                Popen(command, stdin=PIPE, stdout=PIPE, process_group=self._group)
            )
            self._resources = stack.pop_all()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def play(self, *task: object) -> PlayedDeal | None:
        """None if the process has ended."""
        assert self._process.stdin
        assert self._process.stdout
        try:
            with self._talking:
                pickle.dump(task, self._process.stdin)
                self._process.stdin.flush()
                answer: PlayedDeal | Refusal = pickle.load(self._process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.stop()
            return None
        if isinstance(answer, Refusal):
            raise answer
        return answer

    def stop(self) -> None:
        self.stopping.set()
        self._watcher.join()

    def _watch(self) -> None:
        # Ticks are counted, not read off a clock, so a machine that slept costs no bot its game.
        mark, ticks = self._trail.mark, 0
        while not (self.overran or self.stopping.wait(TICK)) and self._process.poll() is None:
            before, mark = mark, self._trail.mark
            ticks = ticks + (not self._trail.clock_stopped) if mark == before else 0
            self.overran = 0 < mark.seconds < ticks * TICK
        self.last_mark = mark if self.overran else self._trail.mark
        self.stopping.set()
        self._process.kill()
        if sys.platform != "win32" and self._group:
            with suppress(OSError):  # a bot may have ended the group itself
                os.killpg(self._group, signal.SIGKILL)
        with self._talking, suppress(OSError):  # from a pipe with a task still in it
            self._resources.close()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
