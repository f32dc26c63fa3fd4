"""Random moves a second on each kernel, beside OpenSpiel's dou_dizhu driven from Python.

Also two threads against one, peak memory, and on request a release's kernels. Exits with 1 if a
figure misses its target.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from library_speed import YARDSTICK, openspiel_game, print_ratios, rates
from released_bot import released_process, source_of

from cardnight import simulate
from cardnight.games import GAMES

LEAST_RATIO = 25
LEAST_OF_RELEASE = 0.95  # no slower, as far as the rounds can tell
LEAST_GAIN = 1.7  # from a second thread
MOST_GROWTH = 1.05  # in peak memory, from the fewer games to the more
FEWER, MORE = 100_000, 1_000_000

# Linux carries ru_maxrss over from the parent process, so there the peak comes from /proc.
PEAK_MEMORY = """
import pathlib, resource, sys, cardnight
cardnight.simulate(sys.argv[1], int(sys.argv[2]), seed=0)
if sys.platform == "linux":
    print(int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024)
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""

# Reads a game and a count from each line, and answers with the moves a second of CPU time.
RATES_ON_REQUEST = """
import sys, time, cardnight
for name, games in map(str.split, sys.stdin):
    start = time.process_time()
    moves = cardnight.simulate(name, int(games), threads=1).moves
    print(moves / (time.process_time() - start), flush=True)
"""


def timed(name: str, games: int, threads: int = 1) -> tuple[float, float]:
    """Moves a second of CPU time, and of wall time."""
    cpu, wall = time.process_time(), time.perf_counter()
    moves = simulate(name, games, threads=threads).moves
    return moves / (time.process_time() - cpu), moves / (time.perf_counter() - wall)


def games_lasting(name: str, seconds: float) -> int:
    simulate(name, 1)  # compiles or loads the kernel
    start, sample = time.process_time(), 5000
    simulate(name, sample)
    return max(1, round(sample * seconds / (time.process_time() - start)))


def thread_gain(name: str, games: int) -> tuple[float, float]:
    """On wall time, so it needs two idle cores. Also how many cores the two threads were given."""
    (_, one), (two_on_cpu_time, two) = (timed(name, games * count, count) for count in (1, 2))
    return two / one, two / two_on_cpu_time


def peak_megabytes(name: str, games: int) -> float:
    """Of a fresh process."""
    return int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, name, str(games)])) / 1e6


def report_rates(sizes: dict[str, int], rounds: int, seconds: float) -> bool:
    yardstick = partial(openspiel_game, Random(0))
    measured = [
        {YARDSTICK: rates(yardstick, seconds)[0]}
        | {name: timed(name, games)[0] for name, games in sizes.items()}
        for _ in range(rounds)
    ]
    medians = print_ratios(measured, "Moves", decimals=0)
    return all(medians[name] >= LEAST_RATIO for name in sizes)


def report_release(source: Path, sizes: dict[str, int], rounds: int) -> bool:
    with released_process(source, "-c", RATES_ON_REQUEST) as ask:

        def released(name: str, games: int) -> float:
            return float(ask(f"{name} {games}"))

        print("| Game | Against the release | Range |\n|---|--:|--:|")
        medians: list[float] = []
        for name, games in sizes.items():
            released(name, 1)  # compiles or loads the kernel
            gains = [timed(name, games)[0] / released(name, games) for _ in range(rounds)]
            medians.append(statistics.median(gains))
            print(f"| {name} | {medians[-1]:.2f} | {min(gains):.2f}–{max(gains):.2f} |")
    return min(medians) >= LEAST_OF_RELEASE


def report_threads(sizes: dict[str, int], rounds: int) -> bool:
    print("| Game | Two threads against one | Range | Cores given |\n|---|--:|--:|--:|")
    medians: list[float] = []
    for name, games in sizes.items():
        gains, cores = zip(*(thread_gain(name, games) for _ in range(rounds)), strict=True)
        medians.append(statistics.median(gains))
        print(
            f"| {name} | {medians[-1]:.2f} | {min(gains):.2f}–{max(gains):.2f} "
            f"| {statistics.median(cores):.2f} |"
        )
    return min(medians) >= LEAST_GAIN


def report_memory(names: list[str]) -> bool:
    print(f"| Game | Peak MB at {FEWER:,} games | At {MORE:,} |\n|---|--:|--:|")
    growths = []
    for name in names:
        fewer, more = peak_megabytes(name, FEWER), peak_megabytes(name, MORE)
        growths.append(more / fewer)
        print(f"| {name} | {fewer:.1f} | {more:.1f} |")
    return max(growths) <= MOST_GROWTH


def main() -> int:
    parts = ["rates", "threads", "memory"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each game in a round")
    parser.add_argument("--against-release", metavar="COMMIT", help="time its kernels too")
    arguments = parser.parse_args()

    sizes = {name: games_lasting(name, arguments.seconds) for name in arguments.games}
    reports: dict[str, Callable[[], bool]] = {
        "rates": partial(report_rates, sizes, arguments.rounds, arguments.seconds),
        "threads": partial(report_threads, sizes, arguments.rounds),
        "memory": partial(report_memory, arguments.games),
    }
    met = []
    for part in arguments.parts:
        met.append(reports[part]())
        print(flush=True)
    if arguments.against_release:
        met.append(report_release(source_of(arguments.against_release), sizes, arguments.rounds))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
