"""What a review finds. Moves are numbered from 1, and step N is the table after N of them."""

from typing import Literal

from msgspec import Struct

from cardnight.core.phrases import Phrase

FORMAT = 1


class WordedMove(Struct, frozen=True):
    notation: str
    words: Phrase


class Mistake(Struct, frozen=True):
    kind: Literal["missed_win", "mistake"]
    cost: float  # in what is played for, from 0 to 1: the win, the place or the points
    better: WordedMove
    chance: float  # of winning, after the better move
    reason: Phrase
    points: float | None = None  # expected after the better move, if it was judged for points


class MoveReview(Struct, frozen=True):
    number: int
    seat: int
    move: WordedMove
    forced: bool
    chance: float  # of winning after the move, as far as the seat could tell
    mistake: Mistake | None = None
    points: float | None = None  # expected for the deal after the move, if judged for points
    loss: float = 0.0  # beside the best move: in the review's objective
    accuracy: float = 1.0
    certain_win: Literal["found", "missed"] | None = None  # one that takes more than this move


class SeatPlay(Struct, frozen=True):
    """A seat's luck, apart from its play. Each amount is in points, or else a chance of winning."""

    seat: int
    accuracy: float | None  # none if it never had a choice
    dealt: float | None  # what it could expect at its first turn, if it had one
    par: float  # what a seat can expect before the deal
    loss: float  # of all its moves
    result: float | None  # none until the game is over


class Miss(Struct, frozen=True):
    """A play that stood open, and was covered by another seat or made very late."""

    kind: Literal["lost", "late"]
    step: int  # the last at which it was open
    card: str  # as on its face
    ms: int | None  # for how long it stood


class SeatPace(Struct, frozen=True):
    seat: int
    plays: int
    median_ms: int | None
    fastest_ms: int | None
    slowest_ms: int | None
    races_won: int
    races_lost: int
    misses: list[Miss]  # the longest first


class RaceResult(Struct, frozen=True):
    number: int
    winner: int
    loser: int
    ms: int


class Series(Struct, frozen=True):
    """One seat's line on the graph."""

    seat: int
    points: list[tuple[int, float]]  # a step, and the chance of winning or the cards left


class Review(Struct, frozen=True, kw_only=True, tag_field="kind"):
    format: int = FORMAT
    game: str
    players: tuple[str, ...]
    steps: int
    graph: list[Series]


class TurnReview(Review, frozen=True, kw_only=True, tag="turns"):
    effort: float
    moves: list[MoveReview]
    costliest: list[int]  # the numbers of the few mistakes to show, the worst first
    objective: Literal["win", "points"]
    seats: list[SeatPlay]


class PaceReview(Review, frozen=True, kw_only=True, tag="pace"):
    timed: bool
    seats: list[SeatPace]
    races: list[RaceResult]
