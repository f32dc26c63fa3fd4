"""QR codes of links. Each takes milliseconds to draw, and everyone at a table asks for the same."""

import io
from functools import lru_cache

import segno
from starlette.requests import Request

from cardnight.server.backend import backend_of
from cardnight.server.rate_limits import address_of, rate_limits_of


async def qr_svg(request: Request, url: str, is_secret: bool = False) -> str:
    """It has an allowance of its own, so that a lobby never uses up a replay."""
    rate_limits_of(request).qr_codes.spend(address_of(request))
    draw = _draw if is_secret else _draw_once
    return await backend_of(request).workers.background.queue(lambda: draw(url))


def _draw(url: str) -> str:
    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", border=2, light="white", omitsize=True)
    return image.getvalue().decode()


_draw_once = lru_cache(maxsize=256)(_draw)
