"""Answers that never change while a server runs, so each is read and compressed only once."""

import gzip
import hashlib
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import Response

# Not `mimetypes`: Windows takes those from its registry, where they are often wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
FOR_GOOD = "public, max-age=31536000, immutable"


class Prepared:
    def __init__(self, name: str, content: bytes, vary: str = "Accept-Encoding") -> None:
        self._type = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self._content = content
        self._compressed = gzip.compress(content, 6, mtime=0)
        self._headers = {"ETag": f'W/"{hashlib.sha256(content).hexdigest()[:16]}"', "Vary": vary}

    def answer(self, request: Request, for_good: bool = False, status: int = 200) -> Response:
        """`for_good` is for an address with a version in it."""
        headers = self._headers | ({"Cache-Control": FOR_GOOD} if for_good else {})
        if status == 200 and headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self._content, status, headers, self._type)
        return Response(
            self._compressed, status, headers | {"Content-Encoding": "gzip"}, self._type
        )
