"""What a game must provide. Everything outside `games/` knows a game only through this."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from msgspec import Struct, json, structs

from cardnight.core.cards import Cards
from cardnight.core.narration import Narration, Outcome, Prompt, Sentence, sentence
from cardnight.core.options import Option, Presets, options_of, presets_of
from cardnight.core.phrases import Detail, Phrase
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

    def merit(self, seat: int) -> tuple[int, ...]:
        """The greater for a seat that did better."""
        return (seat in self.winners,)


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

    def to_json(self) -> str:
        """What a table's socket sends as `view`."""
        return json.encode(in_notation(self), enc_hook=str).decode()

    def __hash__(self) -> int:
        fields = structs.astuple(self)
        return hash(tuple([frozenset(f.items()) if isinstance(f, dict) else f for f in fields]))

    def __str__(self) -> str:
        from cardnight.core.pictures import Picture  # which imports this module

        return Picture(self).as_text()

    def _repr_svg_(self) -> str:
        from cardnight.core.pictures import Picture

        return Picture(self).as_svg()


def in_notation(view: View) -> View:
    """`view` as it travels, with its legal moves as text."""
    return structs.replace(view, legal=list(map(str, view.legal)))


class Estimate(Struct, frozen=True):
    move: Move
    chance: float  # that the seat's side wins; a draw counts as an equal share
    value: float  # what is played for, from 0 to 1: the chance, or else the place or the points
    noise: float  # the standard error of the gap between this value and the best move's
    samples: int
    points: float | None = None  # the seat's expected points for the deal, if it plays for them
    points_noise: float = 0.0  # as `noise`, in points
    certain: bool = False  # proved to win, however the unseen cards lie


class Search(Protocol):
    """The module `search` of a turn game."""

    def estimate(
        self, view: Any, seed: int, effort: float, keep: Move | None = None, points: bool = False
    ) -> tuple[Estimate, ...]:
        """The moves worth a look, best first. `keep` is searched as deeply as the best.

        With `points`, the seat plays for its score. At an `effort` of 0 the policy alone decides.
        """


class Simulation(Protocol):
    """The module `simulation` of a game."""

    def play_games(
        self, players: int, rules: Any, seed: int, first: int, count: int
    ) -> tuple[int, Sequence[int]]:
        """The moves made in `count` random games, numbered from `first`, and each seat's wins."""


class Sampling(Protocol):
    """The module `sampling` of a game."""

    def is_over(self, view: Any) -> bool: ...

    def sample(self, view: Any, random: Random, shuffler: Shuffler) -> State | None:
        """An unfinished position that could lie behind `view`, or None if there is none."""


class Rollouts(Protocol):
    """The module `rollouts` of a game."""

    def play_on(
        self, state: Any, view: Any | None, seed: int, first: int, count: int
    ) -> tuple[int, Sequence[int]]:
        """As `play_games`, from an unfinished `state`. What `view` hides is dealt anew for each."""


class Feature(NamedTuple):
    """A stretch of an observation. Its length and `most` follow from the players and the rules."""

    values: Sequence[int]
    most: int = 1


class Encoding(Protocol):
    """The module `encoding` of a game: its views and moves as numbers."""

    def action_count(self, view: Any) -> int: ...

    def action_of(self, view: Any, move: Any) -> int:
        """A different number for each legal move. In a real-time game none is 0, which waits."""

    def features(self, view: Any) -> dict[str, Feature]: ...

    def rewards(self, result: Any, players: int) -> Sequence[int]: ...

    def picture(self, view: Any) -> list[Detail]:
        """The lines that show what lies on the table."""


class Actions(Protocol):
    """The module `actions` of a game: numbers that mean the same move in every position."""

    def action_count(self, view: Any) -> int: ...

    def legal_actions(self, view: Any) -> Mapping[int, Move | None]:
        """With the move that each makes. `None` is a wait."""


class Batching(Protocol):
    """The module `batch` of a game, in which a game is a row of integers."""

    DICE: int  # where a row keeps its random state

    def blank_game(self, players: int, rules: Any) -> Any: ...

    def advance(self, *arrays: Any) -> None:
        """Make each game's action, deal again if it ends, and observe. See `stepping.ADVANCE`."""

    def move_of(self, game: Any, action: int) -> Move | None:
        """For a legal action."""


class Drawing(Protocol):
    """The module `drawing` of a game."""

    def player_count(self, view: Any) -> int: ...

    def is_over(self, view: Any) -> bool: ...

    def plain_lines(self, view: Any, names: Sequence[str]) -> list[str]:
        """The table and the seat's hand, for `print` and for a terminal with no full screen."""

    def draw(self, scene: Any) -> tuple[str, float]:
        """A `Scene` as SVG elements, `scene.WIDTH` across, and their height."""


class Reasons(Protocol):
    """The module `reasons` of a game."""

    def gist(self, view: Any, move: Any) -> Hashable:
        """The same for moves that a player thinks of as one, such as a 5 of either suit."""

    def why_forced(self, view: Any, move: Any) -> Phrase:
        """For the only legal move."""

    def contrasts(self, view: Any, move: Any, other: Any) -> Iterator[Phrase]:
        """What speaks for one legal move and not for the other, the weightiest first."""


class Judge(Protocol):
    """The module `judge` of a game whose plays can be settled away from a table."""

    def judge(self, pile: Cards, cards: Cards, rules: Any, passed: bool) -> tuple[bool, Phrase]:
        """Whether `cards` may go on `pile`, and why."""


StateT = TypeVar("StateT", bound=State)
MoveT = TypeVar("MoveT", bound=Move)
ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True)
class Narrator(Generic[ViewT]):
    """The one source of what a game says, in a browser and in a terminal."""

    describe: Callable[[Event], Sentence | None]  # None leaves the event unsaid
    prompt: Callable[[ViewT], Prompt]  # until there is a result
    outcome: Callable[[ViewT, Any], Outcome]  # of the last view, and the game's own result

    def news(self, events: tuple[Event, ...]) -> tuple[Sentence, ...]:
        return tuple(filter(None, map(self.describe, events)))

    def narrate(self, view: ViewT, result: Result | None) -> Narration:
        news = self.news(view.events)
        if result is None:
            return Narration(news, self.prompt(view), None)
        over = Prompt(sentence(f"{view.game}.screen.prompt.over"))
        return Narration(news, over, self.outcome(view, result))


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
    winner_leads: Callable[[Any], bool] = lambda rules: False  # whether that is their custom
    # The scores that make a match of a fair length, given the rules and the number of players.
    targets: Callable[[Any, int], tuple[int, ...]] = lambda rules, players: (3, 5, 10, 20)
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
    narrator: Narrator[ViewT]

    # By bot level. Each gets a view with a legal move, and only a real-time game's may wait.
    tactics: Mapping[str, Callable[[ViewT, Random], MoveT | None]]
    # Given the rules: whether a bot plays for points, unless it is told what to play for.
    plays_for_points: Callable[[Any], bool] = lambda _: False
    # What a client needs to draw the game and never changes, such as a board.
    static_data: Mapping[str, object] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled game carries only its kind's name, not the functions."""
        return resolve_name, (f"cardnight.games.{self.name}:KIND",)

    @property
    def options(self) -> tuple[Option, ...]:
        return options_of(self.rules_type)

    @property
    def presets(self) -> Presets:
        return presets_of(self.rules_type)

    @property
    def event_types(self) -> tuple[type[Event], ...]:
        home = self._module("events")
        return tuple(each for each in Event.__subclasses__() if each.__module__ == home)

    @property
    def has_judge(self) -> bool:
        return find_spec(self._module("judge")) is not None

    # These load on first use: a search or a simulation brings Numba, and may have to compile.

    def load_search(self) -> Search:
        return cast(Search, import_module(self._module("search")))

    def load_simulation(self) -> Simulation:
        return cast(Simulation, import_module(self._module("simulation")))

    def load_sampling(self) -> Sampling:
        return cast(Sampling, import_module(self._module("sampling")))

    def load_rollouts(self) -> Rollouts:
        return cast(Rollouts, import_module(self._module("rollouts")))

    def load_encoding(self) -> Encoding:
        return cast(Encoding, import_module(self._module("encoding")))

    def load_actions(self) -> Actions:
        return cast(Actions, import_module(self._module("actions")))

    def load_batch(self) -> Batching:
        return cast(Batching, import_module(self._module("batch")))

    def load_drawing(self) -> Drawing:
        return cast(Drawing, import_module(self._module("drawing")))

    def load_reasons(self) -> Reasons:
        return cast(Reasons, import_module(self._module("reasons")))

    def load_judge(self) -> Judge:
        return cast(Judge, import_module(self._module("judge")))

    def _module(self, name: str) -> str:
        return f"cardnight.games.{self.name}.{name}"


AnyKind = GameKind[Any, Any, Any]
