"""Demo rounds. Each try comes with the right moves before it, so nothing is stored."""

from functools import cache

from msgspec import Struct
from msgspec.structs import asdict, replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.core.contract import in_notation
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.games import kind_named
from cardnight.lessons.attempt import Attempt, Feedback, Scene
from cardnight.lessons.lesson import lesson_of
from cardnight.server.rate_limits import count_request
from cardnight.server.routes.http import answer, body_of


class Try(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    earlier: tuple[str, ...] = ()


async def lesson(request: Request) -> Response:
    count_request(request)
    return answer(_laid_out(kind_named(request.path_params["game"]).name))


@cache
def _laid_out(game: str) -> object:
    kind = kind_named(game)
    attempts = [(step, Attempt(kind, step)) for step in lesson_of(kind).steps]
    steps = [
        {
            "name": step.name,
            "extra": step.extra,
            "players": attempt.game.players,
            "scene": as_sent(attempt.scene),
            "answer": _answer_in(attempt),
        }
        for step, attempt in attempts
    ]
    return {"game": kind.name, "steps": steps}


async def judge_try(request: Request) -> Response:
    count_request(request)
    kind = kind_named(request.path_params["game"])
    attempt = Attempt(kind, lesson_of(kind).step_named(request.path_params["step"]))
    tried = await body_of(request, Try)
    for move in tried.earlier:
        if attempt.try_move(move).outcome != "right":
            raise BadArgument("lessons.refusal.not_the_way_here", move=quoted(move))
    verdict = attempt.try_move(tried.move)
    return feedback_answer(verdict, answer=_answer_in(attempt))


def feedback_answer(feedback: Feedback, **more: object) -> Response:
    scenes = [as_sent(scene) for scene in feedback.scenes]
    return answer({**asdict(feedback), "scenes": scenes, **more})


def as_sent(scene: Scene) -> Scene:
    return replace(scene, view=in_notation(scene.view))


def _answer_in(attempt: Attempt) -> str | None:
    move = attempt.answer
    return None if move is None else str(move)


ROUTES = [
    Route("/api/lessons/{game}", lesson),
    Route("/api/lessons/{game}/{step}", judge_try, methods=["POST"]),
]
