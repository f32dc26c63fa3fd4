"""One deal at a table: what it was dealt from, the moves made since, and what its end reveals."""

import dataclasses
import re
from datetime import datetime
from functools import cached_property
from typing import Any, Self

from msgspec import Struct, field
from msgspec.structs import replace

from cardnight.core.contract import Event, Move
from cardnight.core.game import Game
from cardnight.core.proof import Proof, commitment_to, deal_key
from cardnight.core.reading import CARD_PATTERN
from cardnight.protocol.from_server import Ending
from cardnight.records.contents import stated_result
from cardnight.records.record import Race, Record, record_of
from cardnight.table.config import GameConfig
from cardnight.table.match import Identity

TAKE_BACK = "take back"  # in the log, in place of a move

_CARD = re.compile(CARD_PATTERN)


class Origin(Struct, frozen=True, kw_only=True, dict=True):
    """All that a deal follows from."""

    number: int  # from 1
    first_seq: int  # the table's moves before it
    config: GameConfig = field(name="terms")
    secret: bytes
    contributions: tuple[str, ...]  # by seat
    names: tuple[str, ...]  # for its record
    date: datetime | None = None  # likewise; deals stored by 0.1.0 have none
    in_match: bool = False  # likewise
    lineup: tuple[Identity, ...] = ()  # who was dealt in; 0.1.0 stored only their names

    @property
    def proof(self) -> Proof:
        return Proof.of(self.secret, self.contributions)

    @cached_property
    def commitment(self) -> str:
        return commitment_to(self.secret)


class LoggedMove(Struct, frozen=True, gc=False):
    seat: int
    move: str
    id: str | None  # of the message that asked for it, as JSON
    at: int  # milliseconds of play since the deal opened


class Deal(Struct, frozen=True, dict=True):
    origin: Origin
    log: tuple[LoggedMove, ...]  # it only grows, even when a move is taken back
    moves: tuple[LoggedMove, ...]  # those that stand
    game: Game[Any]  # never played on: `after` plays on a copy
    races: tuple[Race, ...] = ()

    @classmethod
    def replay(
        cls, origin: Origin, log: tuple[LoggedMove, ...] = (), races: tuple[Race, ...] = ()
    ) -> Self:
        game = origin.config.new_game(deal_key(origin.secret, origin.contributions))
        moves: list[LoggedMove] = []
        for logged in log:
            if logged.move == TAKE_BACK:
                _take_back(game, moves, logged.seat)
            else:
                game.play(logged.seat, logged.move)
                moves.append(logged)
        return cls(origin, log, tuple(moves), game, races)

    @property
    def seq(self) -> int:
        return self.origin.first_seq + len(self.log)

    def try_move(self, seat: int, move: Move | str) -> Game[Any]:
        """The game after `move`. Raises `MoveError`."""
        game = self.game.copy()
        game.play(seat, move)
        return game

    def after(self, seat: int, move: Move | str, id: str | None = None, at: int = 0) -> Self:
        game = self.try_move(seat, move)
        logged = LoggedMove(seat, str(game.last_move), id, at)
        return replace(self, log=(*self.log, logged), moves=(*self.moves, logged), game=game)

    def after_take_back(self, seat: int) -> Self:
        game, moves = self.game.copy(), list(self.moves)
        _take_back(game, moves, seat)
        logged = LoggedMove(seat, TAKE_BACK, None, self.log[-1].at)
        return replace(self, log=(*self.log, logged), moves=tuple(moves), game=game)

    def events(self) -> list[tuple[Event, ...]]:
        """What everyone saw of the opening, and then of each move."""
        game = self.game.copy()
        backwards = [game.events]
        for _ in self.moves:
            game.undo()
            backwards.append(game.events)
        return backwards[::-1]

    @cached_property
    def ending(self) -> Ending:
        """It holds the deal's secret, so it is for a finished deal only."""
        seats, moves = range(self.game.players), self.moves
        first_moves = {each.seat: self.seq - back for back, each in enumerate(self.log[::-1], 1)}
        winners = [moves[index].seat for index in {race.move for race in self.races}]
        return Ending(
            proof=self.origin.proof,
            first_moves=tuple(map(first_moves.get, seats)),
            milliseconds=moves[-1].at if moves else 0,
            cards_played=tuple(
                sum(len(_CARD.findall(each.move)) for each in moves if each.seat == seat)
                for seat in seats
            ),
            races_won=tuple(map(winners.count, seats)),
        )

    def record(self, code: str | None = None) -> Record:
        """`code` is the table's. An undated deal keeps the format 1 record that it always had."""
        record, origin, result = self._bare_record(), self.origin, self.game.result
        if origin.date is None:
            return record
        stated = stated_result(result) if result else None
        return dataclasses.replace(
            record, date=origin.date, table=code, match=origin.in_match, result=stated
        )

    def file_name(self, code: str) -> str:
        return f"{self.game.name}-{code}-{self.origin.number}.toml"

    def _bare_record(self) -> Record:
        origin, times = self.origin, tuple(each.at for each in self.moves)
        if origin.config.prelude:  # its cards and its first moves are not this table's
            return record_of(self.game, origin.names)
        return record_of(self.game, origin.names, times=times, races=self.races, proof=origin.proof)


def _take_back(game: Game[Any], moves: list[LoggedMove], seat: int) -> None:
    """The seat's last move, and all that followed it."""
    while True:
        game.undo()
        if moves.pop().seat == seat:
            return
