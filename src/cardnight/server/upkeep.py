"""What a server does by itself above one table. Any node may do any of it, at any time again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from cardnight.core.errors import Refusal
from cardnight.protocol.from_server import TableInfo
from cardnight.protocol.requests import Describe, Direct, EraseName
from cardnight.rooms.registry import RoomRegistry
from cardnight.server.daily_upkeep import DailyUpkeep
from cardnight.store.retention import BETWEEN_BATCHES, DAY
from cardnight.store.rows import now_stamp
from cardnight.store.site import backfill, erasure, listings, pairings, ratings, tournaments, visits
from cardnight.store.site.store import SiteStore
from cardnight.store.store import TOUCH_EVERY
from cardnight.table.errors import NoSuchTable, Unavailable
from cardnight.table.tokens import Key
from cardnight.tournaments.rounds import directions
from cardnight.tournaments.tournament import Tournament

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, site: SiteStore, rooms: RoomRegistry) -> None:
        self._site, self._rooms, self._timing = site, rooms, rooms.timing

    def duties(
        self, keep_days: int | None, daily: DailyUpkeep
    ) -> list[Coroutine[Any, Any, NoReturn]]:
        often = self.pair, self.count_results, self.erase_names, daily.work_out_pars
        visiting = self._wake_rated, self._check_hosts, self._follow_rounds
        seldom = [partial(self._delete_unused, keep_days)] if keep_days else []
        return [
            *(_repeat(duty, self._timing.upkeep) for duty in (*often, *visiting)),
            _repeat(daily.tidy, TOUCH_EVERY),
            _repeat(self._backfill, self._timing.idle_after),
            *(_repeat(duty, TOUCH_EVERY) for duty in seldom),
        ]

    async def pair(self) -> None:
        patience = self._timing.wait_for_people
        await self._site.write_if(pairings.is_work_due, pairings.seat_groups, patience)

    async def count_results(self) -> None:
        await self._site.write_if(ratings.to_count, ratings.count_results)

    async def erase_names(self) -> None:
        for code, key in await self._site.read(erasure.erasures_due):
            # First, since the deals of 0.1.0 can be told only by the name that the room still has.
            await self._site.write(erasure.erase_from_deals, code, key)
            await self.ask_table(code, key, EraseName())
            await self._site.write(erasure.finish_erasure, code, key)

    async def ask_table(
        self, code: str, key: Key | None, command: Describe | Direct | EraseName
    ) -> TableInfo | None:
        """None if the table will never answer."""
        try:
            info = await (await self._rooms.room(code)).request(key, command)
        except (NoSuchTable, Unavailable) as refusal:
            if refusal.code not in ("no_such_table", "table_damaged"):
                raise
            return None
        assert isinstance(info, TableInfo)
        return info

    async def direct(self, tournament: Tournament) -> bool:
        """Tell its tables how it wants them, and say whether all have heard."""
        told = (self.ask_table(code, None, each) for code, each in directions(tournament).items())
        answers = await asyncio.gather(*told, return_exceptions=True)
        return not any(isinstance(each, BaseException) for each in answers)

    async def _follow_rounds(self) -> None:
        """A round goes on after a restart, and a table that missed a direction gets it now."""
        for code in await self._take_visits("rounds_in_play"):
            tournament = await self._site.read(tournaments.load, code)
            if await self.direct(tournament) and (tournament.paused or not tournament.is_playing):
                await self._site.write(tournaments.end_visits, tournament)

    async def _wake_rated(self) -> None:
        """A rated deal goes on to its end, even after a restart with nobody there."""
        await self._visit("rated_tables")

    async def _check_hosts(self) -> None:
        if tables := await self._visit("listings"):
            hosted = [table.code for table in tables if table.host_present]
            await self._site.write(listings.note_hosts, hosted)

    async def _take_visits(self, kind: visits.Visited) -> list[str]:
        every = self._timing.mind_after / 4
        return await self._site.write_if(visits.visits_due, visits.take_visits, kind, every) or []

    async def _visit(self, kind: visits.Visited) -> list[TableInfo]:
        looks = [self.ask_table(code, None, Describe()) for code in await self._take_visits(kind)]
        found = await asyncio.gather(*looks, return_exceptions=True)
        return [each for each in found if isinstance(each, TableInfo)]

    async def _backfill(self) -> None:
        while batch := await self._site.read(backfill.next_batch):
            await self._site.write(backfill.store_batch, batch)
            await asyncio.sleep(BETWEEN_BATCHES)

    async def _delete_unused(self, days: int) -> None:
        before, last = now_stamp() - 1000 * days * DAY, ""
        while await self._site.read(tournaments.too_old, before):
            await self._site.write(tournaments.delete_old, before)
            await asyncio.sleep(BETWEEN_BATCHES)
        while players := await self._site.read(erasure.players_with_nothing, before, last):
            await self._site.write(erasure.delete_those_with_nothing, before, players)
            last = players[-1]
            await asyncio.sleep(BETWEEN_BATCHES)


async def _repeat(duty: Callable[[], Awaitable[None]], every: float) -> NoReturn:
    while True:
        try:
            with suppress(Refusal):  # an outage, which the store logs
                await duty()
        except Exception:
            log.exception("Some upkeep failed")
        await asyncio.sleep(every)
