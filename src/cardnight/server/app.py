"""The web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from cardnight.core.errors import Refusal
from cardnight.server import (
    judge_routes,
    lesson_routes,
    replay_routes,
    review_routes,
    rulebook_routes,
    site_routes,
    sockets,
    table_routes,
    watch_routes,
)
from cardnight.server.addresses import Addresses
from cardnight.server.hall import Hall
from cardnight.server.headers import StandardHeaders
from cardnight.server.http import on_no_route, on_refusal
from cardnight.server.settings import DEFAULTS, Settings


def make_app(hall: Hall, addresses: Addresses, settings: Settings = DEFAULTS) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await hall.open()
        yield
        await hall.close()

    app = Starlette(
        routes=[
            *sockets.ROUTES,
            *table_routes.ROUTES,
            *replay_routes.ROUTES,
            *review_routes.ROUTES,
            *rulebook_routes.ROUTES,
            *judge_routes.ROUTES,
            *lesson_routes.ROUTES,
            *watch_routes.ROUTES,
            *site_routes.ROUTES,
        ],
        middleware=[Middleware(StandardHeaders), Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={Refusal: on_refusal, HTTPException: on_no_route},
        lifespan=lifespan,
    )
    app.state.hall = hall
    app.state.addresses = addresses
    app.state.settings = settings
    return app
