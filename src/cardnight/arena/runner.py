"""Hands out a match's deals to executors, here or on a cluster."""

from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait

from cardnight.arena.cluster import cluster_workers
from cardnight.arena.deal import play_deal
from cardnight.arena.entrants import load_search_for
from cardnight.arena.match import Match
from cardnight.arena.outcomes import PlayedDeal
from cardnight.arena.workers import Worker, local_workers, usable_cores
from cardnight.games import GAMES


def play_match(
    match: Match, jobs: int | None = None, scheduler: str | None = None, recording: bool = False
) -> Generator[PlayedDeal, None, None]:
    """The deals, as they finish. Closing the iterator stops the workers."""
    if scheduler is None:
        # Compiled once, here. The workers read the cache.
        load_search_for((each.bot for each in match.entrants), GAMES[match.game])
        workers = local_workers(min(jobs or usable_cores(), match.deals))
    else:
        workers = cluster_workers(scheduler)
    with workers as executors:
        yield from _hand_out(match, executors, recording)


def _hand_out(match: Match, executors: Sequence[Executor], recording: bool) -> Iterator[PlayedDeal]:
    deals = iter(range(match.deals))
    under_way: dict[Future[PlayedDeal], tuple[Executor, int, dict[int, int]]] = {}

    def start(executor: Executor, deal: int | None, crashes: dict[int, int]) -> None:
        if deal is not None:
            future = executor.submit(play_deal, match, deal, recording, crashes)
            under_way[future] = executor, deal, crashes

    for executor in executors:
        start(executor, next(deals, None), {})
    while under_way:
        # Without a timeout, Windows would not hear Ctrl-C.
        for future in wait(under_way, 0.5, FIRST_COMPLETED).done:
            executor, deal, crashes = under_way.pop(future)
            if isinstance(future.exception(), BrokenExecutor) and isinstance(executor, Worker):
                start(executor, deal, crashes | executor.restart())
            else:
                played = future.result()
                start(executor, next(deals, None), {})
                yield played
