"""Players' first tries at puzzles, and the ratings that follow from them."""

from msgspec import Struct

from cardnight.players.ratings import Rating, after_deal
from cardnight.puzzles.collection import THEMES, Puzzle
from cardnight.store.database import Run, first, insert
from cardnight.store.site.players import require_profile

PUZZLE_SIGMA = 100.0  # a puzzle's rating is only an estimate


class PuzzleProgress(Struct, frozen=True):
    rating: int | None  # none before the first try
    provisional: bool
    solved: list[str]
    failed: list[str]


def count_try(
    run: Run, player: str, game: str, puzzle: Puzzle, solved: bool
) -> tuple[int, int | None]:
    """The rating, and what this try added to it. Only a first try counts."""
    require_profile(run, player)
    old = _rating_of(run, player, game)
    query = "SELECT 1 FROM puzzle_tries WHERE player = ? AND game = ? AND puzzle = ?"
    if first(run, query, [player, game, puzzle.id]):
        return round(old.mu), None
    new, _ = after_deal([old, Rating(puzzle.rating, PUZZLE_SIGMA)], [0, 1] if solved else [1, 0])
    insert(run, "puzzle_tries", [(player, game, puzzle.id, int(solved))])
    run("DELETE FROM puzzle_ratings WHERE player = ? AND game = ?", [player, game])
    insert(run, "puzzle_ratings", [(player, game, new.mu, new.sigma, new.games)])
    return round(new.mu), round(new.mu) - round(old.mu)


def progress_of(run: Run, player: str) -> dict[str, PuzzleProgress]:
    return {game: _progress_at(run, player, game) for game in THEMES}


def _progress_at(run: Run, player: str, game: str) -> PuzzleProgress:
    query = "SELECT puzzle, solved FROM puzzle_tries WHERE player = ? AND game = ? ORDER BY puzzle"
    tries, rating = list(run(query, [player, game])), _rating_of(run, player, game)
    return PuzzleProgress(
        round(rating.mu) if rating.games else None,
        not rating.is_settled,
        solved=[id for id, solved in tries if solved],
        failed=[id for id, solved in tries if not solved],
    )


def _rating_of(run: Run, player: str, game: str) -> Rating:
    query = "SELECT mu, sigma, tries FROM puzzle_ratings WHERE player = ? AND game = ?"
    return Rating(*(first(run, query, [player, game]) or ()))
