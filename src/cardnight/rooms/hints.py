"""Hints at a table. The search runs beside the table's jobs, so nobody else waits for it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cardnight.bots.coach import Advice, advice_of
from cardnight.bots.levels import STRONGEST, new_bot
from cardnight.core.contract import View
from cardnight.core.errors import Refusal
from cardnight.protocol.from_client import AskHint
from cardnight.protocol.from_server import Choice, Hint, Refused
from cardnight.rooms.bots import Searches, bot_at
from cardnight.rooms.clients import Client
from cardnight.rooms.job_queue import Job
from cardnight.rooms.live_table import LiveTable
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.seats import STAND_IN

log = logging.getLogger(__name__)


class Hints:
    def __init__(self, live: LiveTable, searches: Searches) -> None:
        self._live = live
        self._searches = searches
        self._searching: dict[int, asyncio.Future[Advice | None]] = {}  # by seat
        self._given: dict[int, tuple[int, Advice]] = {}  # a seat's last, with its `seq`

    async def answer(
        self, client: Client, question: AskHint, now: float, enqueue: Callable[[Job], None]
    ) -> None:
        """A job of the table's. If there is a search to make, a later job answers."""
        table = self._live.table
        seat, deal = table.require_seat(client.key), table.require_deal()
        table.require_casual()
        if len(table.people) > 1 and not table.party.settings.hints:
            raise NotAllowed("hints.refusal.hints_off")
        if seat in self._searching:
            raise NotNow("hints.refusal.hint_on_its_way")
        self._live.session.require_open(client.peer, now)
        view, kind = deal.game.view(seat), deal.origin.config.kind
        if not view.legal:
            raise NotNow("hints.refusal.nothing_to_hint")
        give = partial(self._give, client, question, seat, deal.seq)
        if (given := self._given_at(seat, deal.seq)) and given.level == STRONGEST:
            return await give(given)
        bot = bot_at(table, STRONGEST, self._searches)
        if not bot.needs_worker(kind) or len(view.legal) == 1:
            return await give(advice_of(bot, view))
        search = self._searches.start(kind.name, partial(advice_of, bot, view))
        if search is None:
            return await give(advice_of(new_bot(STAND_IN), view))
        self._searching[seat] = search
        job = partial(self._follow_up, client, question, seat, deal.seq, view)
        return search.add_done_callback(lambda _: None if search.cancelled() else enqueue(job))

    def stop(self) -> None:
        for search in self._searching.values():
            search.cancel()

    async def _follow_up(
        self, client: Client, question: AskHint, seat: int, seq: int, view: View
    ) -> None:
        search = self._searching.pop(seat)
        if error := search.exception():
            log.error("A search for a hint failed", exc_info=error)
        advice = advice_of(new_bot(STAND_IN), view) if error else search.result()
        try:
            await self._give(client, question, seat, seq, advice)
        except Refusal as refusal:
            client.send(Refused.because(refusal, question.id))

    async def _give(
        self, client: Client, question: AskHint, seat: int, seq: int, advice: Advice | None
    ) -> None:
        """A position counts once, however often it is asked about."""
        table = self._live.table
        player = table.party.seats[seat]
        if player is None or player.key != client.key or table.require_deal().seq != seq:
            raise NotNow("hints.refusal.hint_too_late")
        if advice is None:
            raise NotNow("hints.refusal.nothing_to_hint")
        if not self._given_at(seat, seq):
            await self._live.commit(table.with_seat(seat, replace(player, hints=player.hints + 1)))
        self._given[seat] = seq, advice
        can_win = any(each.chance for each in advice.choices)
        choices = tuple(
            Choice(str(each.move), each.chance if can_win else None, each.points, each.certain)
            for each in advice.choices
        )
        move, name, reason = str(advice.move), advice.name, advice.reason
        client.send(
            Hint(question.id, seq, move, name, reason, advice.level, choices, advice.verdict)
        )

    def _given_at(self, seat: int, seq: int) -> Advice | None:
        at, advice = self._given.get(seat, (None, None))
        return advice if at == seq else None
