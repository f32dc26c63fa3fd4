"""The inside of a worker: it reads deals from its parent, plays them, and writes back."""

import os
import pickle
import signal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from mmap import mmap
from pathlib import Path
from typing import Any

from cardnight.arena.deal import play_deal
from cardnight.arena.seat import Seat
from cardnight.arena.trail import SIZE, Trail
from cardnight.core.errors import Refusal


def serve(trail_path: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tasks, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a bot prints is no part of the result
    sys.stdout = sys.stderr
    with Path(trail_path).open("r+b") as file:
        Seat.trail = Trail(mmap(file.fileno(), SIZE))
    sys.meta_path.insert(0, _UntimedKernels)
    while tasks.peek():
        try:
            pickle.dump(play_deal(*pickle.load(tasks)), answers)
        except Refusal as refusal:
            pickle.dump(refusal, answers)
        answers.flush()


class _UntimedKernels(PathFinder):
    """A user's bot may call on a game's kernel, which compiles as its module is imported."""

    @classmethod
    def find_spec(cls, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec: Any = name.startswith("cardnight.games.") and super().find_spec(name, path, target)
        if spec and spec.loader:
            spec.loader.exec_module = Seat.trail.untimed()(spec.loader.exec_module)
        return spec or None
