"""What a server does for the daily deal by itself: par, and scores. Any node may do any of it."""

import logging
from functools import partial
from typing import Literal

from cardnight.bots.levels import STRONGEST, searches
from cardnight.daily.contests import Contest
from cardnight.daily.par import par_in_steps
from cardnight.daily.scores import Score
from cardnight.games import GAMES
from cardnight.server.workers import Workers
from cardnight.store.site import contests, tries
from cardnight.store.site.store import SiteStore

ParState = Literal["ready", "searching", "compiling", "failed"]

log = logging.getLogger(__name__)


class DailyUpkeep:
    def __init__(self, site: SiteStore, workers: Workers) -> None:
        self._site, self._workers = site, workers

    async def work_out_pars(self) -> None:
        for id, game in await self._site.read(contests.pars_due):
            if self._can_search(game) and (due := await self._site.write(contests.claim_par, id)):
                await self._site.write(contests.store_par, id, await self._par_for(due))

    def state_of(self, par: contests.Par, game: str) -> ParState:
        if par.score:
            return "ready"
        if par.has_failed or self._workers.searches.warmer.has_failed(game):
            return "failed"
        return "searching" if self._can_search(game) else "compiling"

    async def score(self, player: str | None = None, event: str | None = None) -> None:
        """Before a score is shown. Most unscored tries were given up, so no loop watches them."""
        score = partial(self._site.write_if, tries.to_score, tries.score_tries, player, event)
        while await score() == tries.AT_ONCE:
            pass

    async def tidy(self) -> None:
        """A finished try keeps its table from deletion until it is scored."""
        await self.score()
        old = contests.challenges_without_tables
        while await self._site.write_if(old, contests.delete_old_challenges):
            pass

    def _can_search(self, game: str) -> bool:
        return not searches(STRONGEST, GAMES[game]) or self._workers.searches.prepare(game)

    async def _par_for(self, contest: Contest) -> Score | None:
        """On the thread of analysis, so that no bot at a table waits for it."""
        steps, par = par_in_steps(contest), None
        try:
            while par is None:
                par = await self._workers.analysis.run(partial(next, steps))
        except Exception:
            log.exception("Par for %s on %s failed", contest.config.game, contest.event)
        return par
