"""`Game`: a position, with the moves that led to it."""

import operator
from collections.abc import Mapping
from typing import Any, Generic, Self

from msgspec import Struct

from cardnight.core.cards import Cards
from cardnight.core.contract import AnyKind, Event, GameKind, Move, Result, State, ViewT
from cardnight.core.errors import BadArgument, IllegalMove, UnreadableMove
from cardnight.core.options import native, read_rules
from cardnight.core.phrases import one_of, quoted
from cardnight.core.pictures import Picture
from cardnight.core.setups import Setup
from cardnight.core.shuffler import Shuffler

LONGEST_MOVE_TEXT = 200


class _Step(Struct, frozen=True):
    before: State
    seat: int
    move: Move


class Game(Generic[ViewT]):
    """One deal, from the shuffle to its result. `new_game` makes one."""

    _sampled = False  # it began at a guessed position, to which no shuffle or setup leads

    def __init__(
        self,
        kind: GameKind[Any, Any, ViewT],
        shuffler: Shuffler,
        players: int | None,
        rules: Mapping[str, object],
        setup: Mapping[str, object] | None,
    ) -> None:
        position = None if setup is None else Setup(setup, kind.setup_keys)
        self.players = _player_count(kind, players, position)
        self._kind = kind
        self._state: State = kind.deal(
            self.players, read_rules(kind.rules_type, rules), shuffler, position
        )
        self._setup = None if setup is None else _snapshot(setup)
        self._steps: list[_Step] = []

    @property
    def name(self) -> str:
        return self._kind.name

    @property
    def result(self) -> Result | None:
        return self._state.result

    @property
    def events(self) -> tuple[Event, ...]:
        """What everyone saw of the last move or, before any move, of the opening."""
        return self._state.events

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that have a legal move, in order."""
        return () if self._state.result else self._kind.to_act(self._state)

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Each move so far, with the seat that made it."""
        return [(step.seat, step.move) for step in self._steps]

    @property
    def last_move(self) -> Move:
        """Raises `IndexError` before the first move, as `history[-1]` does."""
        return self._steps[-1].move

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        seat = self._seat(seat)
        return () if self._state.result else self._kind.legal_moves(self._state, seat)

    def view(self, seat: int | None) -> ViewT:
        """All that `seat` may know; for `None`, all that a spectator may."""
        return self._kind.view(self._state, None if seat is None else self._seat(seat))

    def play(self, seat: int, move: Move | str) -> None:
        """Make a move, or raise `MoveError` and change nothing."""
        seat = self._seat(seat)
        read: Move = move if isinstance(move, self._kind.move_type) else self._read(move)
        before = self._state
        if before.result:
            raise IllegalMove("core.refusal.game_over")
        self._state = self._kind.apply(before, seat, read)
        self._steps.append(_Step(before, seat, read))

    def undo(self) -> None:
        """Take back the last move."""
        if not self._steps:
            raise IllegalMove("core.refusal.nothing_to_undo")
        self._state = self._steps.pop().before

    def copy(self) -> Self:
        """An independent game at the same position, with the same cards to come."""
        return self.__copy__()

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _steps=self._steps.copy())
        return twin

    def _read(self, text: object) -> Any:
        if not isinstance(text, str):
            raise UnreadableMove("core.refusal.not_a_move", given=quoted(text))
        if len(text) > LONGEST_MOVE_TEXT:
            raise UnreadableMove("core.refusal.move_too_long", limit=LONGEST_MOVE_TEXT)
        return self._kind.read_move(text)

    def _seat(self, given: object) -> int:
        seat = given if type(given) is int else whole_number(given)
        if seat is None or not 0 <= seat < self.players:
            raise IllegalMove(
                "core.refusal.no_such_seat", given=quoted(given), last=self.players - 1
            )
        return seat

    def __repr__(self) -> str:
        return f"<Game {self.name}: {self.players} players, {len(self._steps)} moves>"

    def __str__(self) -> str:
        return self._picture().as_text()

    def _repr_svg_(self) -> str:
        return self._picture().as_svg()

    def _picture(self) -> Picture:
        return Picture(self.view(None), self._state.hands, self.result)


def source_of(game: Game[Any]) -> tuple[Shuffler, Mapping[str, object] | None]:
    """The shuffler and the setup that `game` was dealt from. They give every card away."""
    if game._sampled:
        raise BadArgument("core.refusal.sample_has_no_record")
    return game._state.shuffler, game._setup


def game_at(kind: GameKind[Any, Any, ViewT], sample: State) -> Game[ViewT]:
    game: Game[ViewT] = object.__new__(Game)
    game.players, game._kind, game._state = len(sample.hands), kind, sample
    game._setup, game._steps, game._sampled = None, [], True
    return game


def state_of(game: Game[Any]) -> State:
    return game._state


def hands_of(game: Game[Any]) -> tuple[Cards, ...]:
    return game._state.hands


def sides_of(game: Game[Any]) -> tuple[int, ...]:
    """Each seat's side, from 0: its team, or else itself."""
    teams = list(getattr(game.view(None), "teams", range(game.players)))
    distinct = list(dict.fromkeys(teams))
    return tuple(map(distinct.index, teams))


def _snapshot(given: Any) -> Any:
    """A copy in plain containers, since the caller may go on to change the setup."""
    if isinstance(given, Mapping):
        return {key: _snapshot(value) for key, value in given.items()}
    return list(given) if isinstance(given, list) else native(given)


def whole_number(given: Any) -> int | None:
    """`given` as an int, if it is one of any library's integers."""
    try:
        return None if isinstance(given, bool) else operator.index(given)
    except TypeError:
        return None


def _player_count(kind: AnyKind, given: int | None, setup: Setup | None) -> int:
    hands = setup.players if setup else None
    if given is None:
        given = kind.default_players if hands is None else hands
    players = whole_number(given)
    if players is None or players not in kind.player_counts:
        raise BadArgument(
            "core.refusal.bad_player_count",
            game=kind.name.title(),
            given=quoted(given),
            allowed=one_of(kind.player_counts),
        )
    if hands is not None and hands != players:
        raise BadArgument(
            "core.refusal.wrong_pile_count", key="hands", given=hands, players=players
        )
    return players
