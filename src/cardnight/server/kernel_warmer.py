"""Gets each game's search ready in the background. As a program, it compiles those named."""

import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from cardnight.core.kernel_cache import cache_folder
from cardnight.games import GAMES

SECONDS_TO_FINISH = 3

log = logging.getLogger(__name__)


class KernelWarmer:
    """Compiling holds the GIL for many seconds, so another process does it, into the cache."""

    def __init__(self) -> None:
        self._done: dict[str, threading.Event] = {}
        self._failed: set[str] = set()
        self._one_at_a_time = threading.Lock()
        self._compiler: subprocess.Popen[bytes] | None = None
        self._closed = False

    def is_ready(self, game: str) -> bool:
        """If it is not, it is on its way."""
        if game not in self._done:
            self._done[game] = threading.Event()
            threading.Thread(target=self._warm, args=[game], daemon=True).start()
        return self._done[game].is_set() and game not in self._failed

    def warm_all(self) -> None:
        """Otherwise a game's search is made ready when it is first wanted."""
        for kind in GAMES.values():
            if not kind.real_time:
                self.is_ready(kind.name)

    def has_failed(self, game: str) -> bool:
        return game in self._failed

    def wait_for(self, game: str) -> bool:
        """Whether it could be made ready."""
        return self.is_ready(game) or (self._done[game].wait() and self.is_ready(game))

    def close(self) -> None:
        self._closed = True
        if self._compiler:
            self._compiler.terminate()
        for done in self._done.values():  # Python should not exit in the middle of loading LLVM
            done.wait(SECONDS_TO_FINISH)

    def _warm(self, game: str) -> None:
        try:
            with self._one_at_a_time:
                marker = _marker(game)
                if marker and not marker.exists() and not self._closed:
                    self._compile(game)
                if self._closed:
                    self._failed.add(game)
                else:
                    GAMES[game].load_search()
        except Exception as error:
            self._failed.add(game)
            log.error("Strong bots will play %s as normal ones do: %s", game, error)
        finally:
            self._done[game].set()

    def _compile(self, game: str) -> None:
        quiet = subprocess.DEVNULL
        command = [sys.executable, "-P", "-m", __name__, game]
        with suppress(OSError):  # then it is compiled here
            self._compiler = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
            self._compiler.wait()


def _marker(game: str) -> Path | None:
    folder = cache_folder(game)
    return folder and folder / "search is compiled"


def _compile(games: list[str]) -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    for game in games:
        GAMES[game].load_search()
        if marker := _marker(game):
            marker.touch()


if __name__ == "__main__":
    _compile(sys.argv[1:])
