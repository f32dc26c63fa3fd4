"""A player's puzzle ratings, and second tries at the mistakes from their reviews."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.api.lessons import as_sent, feedback_as_sent
from cardnight.games import kind_named
from cardnight.puzzles.attempt import Attempt
from cardnight.review.second_try import KeptMistake, SecondTry
from cardnight.server.backend import backend_of
from cardnight.server.identity import require_player
from cardnight.server.rate_limits import count_costly_request
from cardnight.server.routes.http import answer, body_of
from cardnight.store.database import Run
from cardnight.store.site import mistakes, puzzles
from cardnight.table.errors import Unavailable


class FirstTry(Struct, frozen=True, forbid_unknown_fields=True):
    moves: tuple[str, ...]  # the right ones. Short of the end, the puzzle was failed.


class Retry(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    counts: bool = True  # not straight after a wrong try, or after seeing the answer


async def my_puzzles(request: Request) -> Response:
    asker = await require_player(request)

    def progress(run: Run) -> dict[str, object]:
        games = puzzles.progress_of(run, asker.id)
        return {"games": games, "mistakes": mistakes.counts_of(run, asker.id)}

    return answer(await backend_of(request).site.read(progress))


async def count_try(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    game, id = request.path_params["game"], request.path_params["id"]
    moves = (await body_of(request, FirstTry)).moves
    attempt = await backend.workers.background.queue(lambda: Attempt(game, id, moves))
    rating, gain = await backend.site.write(
        puzzles.count_try, asker.id, attempt.kind.name, attempt.puzzle, attempt.is_solved
    )
    return answer({"rating": rating, "gain": gain})


async def next_mistake(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    game = kind_named(request.path_params["game"]).name
    mistake = await backend.site.read(mistakes.next_of, asker.id, game)
    if mistake is None:
        return answer({"mistake": None})
    backend.workers.searches.prepare(game)
    left = (await backend.site.read(mistakes.counts_of, asker.id)).get(game, 0)
    scene = await backend.workers.background.queue(lambda: SecondTry(mistake).scene)
    return answer({"mistake": {"id": mistake.id, "scene": as_sent(scene), "left": left}})


async def check_move(request: Request) -> Response:
    _, mistake = await _own_mistake(request)
    move, background = (await body_of(request, Retry)).move, backend_of(request).workers.background
    return answer(feedback_as_sent(await background.queue(lambda: SecondTry(mistake).check(move))))


async def judge_retry(request: Request) -> Response:
    (player, mistake), backend = await _own_mistake(request), backend_of(request)
    count_costly_request(request)
    tried, warmer = await body_of(request, Retry), backend.workers.searches.warmer
    if not warmer.is_ready(mistake.game):
        has_failed = warmer.has_failed(mistake.game)
        raise Unavailable("review.refusal.no_search" if has_failed else "puzzles.refusal.not_ready")
    feedback = await backend.workers.analysis.queue(lambda: SecondTry(mistake).try_move(tried.move))
    solved = feedback.outcome == "right"
    if tried.counts and feedback.outcome != "illegal":
        query = mistakes.put_right if solved else mistakes.put_last
        await backend.site.write(query, player, mistake.id)
    return answer(feedback_as_sent(feedback, solved=solved))


async def show_answer(request: Request) -> Response:
    """The mistake will come back, after the others."""
    player, mistake = await _own_mistake(request)
    await backend_of(request).site.write(mistakes.put_last, player, mistake.id)
    return answer({"move": mistake.better})


async def _own_mistake(request: Request) -> tuple[str, KeptMistake]:
    player, id = (await require_player(request)).id, request.path_params["id"]
    return player, await backend_of(request).site.read(mistakes.require_mistake, player, id)


ROUTES = [
    Route("/api/players/me/puzzles", my_puzzles),
    Route("/api/players/me/puzzles/{game}/{id}", count_try, methods=["POST"]),
    Route("/api/players/me/mistakes/{game}", next_mistake),
    Route("/api/players/me/mistakes/{id}/checks", check_move, methods=["POST"]),
    Route("/api/players/me/mistakes/{id}/tries", judge_retry, methods=["POST"]),
    Route("/api/players/me/mistakes/{id}/answers", show_answer, methods=["POST"]),
]
