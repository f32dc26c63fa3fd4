"""The routes that the offline app has too: see `cardnight.api`."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.api import ENDPOINTS
from cardnight.api.endpoint import Endpoint
from cardnight.server.backend import backend_of
from cardnight.server.rate_limits import count_costly_request, count_request
from cardnight.server.routes.http import answer, body_bytes, record_bytes


def _route_to(endpoint: Endpoint) -> Route:
    async def respond(request: Request) -> Response:
        (count_costly_request if endpoint.effort == "costly" else count_request)(request)
        read = record_bytes if endpoint.body is bytes else body_bytes
        body = await read(request) if endpoint.body else b""

        def answered() -> Response:
            return answer(endpoint.call(request.path_params, body))

        if endpoint.effort == "quick":
            return answered()
        return await backend_of(request).workers.background.queue(answered)

    return Route(endpoint.path, respond, methods=[endpoint.method])


ROUTES = list(map(_route_to, ENDPOINTS))
