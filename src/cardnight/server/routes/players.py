"""The HTTP routes by which a player is made, changed and deleted."""

from contextlib import suppress
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.core.errors import Refusal
from cardnight.players.profile import Profile, Shown, new_id
from cardnight.protocol.limits import SEATS_A_CLAIM
from cardnight.server.backend import backend_of
from cardnight.server.identity import (
    Asker,
    askers_of,
    count_player_request,
    kind_of_device,
    require_player,
    with_cookie,
)
from cardnight.server.rate_limits import address_of, rate_limits_of
from cardnight.server.routes.http import answer, body_of
from cardnight.store.database import Run
from cardnight.store.site import devices, erasure, players
from cardnight.store.site.ratings import ratings_of
from cardnight.table.seats import read_name
from cardnight.table.tokens import could_be_code, key_of, new_token, read_code


class NewPlayer(Struct, forbid_unknown_fields=True):
    name: str | None = None


class HeldSeat(Struct, forbid_unknown_fields=True):
    code: str
    token: str


class OpenSession(Struct, forbid_unknown_fields=True):
    name: str | None = None  # for a player who has none
    seats: Annotated[tuple[HeldSeat, ...], Meta(max_length=SEATS_A_CLAIM)] = ()


class ChangePlayer(Struct, forbid_unknown_fields=True):
    name: str | UnsetType | None = UNSET
    shows: frozenset[Shown] | UnsetType = UNSET


async def make_player(request: Request) -> Response:
    count_player_request(request)
    made = await _new_player(request, read_name((await body_of(request, NewPlayer)).name))
    response = answer({"id": made.id, "token": made.token}, 201)
    return with_cookie(request, response, made.id, made.token)


async def look_at_session(request: Request) -> Response:
    count_player_request(request)
    asker = await _sole_player(request)
    return answer({"player": asker and await _described(request, asker.profile)})


async def open_session(request: Request) -> Response:
    """A page's player, made if there is none. The token stays out of the page's reach."""
    count_player_request(request)
    wanted, site = await body_of(request, OpenSession), backend_of(request).site
    name = read_name(wanted.name)
    profile, token = await _sole_player(request) or await _new_player(request, name)
    if name and not (profile.name or profile.shows or profile.banned):
        profile = await site.write(players.change_player, profile.id, players.Changes(name=name))
    held = [(read_code(seat.code), key_of(seat.token)) for seat in wanted.seats]
    if held := [(code, key) for code, key in held if could_be_code(code)]:
        await site.write(players.claim_seats, profile.id, held)
    response = answer({"player": await _described(request, profile)})
    return with_cookie(request, response, profile.id, token)


async def me(request: Request) -> Response:
    return answer(await _described(request, (await require_player(request)).profile))


async def change_me(request: Request) -> Response:
    asker, changes = await require_player(request), players.Changes()
    wanted = await body_of(request, ChangePlayer)
    if wanted.name is not UNSET:
        asker.profile.require_unbanned()
        changes["name"] = read_name(wanted.name)
    if wanted.shows is not UNSET:
        changes["shows"] = tuple(sorted(wanted.shows))
    profile = await backend_of(request).site.write(players.change_player, asker.id, changes)
    return answer(await _described(request, profile))


async def delete_me(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    await backend.site.write(erasure.delete_player, asker.id)
    with suppress(Refusal):  # what is left is done in the background
        await backend.upkeep.erase_names()
    return with_cookie(request, Response(status_code=204), asker.id, None)


async def blocks(request: Request) -> Response:
    asker = await require_player(request)
    return answer({"blocks": await backend_of(request).site.read(players.blocks_of, asker.id)})


async def set_block(request: Request) -> Response:
    asker, other = await require_player(request), request.path_params["id"]
    query = players.block if request.method == "PUT" else players.unblock
    await backend_of(request).site.write(query, asker.id, other)
    return Response(status_code=204)


async def _sole_player(request: Request) -> Asker | None:
    """Any others that the browser has hand their games over, and are signed out."""
    askers = await askers_of(request)

    def merge(run: Run) -> None:
        for other in askers[1:]:
            players.move_casual_seats(run, other.id, askers[0].id)
            devices.drop_device(run, other.device)

    if askers[1:]:
        await backend_of(request).site.write(merge)
    return next(iter(askers), None)


async def _new_player(request: Request, name: str | None) -> Asker:
    rate_limits_of(request).players.spend(address_of(request))
    made, kind = Asker(Profile(new_id(), name), new_token()), kind_of_device(request)

    def add(run: Run) -> None:
        players.add_player(run, made.profile)
        devices.add_device(run, made.id, made.device, kind)

    await backend_of(request).site.write(add)
    return made


async def _described(request: Request, profile: Profile) -> dict[str, object]:
    backend = backend_of(request)
    await backend.upkeep.count_results()
    return {
        "id": profile.id,
        "name": profile.name,
        "shows": profile.shows,
        "banned": profile.banned,
        "ratings": await backend.site.read(ratings_of, profile.id),
    }


ROUTES = [
    Route("/api/players", make_player, methods=["POST"]),
    Route("/api/session", look_at_session),
    Route("/api/session", open_session, methods=["PUT"]),
    Route("/api/players/me", me),
    Route("/api/players/me", change_me, methods=["PATCH"]),
    Route("/api/players/me", delete_me, methods=["DELETE"]),
    Route("/api/players/me/blocks", blocks),
    Route("/api/players/me/blocks/{id}", set_block, methods=["PUT", "DELETE"]),
]
