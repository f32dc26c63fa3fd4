"""Which player a request comes from. A browser has a cookie, and a program sends a header."""

from starlette.requests import Request
from starlette.responses import Response

from cardnight.players.profile import Profile
from cardnight.server.backend import backend_of
from cardnight.server.rate_limits import count_request
from cardnight.server.routes.http import NoPlayer
from cardnight.store.site.players import profile_on
from cardnight.table.tokens import Key, key_of

COOKIE = "cardnight-player"
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow


def device_of(request: Request) -> Key | None:
    token = request.headers.get("cardnight-player") or request.cookies.get(COOKIE)
    return key_of(token) if token else None


async def player_of(request: Request) -> Profile | None:
    device = device_of(request)
    return await backend_of(request).site.read(profile_on, device) if device else None


async def require_player(request: Request) -> Profile:
    """It also counts the request against its address's limit."""
    count_request(request)
    if (profile := await player_of(request)) is None:
        raise NoPlayer("players.refusal.no_player")
    return profile


def sign_in(request: Request, response: Response, token: str) -> Response:
    response.set_cookie(
        COOKIE,
        token,
        max_age=COOKIE_SECONDS,
        path=f"{request.app.state.settings.root_path}/api",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response
