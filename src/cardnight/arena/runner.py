"""Hands out a match's deals to workers, here or on a cluster."""

from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager

from cardnight.arena.cluster import cluster_workers
from cardnight.arena.entrants import load_search_for
from cardnight.arena.match import Match
from cardnight.arena.outcomes import Absences, Lapse, PlayedDeal
from cardnight.arena.workers import Workers, usable_cores
from cardnight.core.phrases import phrase
from cardnight.games import GAMES

DEALS_A_WORKER = 8  # handed out ahead, so that none waits for a slow deal or for the network
OVERRUNS_IN_A_ROW = 4  # then a bot is withdrawn, or it would cost the move time in every game

Submit = Callable[..., Future[PlayedDeal]]  # takes the arguments of `Workers.play`


def play_match(
    match: Match, jobs: int | None = None, scheduler: str | None = None, recording: bool = False
) -> Generator[PlayedDeal, None, None]:
    """The deals, in order. Closing the iterator stops the workers."""
    if scheduler is None:
        # Compiled once, here. The workers read the cache.
        load_search_for((each.bot for each in match.entrants), GAMES[match.game])
        workers = _local_workers(min(jobs or usable_cores(), match.deals))
    else:
        workers = cluster_workers(scheduler)
    with workers as (submit, count):
        yield from _hand_out(match, submit, count * DEALS_A_WORKER, recording)


@contextmanager
def _local_workers(jobs: int) -> Iterator[tuple[Submit, int]]:
    with ThreadPoolExecutor(jobs) as threads, closing(Workers()) as workers:
        yield (lambda *task: threads.submit(workers.play, *task)), jobs


def _hand_out(match: Match, submit: Submit, ahead: int, recording: bool) -> Iterator[PlayedDeal]:
    under_way: deque[Future[PlayedDeal]] = deque()
    overruns: Counter[int] = Counter()
    withdrawn: set[int] = set()
    for deal in range(match.deals):
        for later in range(deal + len(under_way), min(deal + ahead, match.deals)):
            under_way.append(submit(match, later, recording, _absences(match, later, withdrawn)))
        while not wait([under_way[0]], 0.5).done:
            pass  # without a timeout, Windows would not hear Ctrl-C
        played = under_way.popleft().result()
        yield played
        for game in played.outcomes:
            for entrant in set(game.lineup):
                overruns[entrant] = overruns[entrant] + 1 if entrant in game.overran else 0
        if hung := {each for each, count in overruns.items() if count >= OVERRUNS_IN_A_ROW}:
            withdrawn |= hung
            overruns -= Counter({each: overruns[each] for each in hung})
            # Later deals start afresh, so the result does not depend on how many had begun.
            while under_way:
                under_way.pop().cancel()


def _absences(match: Match, deal: int, withdrawn: set[int]) -> Absences:
    cause = str(phrase("arena.cause.withdrawn", games=OVERRUNS_IN_A_ROW))
    return {
        (game, entrant): Lapse(seat, cause)
        for game in (match.games_of(deal) if withdrawn else ())
        for seat, entrant in enumerate(match.seated(game))
        if entrant in withdrawn
    }
