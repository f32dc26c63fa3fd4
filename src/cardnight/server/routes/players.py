"""The HTTP routes of a player's own profile."""

import time

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.players.profile import new_profile
from cardnight.server.backend import backend_of
from cardnight.server.identity import require_player, sign_in
from cardnight.server.rate_limits import address_of, rate_limits_of
from cardnight.server.routes.http import answer, body_of
from cardnight.store.site.players import add_player
from cardnight.table.seats import read_name
from cardnight.table.tokens import key_of, new_token


class NewPlayer(Struct, forbid_unknown_fields=True):
    name: str | None = None


async def make_player(request: Request) -> Response:
    rate_limits_of(request).players.spend(address_of(request))
    wanted, token = await body_of(request, NewPlayer), new_token()
    profile = new_profile(read_name(wanted.name))
    await backend_of(request).site.write(add_player, profile, key_of(token), int(time.time()))
    return sign_in(request, answer({"id": profile.id, "token": token}, 201), token)


async def me(request: Request) -> Response:
    profile = await require_player(request)
    return answer({"id": profile.id, "name": profile.name})


ROUTES = [
    Route("/api/players", make_player, methods=["POST"]),
    Route("/api/players/me", me),
]
