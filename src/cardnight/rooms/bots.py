"""Schedules a table's bots: each searches during its pause, and moves when the clock says.

So the pause is the same whatever the bot holds.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from cardnight.bots import levels
from cardnight.bots.levels import BuiltInBot, new_bot
from cardnight.core.contract import Move, View
from cardnight.core.phrases import phrase
from cardnight.games import GAMES
from cardnight.rooms.live_table import LiveTable
from cardnight.rooms.moves import Moves, PendingMove
from cardnight.table.fixtures import bot_seed
from cardnight.table.seats import STAND_IN
from cardnight.table.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")


class Searches(Protocol):
    """Runs the thinking that is too long for the event loop."""

    @property
    def effort(self) -> float:
        """What the next search may spend. It falls under load."""

    def prepare(self, game: str) -> bool:
        """A search of this game will soon be wanted. Whether it is loaded already."""

    def start(self, game: str, search: Callable[[], T]) -> asyncio.Future[T] | None:
        """None if it cannot be run just now: do without."""


def bot_at(table: Table, level: str, searches: Searches) -> BuiltInBot:
    """In a match, it plays for the score."""
    objective = "points" if table.party.match.has_end else None
    return new_bot(level, effort=searches.effort, objective=objective)


class BotScheduler:
    def __init__(self, live: LiveTable, moves: Moves, searches: Searches) -> None:
        self._live = live
        self._moves = moves
        self._searches = searches
        self._position: object = None
        self._search: asyncio.Future[Move | None] | None = None

    def update(self) -> None:
        """After any change: start the search of a bot whose turn has come."""
        table, kind = self._live.table, self._live.table.party.config.kind
        searching = {
            seat: level for seat, level in table.bots.items() if levels.searches(level, kind)
        }
        if searching:
            self._searches.prepare(kind.name)
        game = table.deal.game if table.deal and self._live.session.clock else None
        seat = game.to_act[0] if searching and game else None
        position = (game, seat) if seat in searching else None
        if position == self._position:
            return
        if self._search:
            self._search.cancel()
        self._position, self._search = position, None
        if game and seat in searching:
            bot = bot_at(table, searching[seat], self._searches)
            self._search = self._searches.start(kind.name, partial(bot.choose, game.view(seat)))

    async def move_for(self, seat: int, now: float) -> None:
        """The seat is a bot's, or else a person's who is away or out of time."""
        table, session = self._live.table, self._live.session
        deal = table.require_deal()
        if (self._search and not self._search.done()) or session.holds.count(seat):
            return  # it is asked again after another pause
        level, view = table.bots.get(seat, STAND_IN), deal.game.view(seat)
        if levels.searches(level, GAMES[view.game]):
            move = self._searched_move(level, view)
            session.bot_notice = None if move else phrase("web.trouble.strong_not_ready")
            move = move or new_bot(STAND_IN).choose(view)
        else:
            move = new_bot(level, bot_seed(table, seat)).choose(view)
        if move:
            await self._moves.play(PendingMove(seat, move, deal.seq), now)
            if session.clock and session.clock.turn_ends_at is not None:
                self._live.note_timeout(seat)

    def _searched_move(self, level: str, view: View) -> Move | None:
        """If the queue had no room, the policy's move. None if even that cannot be had."""
        try:
            if self._search and not self._search.cancelled():
                return self._search.result()
            if self._searches.prepare(view.game):
                return bot_at(self._live.table, level, self._searches).without_search().choose(view)
        except Exception:
            log.exception("A search failed")
        return None
