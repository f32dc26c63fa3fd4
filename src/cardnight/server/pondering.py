"""A searching bot thinks during its pause, so the pause is the same whatever it holds."""

import asyncio
import logging
from functools import partial

from cardnight.bots.levels import searches
from cardnight.core.contract import Move
from cardnight.server.thinkers import Thinkers
from cardnight.table.table import Table

log = logging.getLogger(__name__)


class Pondering:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._position: object = None
        self._thought: asyncio.Future[Move | None] | None = None

    def notice(self, table: Table, playing: bool) -> None:
        """Take in a change."""
        kind, deal = table.party.terms.kind, table.deal
        seats = {seat: level for seat, level in table.bots.items() if searches(level, kind)}
        if seats:
            self._thinkers.warmer.is_ready(kind.name)  # it starts on its way in the lobby
        seat = deal.game.to_act[0] if seats and playing and deal else None
        position = (deal.game, seat) if deal and seat in seats else None
        if position == self._position:
            return
        if self._thought:
            self._thought.cancel()
        self._position, self._thought = position, None
        if deal and seat in seats:
            bot = self._thinkers.bot_at(table, seats[seat])
            search = partial(bot.choose, deal.game.view(seat))
            self._thought = self._thinkers.start(kind.name, search)

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None and not self._thought.done()

    @property
    def move(self) -> Move | None:
        """What the search chose, if one was made."""
        if self._thought is None or self._thought.cancelled():
            return None
        if error := self._thought.exception():
            log.error("A search failed", exc_info=error)
            return None
        return self._thought.result()
