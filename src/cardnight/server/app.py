"""The web application."""

from dataclasses import replace

from starlette.applications import Starlette
from starlette.exceptions import HTTPException

from cardnight.core.errors import Refusal
from cardnight.server.addresses import Addresses
from cardnight.server.backend import Backend
from cardnight.server.metrics import Metrics
from cardnight.server.middleware import middleware_for
from cardnight.server.rate_limits import RateLimits
from cardnight.server.routes import (
    daily,
    devices,
    endpoints,
    listings,
    pairings,
    players,
    progress,
    puzzle_progress,
    reviews,
    site,
    sockets,
    tables,
    tournaments,
)
from cardnight.server.routes.http import on_refusal
from cardnight.server.settings import DEFAULTS, Settings
from cardnight.server.tournament_reports import TournamentReports


def make_app(
    backend: Backend,
    addresses: Addresses,
    settings: Settings = DEFAULTS,
    metrics: Metrics | None = None,
) -> Starlette:
    app = Starlette(
        routes=[
            *sockets.ROUTES,
            *site.ROUTES,
            *tables.ROUTES,
            *players.ROUTES,
            *devices.ROUTES,
            *progress.ROUTES,
            *puzzle_progress.ROUTES,
            *pairings.ROUTES,
            *listings.ROUTES,
            *tournaments.ROUTES,
            *daily.ROUTES,
            *reviews.ROUTES,
            *endpoints.ROUTES,
        ],
        middleware=middleware_for(settings),
        exception_handlers={Refusal: on_refusal, HTTPException: site.on_no_page},
        lifespan=lambda _: backend.running(settings.keep_days),
    )
    app.state.backend = backend
    app.state.rate_limits = RateLimits(settings.rate_limit)
    app.state.addresses = replace(addresses, public=settings.public_url)
    app.state.settings = settings
    app.state.metrics = metrics
    app.state.tournament_reports = TournamentReports()
    app.state.site_files = site.SiteFiles(settings)
    return app
