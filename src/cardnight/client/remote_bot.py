"""Seats a bot at a live table. It thinks on the caller's thread, and another minds the line."""

import time
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from cardnight.client.blocking import Background, background
from cardnight.client.connection import Connection
from cardnight.client.errors import TableError, printable
from cardnight.client.messages import Message, result_in, view_in
from cardnight.client.players import Player, player_of
from cardnight.client.transport import Transport
from cardnight.core.contract import Result
from cardnight.core.errors import IllegalMove
from cardnight.core.game import LONGEST_MOVE_TEXT
from cardnight.core.phrases import quoted
from cardnight.games import GAMES
from cardnight.protocol.limits import NAME_CHARACTERS

SECOND_LOOK = 0.5  # seconds until a bot that waited, or was refused, is asked again
GOODBYE = 2.0  # seconds to wait for the answer to `leave`


def seat_bot(url: str, bot: Any, name: str | None = None) -> Result:
    """Take a free seat at the table that the invite link names, and play one deal to its result.

    `bot` is a function of a view, or a class or object with `choose(view)`. If it raises or moves
    illegally, it gives up its seat and the error reaches the caller.
    """
    return play_at(url, bot, name)


def play_at(url: str, bot: Any, name: str | None, transport: Transport | None = None) -> Result:
    player = player_of(bot)
    if name is None:
        name = getattr(bot, "__name__", type(bot).__name__)[:NAME_CHARACTERS]
    with background() as loop:
        connection = loop.start(Connection.join(url, str(name), transport=transport)).result()
        try:
            return _Seat(connection, loop).play(player)
        except BaseException:  # Ctrl-C too: the others should not wait for an empty seat
            wait([loop.start(connection.ask("leave"))], GOODBYE)
            raise


class _Seat:
    def __init__(self, connection: Connection, loop: Background) -> None:
        self._connection = connection
        self._loop = loop
        self._news: SimpleQueue[Message | Future[None]] = SimpleQueue()
        self._update: Message | None = None
        connection.on_message.append(self._hear)
        loop.start(connection.run()).add_done_callback(self._news.put)

    def play(self, player: Player) -> Result:
        moved_at, has_reacted = None, False
        while True:
            self._catch_up(0 if has_reacted else SECOND_LOOK)
            if (update := self._update) is None:
                continue
            if result := result_in(update):
                return result
            can_move = update["view"]["legal"] and update["seq"] != moved_at
            if can_move and not has_reacted and GAMES[update["view"]["game"]].real_time:
                time.sleep(player.reaction)
                has_reacted = True  # the bot chooses from the table as it is after the pause
                continue
            has_reacted = False
            if can_move and self._move(player, update):
                moved_at = update["seq"]

    def _hear(self, message: Message) -> None:
        if message.get("type") in ("table", "view", "accepted"):
            self._news.put(message)

    def _catch_up(self, patience: float) -> None:
        """Wait a little for news, then skip to the latest view, but never past a result."""
        with suppress(Empty):
            news = self._news.get(timeout=patience)
            while True:
                if isinstance(news, Future):
                    raise news.exception() or TableError("client.refusal.closed")
                if news["type"] == "view":
                    self._update = news
                    if news["result"]:
                        return
                elif news["type"] == "table" and news["seat"] is None:
                    raise TableError("client.refusal.seat_lost")
                # The view that shows a move follows its answer. Any before that is out of date.
                news = self._news.get(block=news["type"] == "accepted", timeout=SECOND_LOOK)

    def _move(self, player: Player, update: Message) -> bool:
        """Ask the bot, and say whether a move was made."""
        view = view_in(update)
        move = player.choose(view)
        if move is None and GAMES[view.game].real_time:
            return False
        text = str(move)[: LONGEST_MOVE_TEXT + 1]
        answer = self._loop.start(self._connection.play(text, update["seq"])).result()
        if answer["type"] == "accepted":
            return True
        if text not in update["view"]["legal"] and self._is_own_fault(answer, update):
            message = printable(answer["message"])
            raise IllegalMove("client.refusal.bot_move_refused", move=quoted(text), message=message)
        return False

    def _is_own_fault(self, refusal: Message, update: Message) -> bool:
        """A move may be spelt otherwise than in `legal`, and be refused only for coming late."""
        latest = self._connection.update
        by_the_rules = refusal["phrase"]["key"].startswith(("core.", f"{update['view']['game']}."))
        return by_the_rules and latest is not None and latest["seq"] == update["seq"]
