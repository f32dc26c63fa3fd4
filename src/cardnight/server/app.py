"""The web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from starlette.applications import Starlette
from starlette.exceptions import HTTPException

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
from cardnight.server.chores import Chores
from cardnight.server.hall import Hall
from cardnight.server.http import on_no_route, on_refusal
from cardnight.server.layers import layers
from cardnight.server.metrics import Metrics
from cardnight.server.quotas import Quotas
from cardnight.server.settings import DEFAULTS, Settings


def make_app(
    hall: Hall, addresses: Addresses, settings: Settings = DEFAULTS, metrics: Metrics | None = None
) -> Starlette:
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
        middleware=layers(settings, metrics),
        exception_handlers={Refusal: on_refusal, HTTPException: on_no_route},
        lifespan=lifespan,
    )
    app.state.hall = hall
    app.state.quotas = Quotas(settings.rate_limit)
    app.state.chores = Chores()
    app.state.addresses = replace(addresses, public=settings.public_url)
    app.state.settings = settings
    return app
