"""Serves under a prefix, whether or not the proxy has taken it off."""

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class UnderRootPath:
    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app = app
        self._root = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, root = self._app, self._root
        if scope["type"] == "http" and scope["path"] == root:
            query = scope["query_string"].decode("latin-1")
            app = RedirectResponse(f"{root}/?{query}" if query else f"{root}/")
        elif scope["type"] != "lifespan":
            scope["root_path"] = root
            if not scope["path"].startswith(f"{root}/"):
                scope["path"] = root + scope["path"]
        await app(scope, receive, send)
