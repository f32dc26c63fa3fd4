"""Keeps other sites' pages from using a visitor's browser against this server."""

import logging
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from cardnight.core.phrases import quoted
from cardnight.server.addresses import is_loopback
from cardnight.server.routes.http import RefusalResponse
from cardnight.server.settings import Settings
from cardnight.table.errors import NotAllowed

log = logging.getLogger(__name__)

_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::[0-9]{1,5})?", re.ASCII)
_READS = ("GET", "HEAD", "OPTIONS")


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._on_loopback = settings.on_loopback
        self._probe = f"{settings.root_path}/healthz"
        public = urlsplit(settings.public_url or "")
        self._public_name = public.hostname
        self._public_origin = f"{public.scheme}://{public.netloc}" if public.netloc else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._objection(scope)
        if refusal is None:
            return await self._app(scope, receive, send)
        log.info("Turned a request away: %s", refusal.code)
        reply = RefusalResponse(refusal, 403) if scope["type"] == "http" else WebSocketClose()
        return await reply(scope, receive, send)

    def _objection(self, scope: Scope) -> NotAllowed | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if host and scope["path"] != self._probe and not self._answers_to(host):
            return NotAllowed("guards.refusal.foreign_host", host=quoted(host))
        # A browser names the page behind every socket and write. A program names none.
        if origin is None or scope.get("method") in _READS or self._is_own(origin.lower(), host):
            return None
        return NotAllowed("guards.refusal.foreign_origin", origin=quoted(origin))

    def _answers_to(self, host: str) -> bool:
        """Any site can point a name of its own at 127.0.0.1."""
        if not (parts := _HOST.fullmatch(host)):
            return False
        name = parts["address"] or parts["name"].removesuffix(".")
        return not self._on_loopback or is_loopback(name) or name == self._public_name

    def _is_own(self, origin: str, host: str) -> bool:
        # Either scheme, since a proxy may have taken the TLS off.
        return origin in (
            self._public_origin,
            f"http://{host.removesuffix(':80')}",
            f"https://{host.removesuffix(':443')}",
        )
