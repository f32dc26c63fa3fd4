"""One deal at a table: what it was dealt from, and the moves made since."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.contract import AnyKind, Event, Move
from cardnight.core.game import Game
from cardnight.core.proof import Proof, commitment_to, deal_key
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import GAMES
from cardnight.records.record import Race, Record

TAKE_BACK = "take back"  # in the log, in place of a move


class Terms(Struct, frozen=True):
    """What is played."""

    game: str
    players: int
    rules: dict[str, Any]
    setup: dict[str, Any] | None
    prelude: str | None = None  # a record, from whose last position play goes on

    @property
    def kind(self) -> AnyKind:
        return GAMES[self.game]

    @property
    def is_arranged(self) -> bool:
        return self.setup is not None or self.prelude is not None

    def dealt(self, key: bytes) -> Game[Any]:
        if self.prelude:
            return Record.parse(self.prelude).replay()
        return Game(self.kind, KeyedShuffler(key), self.players, self.rules, self.setup)


class Origin(Struct, frozen=True, kw_only=True):
    """All that a deal follows from."""

    number: int  # from 1
    first_seq: int  # the table's moves before it
    terms: Terms
    secret: bytes
    contributions: tuple[str, ...]  # by seat
    names: tuple[str, ...]  # for its record

    @property
    def proof(self) -> Proof:
        return Proof.of(self.secret, self.contributions)


class Made(Struct, frozen=True):
    """A move that was made."""

    seat: int
    move: str
    id: str | None  # of the message that asked for it, as JSON
    at: int  # milliseconds of play since the deal opened


class Deal(Struct, frozen=True):
    origin: Origin
    log: tuple[Made, ...]  # it only grows, even when a move is taken back
    moves: tuple[Made, ...]  # those that stand
    game: Game[Any]  # never played on: `after` plays on a copy
    races: tuple[Race, ...] = ()

    @classmethod
    def replayed(
        cls, origin: Origin, log: tuple[Made, ...] = (), races: tuple[Race, ...] = ()
    ) -> Self:
        game = origin.terms.dealt(deal_key(origin.secret, origin.contributions))
        moves: list[Made] = []
        for made in log:
            if made.move == TAKE_BACK:
                _take_back(game, moves, made.seat)
            else:
                game.play(made.seat, made.move)
                moves.append(made)
        return cls(origin, log, tuple(moves), game, races)

    @property
    def seq(self) -> int:
        return self.origin.first_seq + len(self.log)

    @property
    def commitment(self) -> str:
        return commitment_to(self.origin.secret)

    def trial(self, seat: int, move: Move | str) -> tuple[Game[Any], Move]:
        """The game after `move`, and the move as it was understood. Raises `MoveError`."""
        game = self.game.copy()
        game.play(seat, move)
        return game, game.last_move

    def after(self, seat: int, move: Move | str, id: str | None = None, at: int = 0) -> Self:
        game, understood = self.trial(seat, move)
        made = Made(seat, str(understood), id, at)
        return replace(self, log=(*self.log, made), moves=(*self.moves, made), game=game)

    def taken_back(self, seat: int) -> Self:
        game, moves = self.game.copy(), list(self.moves)
        _take_back(game, moves, seat)
        made = Made(seat, TAKE_BACK, None, self.log[-1].at)
        return replace(self, log=(*self.log, made), moves=tuple(moves), game=game)

    def events(self) -> list[tuple[Event, ...]]:
        """What everyone saw of the opening, and then of each move."""
        game = self.game.copy()
        backwards = [game.events]
        for _ in self.moves:
            game.undo()
            backwards.append(game.events)
        return backwards[::-1]


def _take_back(game: Game[Any], moves: list[Made], seat: int) -> None:
    """The seat's last move, and all that followed it."""
    while True:
        game.undo()
        if moves.pop().seat == seat:
            return
