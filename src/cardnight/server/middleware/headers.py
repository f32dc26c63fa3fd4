"""Headers that every answer carries, unless it has its own."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; "
        "manifest-src 'self'; worker-src 'self'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_ENCODED = Headers(HEADERS).raw


class StandardHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                missing = (each for each in _ENCODED if each[0] not in own)
                message["headers"] = [*message["headers"], *missing]
                if location := own.get(b"location"):
                    # Behind a proxy, only the browser is sure of the scheme and the host.
                    path = urlsplit(location.decode("latin-1"))._replace(scheme="", netloc="")
                    MutableHeaders(scope=message)["location"] = path.geturl()
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
