"""What a game must provide. Everything outside `games/` knows a game only through this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from cardnight.core.cards import Cards
from cardnight.core.options import Option, options_of
from cardnight.core.phrases import Phrase
from cardnight.core.setups import Setup
from cardnight.core.shuffler import Shuffler


class Move(Struct, frozen=True):
    """`str(move)` is its notation."""


class Event(Struct, frozen=True, tag_field="kind"):
    """Something that the whole table saw happen, so it never names a hidden card."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Result(Struct, frozen=True):
    winners: tuple[int, ...]  # empty for a draw
    reason: str  # a stable code, worded by the phrase `GAME.reason.CODE`

    def score(self, seat: int) -> int:
        """What this deal adds to a seat's running score."""
        return int(seat in self.winners)


class State(Struct, frozen=True, kw_only=True):
    """A whole position, hidden cards included. It never leaves the library or the server."""

    rules: Struct
    shuffler: Shuffler
    hands: tuple[Cards, ...]
    events: tuple[Event, ...]  # of the move that led here, or of the opening
    result: Result | None = None


class View(Struct, frozen=True, kw_only=True):
    """All that one seat may know. A spectator has no seat, hand or legal moves."""

    game: str
    seat: int | None
    rules: Struct
    hand: Cards
    legal: tuple[Move, ...]
    events: tuple[Event, ...]

    @property
    def cue(self) -> object:
        """What a player watches in a real-time game. A change in it calls for a fresh look."""
        return self.events


StateT = TypeVar("StateT", bound=State)
MoveT = TypeVar("MoveT", bound=Move)
ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True, kw_only=True)
class GameKind(Generic[StateT, MoveT, ViewT]):
    """One game's entry in the registry.

    The functions are pure. Callers pass a player count from `player_counts` and a seat that
    exists, and ask for neither moves nor `to_act` once the state has a result.
    """

    name: str
    aliases: tuple[str, ...] = ()
    player_counts: tuple[int, ...]
    default_players: int
    real_time: bool = False  # everyone plays at once
    misfits: frozenset[str] = frozenset()  # then, the refusals of a play that is late or blind
    winner_may_lead: bool = False  # the next deal, through a setup of `first` alone
    rules_type: type[Struct]
    move_type: type[MoveT]
    view_type: type[ViewT]
    result_type: type[Result] = Result
    setup_keys: tuple[str, ...]

    deal: Callable[[int, Any, Shuffler, Setup | None], StateT]  # players, rules, ...
    to_act: Callable[[StateT], tuple[int, ...]]
    legal_moves: Callable[[StateT, int], tuple[MoveT, ...]]
    apply: Callable[[StateT, int, MoveT], StateT]  # or raises IllegalMove
    view: Callable[[StateT, int | None], ViewT]
    read_move: Callable[[str], MoveT]  # or raises UnreadableMove
    name_move: Callable[[MoveT], Phrase] | None = None  # "Pair of 9s", for a legal move

    # By bot level. Each gets a view with a legal move, and only a real-time game's may wait.
    tactics: Mapping[str, Callable[[ViewT, Random], MoveT | None]]
    # What a client needs to draw the game and never changes, such as a board.
    static_data: Mapping[str, object] = field(default_factory=dict)

    @property
    def options(self) -> tuple[Option, ...]:
        return options_of(self.rules_type)

    def module(self, name: str) -> Any:
        """One of the game's modules that are slow to load: `simulation`, `search`, `encoding`."""
        return import_module(f"cardnight.games.{self.name}.{name}")


AnyKind = GameKind[Any, Any, Any]
