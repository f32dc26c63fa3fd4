"""The HTTP routes of tables that are open to anyone."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.protocol.from_server import TableInfo
from cardnight.protocol.requests import Describe
from cardnight.server.backend import backend_of
from cardnight.server.identity import asker_of, count_player_request, require_player
from cardnight.server.routes.http import answer, bearer
from cardnight.server.routes.table_lookup import find_room
from cardnight.store.site import listings
from cardnight.table.errors import NotAllowed


async def open_tables(request: Request) -> Response:
    count_player_request(request)
    if not request.app.state.settings.public_play:
        return answer({"tables": []})
    asker, site = await asker_of(request), backend_of(request).site
    return answer({"tables": await site.read(listings.open_tables, asker.id if asker else "")})


async def look_at_listing(request: Request) -> Response:
    count_player_request(request)
    code = await _hosted_table(request)
    return answer({"listed": await backend_of(request).site.read(listings.is_listed, code)})


async def list_table(request: Request) -> Response:
    asker = await require_player(request)
    request.app.state.settings.require_public_play()
    await backend_of(request).site.write(
        listings.list_table, asker.id, await _hosted_table(request)
    )
    return answer({"listed": True})


async def unlist_table(request: Request) -> Response:
    count_player_request(request)
    await backend_of(request).site.write(listings.unlist_table, await _hosted_table(request))
    return answer({"listed": False})


async def _hosted_table(request: Request) -> str:
    key = bearer(request)
    table = await (await find_room(request, key)).request(key, Describe())
    if not (isinstance(table, TableInfo) and table.hosting):
        raise NotAllowed("table.refusal.not_host")
    return table.code


ROUTES = [
    Route("/api/open-tables", open_tables),
    Route("/api/tables/{code}/listing", look_at_listing),
    Route("/api/tables/{code}/listing", list_table, methods=["PUT"]),
    Route("/api/tables/{code}/listing", unlist_table, methods=["DELETE"]),
]
