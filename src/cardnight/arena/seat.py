"""A bot in a seat: timed, and held to the rules."""

import math
from collections.abc import Iterator, MutableSequence
from contextlib import contextmanager
from numbers import Real
from time import perf_counter
from typing import Any

from cardnight.arena.entrants import cause_of
from cardnight.arena.outcomes import Thinking
from cardnight.bots.bot import BotFactory
from cardnight.bots.levels import BuiltInBot
from cardnight.bots.reflexes import REACTION
from cardnight.core.contract import Move, View
from cardnight.core.errors import MoveError
from cardnight.core.game import Game
from cardnight.core.phrases import Phrase, phrase, quoted
from cardnight.games import GAMES

NOBODY = -1


class Fault(Exception):
    def __init__(self, seat: int, cause: Phrase) -> None:
        self.seat, self.cause = seat, str(cause)


class Seat:
    # The game, and the seat whose bot is running. A local worker shares it with its parent,
    # which can then tell whose bot took the process down.
    trail: MutableSequence[int] = [0, NOBODY]  # noqa: RUF012

    def __init__(
        self, game: Game[Any], seat: int, factory: BotFactory, seed: int, thinking: Thinking
    ) -> None:
        self._game, self._seat, self._thinking = game, seat, thinking
        self._may_wait = GAMES[game.name].real_time
        with self._answerable():
            self._bot = factory(seed)
            level = self._bot.level if isinstance(self._bot, BuiltInBot) else "normal"
            reaction: Any = getattr(self._bot, "reaction", REACTION[level])
        if self._may_wait and not (isinstance(reaction, Real) and 0 < float(reaction) < math.inf):
            raise Fault(seat, phrase("arena.cause.bad_reaction", given=quoted(reaction)))
        self.reaction: float = reaction

    def choose(self, view: View) -> Move | None:
        with self._answerable():
            started = perf_counter()
            move = self._bot.choose(view)
            seconds = perf_counter() - started
            if len(view.legal) > 1:
                self._thinking.add(Thinking(1, seconds, seconds))
            if move is None and self._may_wait:
                return None
            return next((each for each in view.legal if each is move), None) or self._read(move)

    def _read(self, move: Any) -> Move:
        trial = self._game.copy()
        try:
            trial.play(self._seat, move)
        except MoveError as refusal:
            given = quoted(str(move) if isinstance(move, Move) else move)
            cause = phrase("arena.cause.bad_move", given=given, why=refusal.phrase)
            raise Fault(self._seat, cause) from None
        return trial.last_move

    @contextmanager
    def _answerable(self) -> Iterator[None]:
        Seat.trail[1] = self._seat
        try:
            yield
        except Fault:
            raise
        except BaseException as error:  # workers do not hear Ctrl-C, so this is the bot's doing
            raise Fault(self._seat, phrase("arena.cause.raised", error=cause_of(error))) from None
        finally:
            Seat.trail[1] = NOBODY
