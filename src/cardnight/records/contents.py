"""What a record holds."""

import datetime
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from cardnight.core.cards import Cards
from cardnight.core.contract import Result
from cardnight.core.proof import Proof
from cardnight.core.reading import folded, read_cards, tidy

NEWEST_FORMAT = 2
OPTIONS_SINCE_FORMAT_2 = frozenset({"scoring", "penalty", "bomb_after_pass"})
RESULT_KEYS = ("winners", "reason", "places", "points")  # as far as a game's result has them

Moves = tuple[tuple[int, str], ...]  # the seat, and the move in notation


class Race(Struct, frozen=True):
    move: int  # the index of the winning move
    loser: int
    margin: int  # milliseconds


@dataclass(frozen=True, kw_only=True)
class Contents:
    game: str
    players: tuple[str, ...]
    moves: Moves
    rules: dict[str, Any] = field(default_factory=dict)
    setup: dict[str, Any] | None = None
    seed: int | None = None
    shuffles: dict[str, Cards] = field(default_factory=dict)  # by label
    times: tuple[int, ...] = ()  # milliseconds of play at each move
    races: tuple[Race, ...] = ()
    proof: Proof | None = None
    checksum: str | None = None  # of the moves, which the proof does not cover
    date: datetime.date | None = None  # a table gives the time of day too
    table: str | None = None  # its code
    match: bool = False  # the deal counted towards one
    result: dict[str, Any] | None = None  # as stated, which the moves may not bear out
    # Where each key and move stood in the file, for messages. A move goes by its index.
    lines: dict[str | int, int] = field(default_factory=dict, compare=False, repr=False)

    @property
    def from_setup(self) -> bool:
        """Whether somebody chose the hands. A setup that only says who leads is dealt as usual."""
        return "hands" in (self.setup or ())

    @property
    def format(self) -> int:
        """The oldest that holds it, since a reader refuses keys and options that it lacks."""
        keys = self.date or self.table or self.match or self.result
        return 2 if keys or OPTIONS_SINCE_FORMAT_2 & set(self.rules) else 1


def stated_rules(rules: Struct) -> dict[str, Any]:
    """Every option, but those that would cost a record format 1 while they change nothing."""
    given, defaults = asdict(rules), asdict(type(rules)())
    if any(given.get(name) != defaults.get(name) for name in OPTIONS_SINCE_FORMAT_2):
        return given
    return {name: value for name, value in given.items() if name not in OPTIONS_SINCE_FORMAT_2}


def stated_result(result: Result) -> dict[str, Any]:
    return {key: value for key, value in asdict(result).items() if key in RESULT_KEYS}


def checksum_of(moves: Iterable[tuple[int, str]]) -> str:
    text = "".join(f"{seat}: {move}\n" for seat, move in moves)
    return hashlib.sha256(text.encode()).hexdigest()


def clean_setup(setup: Mapping[str, object]) -> dict[str, Any]:
    """`setup` must be one that its game has accepted."""
    return {key: _clean(value) for key, value in setup.items() if value is not None}


def _clean(value: object) -> object:
    match value:
        case str():
            return " ".join(read_cards(value))
        case list() | tuple():
            return [_clean(pile) for pile in value]
        case Mapping():
            spaces: dict[str, list[str]] = {}
            for colour, text in value.items():
                spaces.setdefault(folded(colour), []).extend(tidy(text).lower().split())
            return {colour: " ".join(names) for colour, names in spaces.items()}
    return value
