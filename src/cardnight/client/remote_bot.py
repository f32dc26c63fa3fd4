"""A bot at a live table. It thinks on the caller's thread; another keeps the connection."""

import asyncio
import math
import secrets
import time
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from numbers import Real
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from cardnight.bots.bot import Bot, load_bot
from cardnight.client.connection import Connection
from cardnight.client.errors import TableError, excerpt
from cardnight.client.messages import Message, result_in, view_in
from cardnight.client.transport import Transport
from cardnight.core.contract import Result
from cardnight.core.errors import BadArgument, IllegalMove
from cardnight.core.game import LONGEST_MOVE_TEXT
from cardnight.core.phrases import quoted
from cardnight.games import GAMES
from cardnight.protocol.limits import NAME_CHARACTERS

SECOND_LOOK = 0.5  # seconds until a bot that waited, or was refused, is asked again
GOODBYE = 2.0  # seconds to wait for the answer to `leave`

T = TypeVar("T")


def seat_bot(url: str, bot: Any, name: str | None = None) -> Result:
    """Take a free seat at the table that the invite link names, and play one deal to its result.

    `bot` is a function of a view, an object with `choose(view)`, or a class or function that makes
    one. If it raises or moves illegally, it gives up its seat and the error reaches the caller.
    """
    return play_at(url, bot, name)


def play_at(url: str, bot: Any, name: str | None, transport: Transport | None = None) -> Result:
    made, reaction = _bot_and_reaction(bot)
    if name is None:
        name = getattr(bot, "__name__", type(bot).__name__)[:NAME_CHARACTERS]
    with background() as loop:
        connection = loop.start(Connection.join(url, str(name), transport=transport)).result()
        try:
            return _Seat(connection, loop).play(made, reaction)
        except BaseException:  # Ctrl-C too: the others should not wait for an empty seat
            wait([loop.start(connection.ask("leave"))], GOODBYE)
            raise


def _bot_and_reaction(given: object) -> tuple[Bot, float]:
    factory = load_bot(given)
    bot = factory and factory(secrets.randbits(32))
    if bot is None or not callable(getattr(bot, "choose", None)):
        raise BadArgument("client.refusal.not_a_bot", given=quoted(given))
    reaction = getattr(bot, "reaction", 0)
    if not (isinstance(reaction, Real) and 0 <= float(reaction) < math.inf):
        raise BadArgument("client.refusal.bad_reaction", given=quoted(reaction))
    return bot, float(reaction)


class Background:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)


@contextmanager
def background() -> Iterator[Background]:
    """An event loop that runs beside the caller. Leaving the block cancels its tasks."""
    started: Future[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = Future()

    async def serve() -> None:
        stop = asyncio.Event()
        started.set_result((asyncio.get_running_loop(), stop))
        await stop.wait()

    thread = Thread(target=asyncio.run, args=[serve()], name="cardnight client", daemon=True)
    thread.start()
    loop, stop = started.result()
    try:
        yield Background(loop)
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()


class _Seat:
    def __init__(self, connection: Connection, loop: Background) -> None:
        self._connection = connection
        self._loop = loop
        self._inbox: SimpleQueue[Message | Future[None]] = SimpleQueue()
        self._update: Message | None = None
        connection.on_message.append(self._receive)
        loop.start(connection.run()).add_done_callback(self._inbox.put)

    def play(self, bot: Bot, reaction: float) -> Result:
        moved_at, has_reacted = None, False
        while True:
            self._catch_up(0 if has_reacted else SECOND_LOOK)
            if (update := self._update) is None:
                continue
            if result := result_in(update):
                return result
            can_move = update["view"]["legal"] and update["seq"] != moved_at
            if can_move and not has_reacted and GAMES[update["view"]["game"]].real_time:
                time.sleep(reaction)
                has_reacted = True  # the bot chooses from the table as it is after the pause
                continue
            has_reacted = False
            if can_move and self._move(bot, update):
                moved_at = update["seq"]

    def _receive(self, message: Message) -> None:
        if message.get("type") in ("table", "view", "accepted"):
            self._inbox.put(message)

    def _catch_up(self, patience: float) -> None:
        """Wait a little for a message, then skip to the latest view, but never past a result."""
        with suppress(Empty):
            message = self._inbox.get(timeout=patience)
            while True:
                if isinstance(message, Future):
                    raise message.exception() or TableError("client.refusal.closed")
                if message["type"] == "view":
                    self._update = message
                    if message["result"]:
                        return
                elif message["type"] == "table" and message["seat"] is None:
                    raise TableError("client.refusal.seat_lost")
                # The view that shows a move follows its answer. Any before that is out of date.
                message = self._inbox.get(block=message["type"] == "accepted", timeout=SECOND_LOOK)

    def _move(self, bot: Bot, update: Message) -> bool:
        """Ask the bot, and say whether a move was made."""
        view = view_in(update)
        move = bot.choose(view)
        if move is None and GAMES[view.game].real_time:
            return False
        text = str(move)[: LONGEST_MOVE_TEXT + 1]
        answer = self._loop.start(self._connection.play(text, update["seq"])).result()
        if answer["type"] == "accepted":
            return True
        if text not in update["view"]["legal"] and self._is_own_fault(answer, update):
            message = excerpt(answer["message"])
            raise IllegalMove("client.refusal.bot_move_refused", move=quoted(text), message=message)
        return False

    def _is_own_fault(self, refusal: Message, update: Message) -> bool:
        """A move may be spelt otherwise than in `legal`, and be refused only for coming late."""
        latest = self._connection.update
        by_the_rules = refusal["phrase"]["key"].startswith(("core.", f"{update['view']['game']}."))
        return by_the_rules and latest is not None and latest["seq"] == update["seq"]
