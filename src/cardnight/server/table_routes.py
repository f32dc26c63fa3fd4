"""The HTTP routes of tables."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.protocol.requests import NewTable, SeatTaken, TableMade, TakeSeat
from cardnight.server.hall import Hall
from cardnight.server.http import answer, bearer, body_of
from cardnight.server.room import Room
from cardnight.table import playing, seating
from cardnight.table.table import Table
from cardnight.table.telling import table_info
from cardnight.table.tokens import key_of, new_token


async def make_table(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    token = new_token()
    code = await hall.open_table(await body_of(request, NewTable), key_of(token))
    return answer(TableMade(code, f"{request.base_url}t/{code}", token), 201)


async def describe(request: Request) -> Response:
    return answer(table_info((await _room(request)).table, bearer(request)))


async def take_seat(request: Request) -> Response:
    room, asker = await _room(request), bearer(request)
    wanted = await body_of(request, TakeSeat)
    token, seat = None if wanted.bot is not None else new_token(), 0

    def seated(table: Table) -> Table:
        nonlocal seat
        if token:
            changed = seating.with_person(table, wanted.name, key_of(token), asker)
        else:
            changed = seating.with_bot(table, wanted.bot or "", wanted.name, asker)
        seat = seating.free_seat(table)
        return changed

    await room.change(seated)
    return answer(SeatTaken(seat, token), 201)


async def start(request: Request) -> Response:
    room, asker = await _room(request), bearer(request)

    def started(table: Table) -> Table:
        table.require_host(asker)
        return playing.started(table)

    return answer(table_info(await room.change(started), asker))


async def _room(request: Request) -> Room:
    hall: Hall = request.app.state.hall
    return await hall.room(request.path_params["code"])


ROUTES = [
    Route("/api/tables", make_table, methods=["POST"]),
    Route("/api/tables/{code}", describe),
    Route("/api/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/tables/{code}/start", start, methods=["POST"]),
]
