"""A bot in a seat: timed, held to the rules, and replaced by a stand-in if it fails."""

import math
from numbers import Real
from random import Random
from time import perf_counter
from typing import Any

from cardnight.arena.entrants import cause_of, factory_of, level_of
from cardnight.arena.match import Match
from cardnight.arena.outcomes import Lapse, Thinking
from cardnight.arena.program import Program, ProgramEnded
from cardnight.arena.trail import Trail
from cardnight.bots.bot import Bot, BotFactory
from cardnight.bots.levels import BuiltInBot, new_bot
from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.core.contract import Move, View
from cardnight.core.errors import MoveError
from cardnight.core.game import Game
from cardnight.core.phrases import Phrase, phrase, quoted
from cardnight.games import GAMES

STAND_IN = "easy"


class Fault(Exception):
    def __init__(self, cause: Phrase) -> None:
        self.cause = cause


class Seat:
    """`load` it, `sit` it down, ask it to `choose`, and `close` it."""

    trail = Trail()  # a worker puts in its place the one that its parent watches

    def __init__(
        self, match: Match, number: int, game: Game[Any], seat: int, lapse: Lapse | None
    ) -> None:
        self.lapse = lapse
        self.taken_over_at = 0  # the length of the game when the stand-in took over
        self.thinking = Thinking()
        self._match, self._number, self._game, self._seat = match, number, game, seat
        self._may_wait = GAMES[game.name].real_time
        self._factory: BotFactory | None = None
        self._program: Program | None = None

    def load(self, bot: str) -> None:
        limits = self._match.move_time, self._match.load_time
        self._move_time, self._load_time = (math.inf, math.inf) if level_of(bot) else limits
        if self.lapse is None:
            self.trail.enter(self._number, self._seat, self._load_time)
            try:
                self._factory = factory_of(bot, self._match.effort, self._match.folder)
            finally:
                self.trail.leave()

    def sit(self, seed: int, random: Random) -> None:
        self._seed, self._starting = seed, False
        self.reflexes = Reflexes(REACTION[STAND_IN], random)
        if self._factory is None:
            self._stand_in()
            return
        self.trail.enter(self._number, self._seat, self._load_time)
        try:
            self._bot: Bot = self._factory(seed)
            if isinstance(self._bot, Program):  # it is still starting when it is first asked
                self._program, self._starting = self._bot, True
            self.reflexes.median = self._reaction()
        except BaseException as error:
            self._forfeit(error)
        finally:
            self.trail.leave()

    def choose(self, view: View) -> Move | None:
        if self.lapse is None:
            allowed = self._load_time if self._starting else self._move_time
            self.trail.enter(self._number, self._seat, allowed)
            try:
                return self._ask(view)
            except BaseException as error:  # workers do not hear Ctrl-C, so this is the bot's doing
                self._forfeit(error)
            finally:
                self.trail.leave()
        return self._substitute.choose(view)

    def close(self) -> None:
        if self._program:
            self._program.close()

    def _reaction(self) -> float:
        level = self._bot.level if isinstance(self._bot, BuiltInBot) else "normal"
        reaction: Any = getattr(self._bot, "reaction", REACTION[level])
        if self._may_wait and not (isinstance(reaction, Real) and 0 < float(reaction) < math.inf):
            raise Fault(phrase("arena.cause.bad_reaction", given=quoted(reaction)))
        return float(reaction) if self._may_wait else REACTION[level]

    def _ask(self, view: View) -> Move | None:
        started = perf_counter()
        move = self._bot.choose(view)
        seconds = perf_counter() - started
        if len(view.legal) > 1 and not self._starting:
            self.thinking.add(Thinking(1, seconds, seconds))
        self._starting = False
        if move is None and self._may_wait:
            return None
        return next((each for each in view.legal if each is move), None) or self._read(move)

    def _read(self, move: Any) -> Move:
        trial = self._game.copy()
        try:
            trial.play(self._seat, move)
        except MoveError as refusal:
            given = quoted(str(move) if isinstance(move, Move) else move)
            raise Fault(phrase("arena.cause.bad_move", given=given, why=refusal.phrase)) from None
        return trial.last_move

    def _forfeit(self, error: BaseException) -> None:
        if isinstance(error, Fault):
            cause = error.cause
        elif isinstance(error, ProgramEnded):
            cause = phrase("arena.cause.program_ended")
        else:
            cause = phrase("arena.cause.raised", error=cause_of(error))
        self.lapse, self.taken_over_at = Lapse(self._seat, str(cause)), len(self._game.history)
        self._stand_in()

    def _stand_in(self) -> None:
        self._substitute = new_bot(STAND_IN, self._seed)
        self.reflexes.median = REACTION[STAND_IN]
