"""Demo rounds. Each try comes with the right moves before it, so nothing is stored."""

from functools import cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from cardnight.api.endpoint import Endpoint
from cardnight.core.contract import in_notation
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.games import kind_named
from cardnight.lessons.attempt import Attempt, Feedback, Scene
from cardnight.lessons.lesson import lesson_of


class Try(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    earlier: tuple[str, ...] = ()


def lesson(game: str) -> object:
    return _laid_out(kind_named(game).name)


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


def judge_try(game: str, step: str, asked: Try) -> object:
    kind = kind_named(game)
    attempt = Attempt(kind, lesson_of(kind).step_named(step))
    for move in asked.earlier:
        if attempt.try_move(move).outcome != "right":
            raise BadArgument("lessons.refusal.not_the_way_here", move=quoted(move))
    verdict = attempt.try_move(asked.move)
    return feedback_as_sent(verdict, answer=_answer_in(attempt))


def feedback_as_sent(feedback: Feedback, **more: object) -> dict[str, object]:
    scenes = [as_sent(scene) for scene in feedback.scenes]
    return {**asdict(feedback), "scenes": scenes, **more}


def as_sent(scene: Scene) -> Scene:
    return replace(scene, view=in_notation(scene.view))


def _answer_in(attempt: Attempt) -> str | None:
    move = attempt.answer
    return None if move is None else str(move)


ENDPOINTS = (
    Endpoint("GET", "/api/lessons/{game}", lesson),
    Endpoint("POST", "/api/lessons/{game}/{step}", judge_try, Try),
)
