"""The rules in force under given options."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.rulebook import rules_in_force
from cardnight.server.http import answer, body_of
from cardnight.server.quotas import count_request


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    players: int | None = None
    rules: dict[str, Any] = {}


async def rulebook(request: Request) -> Response:
    count_request(request)
    asked = await body_of(request, Question)
    return answer(rules_in_force(asked.game, asked.players, asked.rules))


ROUTES = [Route("/api/rulebook", rulebook, methods=["POST"])]
