"""What a search finds, and what a game's compiled modules provide."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

from cardnight.core.contract import Move


class Estimate(Struct, frozen=True):
    move: Move
    chance: float  # that the seat's side wins; a draw counts as an equal share
    value: float  # what is played for, from 0 to 1: the chance, or else the place or the points
    noise: float  # the standard error of the gap between this value and the best move's
    samples: int


class Search(Protocol):
    """The module `search` of a turn game."""

    def estimate(
        self, view: Any, seed: int, effort: float, keep: Move | None = None, points: bool = False
    ) -> tuple[Estimate, ...]:
        """The moves worth a look, best first. `keep` is searched as deeply as the best.

        With `points`, the deal is one of a match, and counts for its score.
        """


class Simulation(Protocol):
    """The module `simulation` of a game."""

    def play_games(
        self, players: int, rules: Any, seed: int, first: int, count: int
    ) -> tuple[int, Sequence[int]]:
        """The moves made in `count` random games, numbered from `first`, and each seat's wins."""
