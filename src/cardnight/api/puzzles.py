"""Puzzles, and the judging of tries at them. Nothing is stored, and no player is needed."""

from functools import cache

from msgspec import Struct

from cardnight.api.endpoint import Endpoint
from cardnight.api.lessons import Try, as_sent, feedback_as_sent
from cardnight.puzzles.attempt import Attempt
from cardnight.puzzles.collection import LEVELS, THEMES, Puzzle, collection_of


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    earlier: tuple[str, ...] = ()


@cache
def index() -> object:
    games = {
        game: {"themes": themes, "puzzles": list(map(_summary, collection_of(game).puzzles))}
        for game, themes in THEMES.items()
    }
    return {"levels": list(LEVELS), "games": games}


def _summary(puzzle: Puzzle) -> dict[str, object]:
    return {"id": puzzle.id, "theme": puzzle.theme, "level": puzzle.level, "rating": puzzle.rating}


def puzzle(game: str, id: str) -> object:
    attempt = Attempt(game, id, ())
    return {**_summary(attempt.puzzle), "scene": as_sent(attempt.scene)}


def check_move(game: str, id: str, asked: Try) -> object:
    return feedback_as_sent(Attempt(game, id, asked.earlier).check(asked.move))


def judge_try(game: str, id: str, asked: Try) -> object:
    attempt = Attempt(game, id, asked.earlier)
    return feedback_as_sent(attempt.try_move(asked.move), solved=attempt.is_solved)


def show_answer(game: str, id: str, asked: Line) -> object:
    move = Attempt(game, id, asked.earlier).answer
    return {"move": None if move is None else str(move)}


ENDPOINTS = (
    Endpoint("GET", "/api/puzzles", index, effort="slow"),
    Endpoint("GET", "/api/puzzles/{game}/{id}", puzzle, effort="slow"),
    Endpoint("POST", "/api/puzzles/{game}/{id}/checks", check_move, Try, "slow"),
    Endpoint("POST", "/api/puzzles/{game}/{id}/tries", judge_try, Try, "slow"),
    Endpoint("POST", "/api/puzzles/{game}/{id}/answers", show_answer, Line, "slow"),
)
