"""`simulate`: random games on a compiled kernel."""

import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

from msgspec import Struct

from cardnight.core.errors import BadArgument
from cardnight.core.game import Game, whole_number
from cardnight.core.phrases import quoted
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import kind_named, read_seed

GAMES_A_BATCH = 20_000  # Ctrl-C is heard between batches
BATCHES_A_THREAD = 16  # at least, so that no thread waits long for the last one
MOST_GAMES, MOST_THREADS = 2**53, 256


class Simulated(Struct, frozen=True):
    games: int
    moves: int
    wins: tuple[int, ...]  # by seat; a shared win counts for each winner


def simulate(
    name: str,
    games: int = 1000,
    players: int | None = None,
    seed: int | None = None,
    threads: int = 1,
    **rules: object,
) -> Simulated:
    """Play random games. A seed gives the same result on any number of threads."""
    games, threads = (
        read_count("games", games, 0, MOST_GAMES),
        read_count("threads", threads, 1, MOST_THREADS),
    )
    kind = kind_named(name)
    sample = Game(kind, KeyedShuffler.from_seed(0), players, rules, None)  # it checks the arguments
    key, in_force = Random(read_seed(seed)).getrandbits(63), sample.view(None).rules
    kernel = kind.load_simulation()
    batch = max(1, min(GAMES_A_BATCH, games // (BATCHES_A_THREAD * threads)))
    starts, stopped = iter(range(0, games, batch)), threading.Event()

    def work() -> list[int]:
        totals = [0] * (1 + sample.players)
        for first in starts:
            if stopped.is_set():
                break
            count = min(batch, games - first)
            moves, wins = kernel.play_games(sample.players, in_force, key, first, count)
            totals = [total + int(more) for total, more in zip(totals, (moves, *wins), strict=True)]
        return totals

    with ThreadPoolExecutor(threads) as pool:
        workers = [pool.submit(work) for _ in range(threads)]
        try:
            moves, *wins = map(sum, zip(*(worker.result() for worker in workers), strict=True))
        finally:
            stopped.set()
    return Simulated(games, moves, tuple(wins))


def read_count(name: str, given: object, least: int, most: int) -> int:
    number = whole_number(given)
    if number is None or not least <= number <= most:
        raise BadArgument(
            "core.refusal.bad_count", name=name, given=quoted(given), least=least, most=most
        )
    return number
