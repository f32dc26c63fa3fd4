"""What a try is worth, and how it compares with par."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from cardnight.games import GAMES
from cardnight.table.deal import Deal

Measure = Literal["points", "moves", "milliseconds"]
Outcome = Literal["won", "drawn", "lost"]

_LONGEST = 10**12


class Score(Struct, frozen=True):
    points: tuple[int, ...]  # by deal
    # Of the last deal. They tell tries apart in a game that has no points of its own.
    outcome: Outcome
    length: int  # in the game's measure; 0 if that is points


class AgainstPar(Struct, frozen=True):
    marks: tuple[int, ...]  # by deal: 1 is better than par, 0 level, and -1 worse
    margin: int | None  # in the game's measure, and more is better. A length needs two wins.


def measure_of(game: str) -> Measure:
    kind = GAMES[game]
    if "points" in kind.result_type.__struct_fields__:
        return "points"
    return "milliseconds" if kind.real_time else "moves"


def new_score(
    game: str, points: Sequence[int], winners: Sequence[int], seat: int, moves: int, time: int
) -> Score:
    """`moves` are the seat's own, and `time` is in milliseconds."""
    outcome: Outcome = "won" if seat in winners else "lost" if winners else "drawn"
    length = {"points": 0, "moves": moves, "milliseconds": time}[measure_of(game)]
    return Score(tuple(points), outcome, length)


def score_of(deals: Sequence[Deal], seat: int) -> Score:
    results, last = [each.game.result for each in deals if each.game.result], deals[-1]
    points, moves = [each.score(seat) for each in results], [each.seat for each in last.moves]
    time = last.ending.milliseconds
    return new_score(last.game.name, points, results[-1].winners, seat, moves.count(seat), time)


def merit(game: str, score: Score) -> int:
    """The greater for the better try. A quicker win is better, and all losses are level."""
    if measure_of(game) == "points":
        return sum(score.points)
    return {"won": _LONGEST - score.length, "drawn": 0, "lost": -1}[score.outcome]


def against_par(game: str, score: Score, par: Score) -> AgainstPar:
    lead = merit(game, score) - merit(game, par)
    if measure_of(game) == "points":
        leads = (own - pars for own, pars in zip(score.points, par.points, strict=True))
        return AgainstPar(tuple(map(_sign, leads)), lead)
    return AgainstPar((_sign(lead),), lead if score.outcome == par.outcome == "won" else None)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
