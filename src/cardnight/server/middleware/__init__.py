"""What a request passes through on its way to a route, the outermost first."""

from typing import Any

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from cardnight.server.logs import RequestLog
from cardnight.server.middleware.guards import Guards
from cardnight.server.middleware.headers import StandardHeaders
from cardnight.server.middleware.root_path import UnderRootPath
from cardnight.server.settings import Settings

_Forwarded: Any = ProxyHeadersMiddleware  # uvicorn and Starlette spell ASGI's types differently


def middleware_for(settings: Settings) -> list[Middleware]:
    proxies = [str(network) for network in settings.trusted_proxies]
    wanted = (
        Middleware(_Forwarded, proxies) if proxies else None,
        Middleware(RequestLog),
        Middleware(StandardHeaders),
        Middleware(GZipMiddleware, compresslevel=5),
        Middleware(UnderRootPath, settings.root_path) if settings.root_path else None,
        Middleware(Guards, settings),
    )
    return [layer for layer in wanted if layer is not None]
