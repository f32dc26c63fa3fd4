"""Puzzles, and the judging of tries at them. Nothing is stored, and no player is needed."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.puzzles.attempt import Attempt
from cardnight.puzzles.collection import LEVELS, THEMES, Puzzle, collection_of
from cardnight.server.backend import backend_of
from cardnight.server.rate_limits import count_request
from cardnight.server.routes.http import answer, body_of
from cardnight.server.routes.lessons import Try, as_sent, feedback_answer


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    earlier: tuple[str, ...] = ()


async def index(request: Request) -> Response:
    count_request(request)
    return answer(_index())


@cache
def _index() -> object:
    games = {
        game: {"themes": themes, "puzzles": list(map(_summary, collection_of(game).puzzles))}
        for game, themes in THEMES.items()
    }
    return {"levels": list(LEVELS), "games": games}


def _summary(puzzle: Puzzle) -> dict[str, object]:
    return {"id": puzzle.id, "theme": puzzle.theme, "level": puzzle.level, "rating": puzzle.rating}


async def puzzle(request: Request) -> Response:
    def laid_out(attempt: Attempt) -> Response:
        return answer({**_summary(attempt.puzzle), "scene": as_sent(attempt.scene)})

    return await _with_attempt(request, (), laid_out)


async def check_move(request: Request) -> Response:
    tried = await body_of(request, Try)
    return await _with_attempt(
        request, tried.earlier, lambda attempt: feedback_answer(attempt.check(tried.move))
    )


async def judge_try(request: Request) -> Response:
    tried = await body_of(request, Try)

    def judged(attempt: Attempt) -> Response:
        feedback = attempt.try_move(tried.move)
        return feedback_answer(feedback, solved=attempt.is_solved)

    return await _with_attempt(request, tried.earlier, judged)


async def show_answer(request: Request) -> Response:
    def shown(attempt: Attempt) -> Response:
        move = attempt.answer
        return answer({"move": None if move is None else str(move)})

    return await _with_attempt(request, (await body_of(request, Line)).earlier, shown)


async def _with_attempt(
    request: Request, earlier: tuple[str, ...], work: Callable[[Attempt], Response]
) -> Response:
    """A proof is a search, however short, so it stays off the event loop."""
    count_request(request)
    game, id = request.path_params["game"], request.path_params["id"]
    background = backend_of(request).workers.background
    return await background.queue(lambda: work(Attempt(game, id, earlier)))


ROUTES = [
    Route("/api/puzzles", index),
    Route("/api/puzzles/{game}/{id}", puzzle),
    Route("/api/puzzles/{game}/{id}/checks", check_move, methods=["POST"]),
    Route("/api/puzzles/{game}/{id}/tries", judge_try, methods=["POST"]),
    Route("/api/puzzles/{game}/{id}/answers", show_answer, methods=["POST"]),
]
