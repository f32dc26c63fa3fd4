"""The HTTP routes of tables."""

import io
from functools import partial

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.protocol.actions import Start
from cardnight.protocol.requests import ClaimSeat, Contribute, Invite, NewTable, TableMade, TakeSeat
from cardnight.server.addresses import Addresses
from cardnight.server.chores import chores_of
from cardnight.server.finding import find_room
from cardnight.server.hall import Hall
from cardnight.server.http import answer, bearer, body_of
from cardnight.server.quotas import address_of, count_costly_request, count_request, quotas_of
from cardnight.table import requesting
from cardnight.table.endings import record_of_deal
from cardnight.table.terms import new_table
from cardnight.table.tokens import key_of, new_code, new_token, read_code


async def make_table(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    quotas, address = quotas_of(request), address_of(request)
    quotas.tables.spend(address)
    wanted, token = await body_of(request, NewTable), new_token()
    make = partial(new_table, new_code(), wanted, key_of(token))
    table = make() if wanted.record is None else await chores_of(request).do(make)
    code = await hall.add_table(table)
    quotas.found.use((address, code))
    return answer(TableMade(code, _invite_to(request, code).url, token), 201)


async def describe(request: Request) -> Response:
    return answer(await _ask(request, None))


async def take_seat(request: Request) -> Response:
    return answer(await _ask(request, await body_of(request, TakeSeat)), 201)


async def claim_seat(request: Request) -> Response:
    return answer(await _ask(request, await body_of(request, ClaimSeat)), 202)


async def contribute(request: Request) -> Response:
    return answer(await _ask(request, await body_of(request, Contribute)))


async def record(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    code = request.path_params["code"]
    count_costly_request(request)
    await find_room(request, bearer(request))
    deal = await hall.finished_deal(code, request.query_params.get("deal"))
    name = f"{deal.game.name}-{read_code(code)}-{deal.origin.number}.toml"
    return Response(
        await chores_of(request).do(lambda: record_of_deal(deal).to_toml()),
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
        media_type="application/toml; charset=utf-8",
    )


async def start(request: Request) -> Response:
    return answer(await _ask(request, Start(0)))


async def invite(request: Request) -> Response:
    return answer(await _invite(request))


async def qr_code(request: Request) -> Response:
    count_costly_request(request)
    return await run_in_threadpool(_drawn, (await _invite(request)).url)


def _drawn(url: str) -> Response:
    image = io.BytesIO()
    code = segno.make_qr(url, error="m")
    code.save(image, kind="svg", border=2, light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def _ask(request: Request, wanted: requesting.Request) -> object:
    count_request(request)
    key = bearer(request)
    return await (await find_room(request, key)).request(key, wanted)


async def _invite(request: Request) -> Invite:
    await _ask(request, None)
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
