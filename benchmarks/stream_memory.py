"""Whether memory stays flat while games stream to a JSON Lines file and back.

Each size is written by one fresh process and read by another. Exits with 1 if a peak grows.
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from cardnight import Game, new_game, read_games, write_games

MOST_GROWTH = 1.05
DEALS = 200  # played once and then repeated, since playing takes far longer than writing


def played(seed: int) -> Game[Any]:
    game, random = new_game("thirteen", players=2, seed=seed), Random(seed)
    while not game.result:
        seat = game.to_act[0]
        game.play(seat, random.choice(game.legal_moves(seat)))
    return game


def write(path: Path, games: int) -> int:
    write_games(path, map(played, range(DEALS)))
    records = list(read_games(path))
    return write_games(
        path, (replace(records[each % DEALS], players=(f"N{each}", "S")) for each in range(games))
    )


def read(path: Path, games: int) -> int:
    return sum(record.result is not None for record in read_games(path))


def measure(work: Callable[[Path, int], int], path: Path, games: int) -> tuple[float, float]:
    """Peak megabytes, and games a second of CPU time."""
    start = time.process_time()
    if (done := work(path, games)) != games:
        raise SystemExit(f"{work.__name__} gave {done} games of {games}")
    return peak_bytes() / 1e6, games / (time.process_time() - start)


def peak_bytes() -> int:
    if sys.platform == "linux":  # where ru_maxrss is carried over from the parent process
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="in the smaller file")
    few = parser.parse_args().games
    peaks: dict[str, list[float]] = {"write": [], "read": []}
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        path = Path(folder, "games.jsonl")
        for games in (few, 10 * few):
            for work in (write, read):
                peak, rate = fresh.submit(measure, work, path, games).result()
                peaks[work.__name__].append(peak)
                print(
                    f"{work.__name__:5} {games:>9,} games ({path.stat().st_size / 1e6:.0f} MB):"
                    f" peak {peak:.1f} MB, {rate:,.0f} games a second"
                )
    growth = max(large / small for small, large in peaks.values())
    print(f"Growth: {growth:.3f} times, of at most {MOST_GROWTH}")
    return int(growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
