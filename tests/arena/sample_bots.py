"""Bots as users write them, good and bad."""

import os
import random
import subprocess
import sys
from pathlib import Path

print("noise on import")


def first(view):
    return view.legal[0]


def chancy(view):
    print("noise")
    os.write(1, b"raw noise\n")
    return str(random.choice(view.legal)).lower()


class Plain:
    def choose(self, view):
        return view.legal[0]


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.choice(view.legal)


class Quick(Plain):
    reaction = 0.01


class Instant(Plain):
    reaction = 0


class Needy(Plain):
    def __init__(self, weights):
        pass


class Stillborn(Plain):
    def __init__(self):
        raise OSError("no weights")


remembering = Seeded(1)


def factory():
    return Plain()


def seeded_factory(seed=None):
    assert seed is not None
    return Seeded(seed)


def raises(view):
    raise RuntimeError("[/bold] \x1b[31m oops")


def exits(view):
    sys.exit(3)


def dies(view):
    os._exit(3)


def loops(view):
    """In C, where Python hears no signal and runs no other thread."""
    sum(range(2**62))


def nonsense(view):
    return 42


def waits(view):
    return None


def cheats(view):
    return "2S 2C 2D 2H 3S"


def stalls(view):
    """After four hands of 13 cards, it starts a child and thinks for ever."""
    if len(view.hand) == 13:
        _hands.add(view.hand)
    if len(_hands) > 4:
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        Path("pid.tmp").write_text(str(os.getpid()))
        Path("pid.tmp").rename("pid")
        loops(view)
    return view.legal[0]


_hands = set()
