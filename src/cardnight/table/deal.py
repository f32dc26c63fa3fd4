"""One deal at a table: what it was dealt from, and the moves made since."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.contract import AnyKind, Event, Move
from cardnight.core.game import Game
from cardnight.core.proof import Proof, commitment_to, deal_key
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import GAMES
from cardnight.records.record import Race


class Terms(Struct, frozen=True):
    """What is played."""

    game: str
    players: int
    rules: dict[str, Any]
    setup: dict[str, Any] | None

    @property
    def kind(self) -> AnyKind:
        return GAMES[self.game]

    def dealt(self, key: bytes) -> Game[Any]:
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
    moves: tuple[Made, ...]
    game: Game[Any]  # never played on: `after` plays on a copy
    races: tuple[Race, ...] = ()

    @classmethod
    def replayed(
        cls, origin: Origin, moves: tuple[Made, ...] = (), races: tuple[Race, ...] = ()
    ) -> Self:
        game = origin.terms.dealt(deal_key(origin.secret, origin.contributions))
        for made in moves:
            game.play(made.seat, made.move)
        return cls(origin, moves, game, races)

    @property
    def seq(self) -> int:
        return self.origin.first_seq + len(self.moves)

    @property
    def commitment(self) -> str:
        return commitment_to(self.origin.secret)

    def trial(self, seat: int, move: Move | str) -> tuple[Game[Any], Move]:
        """The game after `move`, and the move as it was understood. Raises `MoveError`."""
        game = self.game.copy()
        game.play(seat, move)
        return game, game.history[-1][1]

    def after(self, seat: int, move: Move | str, id: str | None = None, at: int = 0) -> Self:
        game, made = self.trial(seat, move)
        return replace(self, moves=(*self.moves, Made(seat, str(made), id, at)), game=game)

    def events(self) -> list[tuple[Event, ...]]:
        """What everyone saw of the opening, and then of each move."""
        game = self.game.copy()
        backwards = [game.events]
        for _ in self.moves:
            game.undo()
            backwards.append(game.events)
        return backwards[::-1]
