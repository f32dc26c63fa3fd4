"""The HTTP routes that add a player's devices, and sign them out."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.core.errors import BadArgument
from cardnight.players.profile import Profile
from cardnight.players.recovery import new_phrase, phrase_key
from cardnight.protocol.limits import LINK_SECONDS
from cardnight.server.addresses import Addresses
from cardnight.server.backend import backend_of
from cardnight.server.identity import asker_of, kind_of_device, require_player, with_cookie
from cardnight.server.rate_limits import address_of, rate_limits_of
from cardnight.server.routes.http import answer, body_of
from cardnight.server.routes.qr_codes import qr_svg
from cardnight.store.database import Run
from cardnight.store.site import devices
from cardnight.store.site.players import move_casual_seats
from cardnight.table.tokens import Key, key_of, new_token

_Secret = Annotated[str, Meta(max_length=200)]


class SignIn(Struct, forbid_unknown_fields=True):
    link: _Secret | None = None  # what follows `#link=`
    phrase: _Secret | None = None
    bring_games: bool = False  # the unrated ones of the player that this device has been


async def list_devices(request: Request) -> Response:
    asker, site = await require_player(request), backend_of(request).site
    found = await site.read(devices.devices_of, asker.id, asker.device)
    return answer({"devices": found, "has_phrase": await site.read(devices.has_phrase, asker.id)})


async def sign_out(request: Request) -> Response:
    asker, device = await require_player(request), request.path_params["id"]
    await backend_of(request).site.write(devices.sign_out, asker.id, device)
    response = Response(status_code=204)
    is_this_one = asker.device.startswith(device)
    return with_cookie(request, response, asker.id, None) if is_this_one else response


async def make_link(request: Request) -> Response:
    asker, secret = await require_player(request), new_token()
    addresses: Addresses = request.app.state.addresses
    link = addresses.link(str(request.base_url), f"me/sign-in#link={secret}")
    qr = await qr_svg(request, link.url, is_secret=True)
    await backend_of(request).site.write(devices.keep_sign_in_key, asker.id, "link", key_of(secret))
    made = {"url": link.url, "reachable": link.reachable, "seconds": LINK_SECONDS, "qr": qr}
    return answer(made, 201)


async def make_phrase(request: Request) -> Response:
    asker, phrase, site = await require_player(request), new_phrase(), backend_of(request).site
    await site.write(devices.keep_sign_in_key, asker.id, "phrase", phrase_key(phrase))
    return answer({"phrase": phrase}, 201)


async def sign_in(request: Request) -> Response:
    rate_limits_of(request).sign_ins.spend(address_of(request))
    given, token, kind = await body_of(request, SignIn), new_token(), kind_of_device(request)
    (way, key), was = _proof_in(given), await asker_of(request)

    def add(run: Run) -> Profile:
        profile = devices.use_sign_in_key(run, way, key)
        if was:
            devices.drop_device(run, was.device)
        if was and given.bring_games:
            move_casual_seats(run, was.id, profile.id)
        devices.add_device(run, profile.id, key_of(token), kind)
        return profile

    profile = await backend_of(request).site.write(add)
    response = answer({"id": profile.id, "name": profile.name, "token": token}, 201)
    if was and was.id != profile.id:
        with_cookie(request, response, was.id, None)
    return with_cookie(request, response, profile.id, token)


def _proof_in(given: SignIn) -> tuple[devices.Way, Key]:
    if given.link and not given.phrase:
        return "link", key_of(given.link)
    if given.phrase and not given.link:
        return "phrase", phrase_key(given.phrase)
    raise BadArgument("players.refusal.link_or_phrase")


ROUTES = [
    Route("/api/players/me/devices", list_devices),
    Route("/api/players/me/devices/{id}", sign_out, methods=["DELETE"]),
    Route("/api/players/me/links", make_link, methods=["POST"]),
    Route("/api/players/me/phrase", make_phrase, methods=["POST"]),
    Route("/api/sign-ins", sign_in, methods=["POST"]),
]
