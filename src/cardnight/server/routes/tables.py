"""The HTTP routes of tables."""

from contextlib import suppress
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.core.errors import Refusal
from cardnight.protocol.from_client import Start
from cardnight.protocol.requests import (
    ClaimSeat,
    Contribute,
    Describe,
    Invite,
    SeatTaken,
    TableMade,
    TakeSeat,
)
from cardnight.server.addresses import Addresses
from cardnight.server.backend import backend_of
from cardnight.server.identity import asker_of
from cardnight.server.rate_limits import (
    address_of,
    count_costly_request,
    count_request,
    rate_limits_of,
)
from cardnight.server.routes.http import answer, bearer, body_of, new_table_body
from cardnight.server.routes.qr_codes import qr_svg
from cardnight.server.routes.table_lookup import find_room
from cardnight.store.site.players import own_seat
from cardnight.store.site.tournaments import is_released
from cardnight.table.commands import HttpCommand
from cardnight.table.errors import NotNow
from cardnight.table.table import new_table
from cardnight.table.tokens import key_of, new_code, new_token, read_code


async def make_table(request: Request) -> Response:
    backend = backend_of(request)
    rate_limits, address = rate_limits_of(request), address_of(request)
    rate_limits.tables.spend(address)
    wanted, token = await new_table_body(request), new_token()
    make = partial(new_table, new_code(), wanted, key_of(token))
    table = make() if wanted.record is None else await backend.workers.background.queue(make)
    code = await backend.rooms.add_table(table)
    rate_limits.found.use((address, code))
    return answer(TableMade(code, _invite_to(request, code).url, token), 201)


async def describe(request: Request) -> Response:
    return answer(await _ask(request, Describe()))


async def take_seat(request: Request) -> Response:
    return answer(await _sit(request, await body_of(request, TakeSeat)), 201)


async def claim_seat(request: Request) -> Response:
    return answer(await _sit(request, await body_of(request, ClaimSeat)), 202)


async def contribute(request: Request) -> Response:
    return answer(await _ask(request, await body_of(request, Contribute)))


async def record(request: Request) -> Response:
    backend = backend_of(request)
    code = request.path_params["code"]
    count_costly_request(request)
    await find_room(request, bearer(request))
    table, deal = await backend.rooms.finished_deal(code, request.query_params.get("deal"))
    if (fixture := table.party.fixture) and fixture.sealed:
        where = fixture.event, table.code, deal.origin.number
        if not await backend.site.read(is_released, *where):
            raise NotNow("table.refusal.sealed")
    name = deal.file_name(table.code)
    return Response(
        await backend.workers.background.queue(lambda: deal.record(table.code).to_toml()),
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
        media_type="application/toml; charset=utf-8",
    )


async def start(request: Request) -> Response:
    return answer(await _ask(request, Start(0)))


async def invite(request: Request) -> Response:
    return answer(await _invite(request))


async def qr_code(request: Request) -> Response:
    image = await qr_svg(request, (await _invite(request)).url)
    return Response(image, media_type="image/svg+xml")


async def _sit(request: Request, command: TakeSeat | ClaimSeat) -> object:
    """The seat is the asker's player's, unless it is for a guest at the same device."""
    taken = await _ask(request, command)
    if isinstance(taken, SeatTaken) and taken.token and "guest" not in request.query_params:
        with suppress(Refusal):  # the token must not be lost, and a page claims the seat again
            if asker := await asker_of(request):
                code, key = read_code(request.path_params["code"]), key_of(taken.token)
                await backend_of(request).site.write(own_seat, asker.id, code, key)
    return taken


async def _ask(request: Request, command: HttpCommand) -> object:
    count_request(request)
    key = bearer(request)
    return await (await find_room(request, key)).request(key, command)


async def _invite(request: Request) -> Invite:
    await _ask(request, Describe())
    return _invite_to(request, read_code(request.path_params["code"]))


def _invite_to(request: Request, code: str) -> Invite:
    addresses: Addresses = request.app.state.addresses
    return addresses.invite(str(request.base_url), code)


ROUTES = [
    Route("/api/tables", make_table, methods=["POST"]),
    Route("/api/tables/{code}", describe),
    Route("/api/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/tables/{code}/claims", claim_seat, methods=["POST"]),
    Route("/api/tables/{code}/contributions", contribute, methods=["POST"]),
    Route("/api/tables/{code}/record", record),
    Route("/api/tables/{code}/start", start, methods=["POST"]),
    Route("/api/tables/{code}/invite", invite),
    Route("/api/tables/{code}/qr.svg", qr_code),
]
