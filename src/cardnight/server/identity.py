"""Which player a request comes from. A browser has a cookie, and a program sends a header."""

import hmac
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from cardnight.players.profile import NoPlayer, Profile
from cardnight.server.backend import backend_of
from cardnight.server.rate_limits import address_of, count_request, rate_limits_of
from cardnight.store.site.devices import signed_in
from cardnight.table.tokens import Key, key_of

# The player's id follows. Servers on one host share their cookies, whatever their ports.
COOKIE = "cardnight-player-"
MOST_COOKIES = 16
TOKEN_CHARACTERS = 32
COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow
# As a User-Agent has them. An Android also says Linux, and an iPhone also says Mac.
_DEVICES = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux", "cardnight")


class Asker(NamedTuple):
    profile: Profile
    token: str  # of this device

    @property
    def id(self) -> str:
        return self.profile.id

    @property
    def device(self) -> Key:
        return key_of(self.token)

    def token_for(self, purpose: str) -> str:
        """It follows from the device's own token, so any node can give it, and none stores it."""
        digest = hmac.new(self.token.encode(), purpose.encode(), "sha256")
        return digest.hexdigest()[:TOKEN_CHARACTERS]


async def asker_of(request: Request) -> Asker | None:
    return next(iter(await askers_of(request)), None)


async def askers_of(request: Request) -> list[Asker]:
    """The newest first. A browser has several if two of its tabs each made one at once."""
    header = request.headers.get("cardnight-player", "").strip()
    cookies = [token for name, token in request.cookies.items() if name.startswith(COOKIE)]
    tokens = {key_of(each): each for each in ([header] if header else cookies[::-1][:MOST_COOKIES])}
    found = await backend_of(request).site.read(signed_in, list(tokens)) if tokens else []
    return [Asker(profile, tokens[key]) for profile, key in found]


async def require_player(request: Request) -> Asker:
    """It also counts the request against its address's limits."""
    count_player_request(request)
    if (asker := await asker_of(request)) is None:
        raise NoPlayer("players.refusal.no_player")
    return asker


def count_player_request(request: Request) -> None:
    count_request(request)
    if request.method not in ("GET", "HEAD"):
        rate_limits_of(request).player_changes.spend(address_of(request))


def kind_of_device(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    return next((kind.lower() for kind in _DEVICES if kind in agent), "other")


def with_cookie(request: Request, response: Response, player: str, token: str | None) -> Response:
    """With no token, the cookie is taken away."""
    response.set_cookie(
        COOKIE + player,
        token or "",
        max_age=COOKIE_SECONDS if token else 0,
        path=f"{request.app.state.settings.root_path}/api",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response
