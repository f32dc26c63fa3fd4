"""The HTTP routes of tables."""

import io

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.protocol.actions import Start
from cardnight.protocol.requests import ClaimSeat, Contribute, Invite, NewTable, TableMade, TakeSeat
from cardnight.server.addresses import Addresses
from cardnight.server.hall import Hall
from cardnight.server.http import answer, bearer, body_of
from cardnight.table import requesting
from cardnight.table.endings import record_of_deal
from cardnight.table.tokens import key_of, new_token, read_code


async def make_table(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    token = new_token()
    code = await hall.open_table(await body_of(request, NewTable), key_of(token))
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
    deal = await hall.finished_deal(code, request.query_params.get("deal"))
    name = f"{deal.game.name}-{read_code(code)}-{deal.origin.number}.toml"
    return Response(
        record_of_deal(deal).to_toml(),
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
        media_type="application/toml; charset=utf-8",
    )


async def start(request: Request) -> Response:
    return answer(await _ask(request, Start(0)))


async def invite(request: Request) -> Response:
    return answer(await _invite(request))


async def qr_code(request: Request) -> Response:
    image = io.BytesIO()
    code = segno.make_qr((await _invite(request)).url, error="m")
    code.save(image, kind="svg", border=2, light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def _ask(request: Request, wanted: requesting.Request) -> object:
    hall: Hall = request.app.state.hall
    room = await hall.room(request.path_params["code"])
    return await room.request(bearer(request), wanted)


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
