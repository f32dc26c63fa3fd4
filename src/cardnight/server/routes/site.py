"""The pages, the client's files, and what it needs to know of the games."""

import mimetypes
import re
from html import escape
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from cardnight.bots.levels import LEVELS
from cardnight.bots.reflexes import REACTION
from cardnight.games import GAMES
from cardnight.server.backend import backend_of
from cardnight.server.routes.http import RefusalResponse, answer, on_no_route
from cardnight.server.routes.languages import LANGUAGES, language_of, phrases_in, with_notices

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "web"
_INVITE = re.compile(r"/t/[^/]+$", re.IGNORECASE)
_PAGES = (
    *("judge", "replay", "review", "rules", "find", "me", "leaderboard"),
    *("tournament", "daily", "puzzles"),
)
# Each has a second part in its path, such as a code or a game.
_PAGES_OF = (
    *("t", "T", "replay", "review", "learn", "watch", "rules", "find", "me", "player"),
    *("tournament", "season", "daily", "challenge", "puzzles"),
)
# The files of phrases that the first page does without.
FETCHED_APART = frozenset(
    (
        "arena",
        "client",
        "coach",
        "daily",
        "envs",
        "judge",
        "lessons",
        "progress",
        "puzzles",
        "review",
        "rulebook",
        "terminal",
        "tournaments",
        "watch",
    )
)

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


def page(request: Request) -> Response:
    html = (WEB / "index.html").read_text(encoding="utf-8")
    base = f'<base href="{escape(request.app.state.settings.root_path)}/">'
    html = html.replace('<base href="/">', base)
    html = html.replace("<title>Cardnight</title>", _preview(request))
    return HTMLResponse(with_notices(html), headers={"Vary": "Accept-Language"})


def _preview(request: Request) -> str:
    """What a chat shows of a link. It tells nothing of a table, so it cannot confirm a guess."""
    subject = "invite" if _INVITE.search(request.url.path) else "site"
    words = phrases_in(language_of(request))
    title, about = (escape(words[f"web.preview.{subject}.{part}"]) for part in ("title", "about"))
    return (
        f'<title>{title}</title><meta name="description" content="{about}">'
        f'<meta property="og:title" content="{title}">'
        f'<meta property="og:description" content="{about}">'
    )


async def on_no_page(request: Request, error: Exception) -> Response:
    """A person who mistypes an address gets a page, and a program gets JSON."""
    response = await on_no_route(request, error)
    is_browsing = "text/html" in request.headers.get("accept", "")
    if response.status_code == 404 and is_browsing and "/api/" not in request.url.path:
        response = page(request)
        response.status_code = 404
    return response


async def games(request: Request) -> Response:
    kinds = [
        {
            "name": kind.name,
            "player_counts": kind.player_counts,
            "default_players": kind.default_players,
            "real_time": kind.real_time,
            "winner_may_lead": kind.winner_may_lead,
            "options": kind.options,
            "presets": kind.presets,
            "furniture": kind.static_data,
        }
        for kind in GAMES.values()
    ]
    reactions = {level: round(seconds * 1000) for level, seconds in REACTION.items()}
    return answer(
        {
            "games": kinds,
            "levels": LEVELS,
            "reactions": reactions,
            "languages": LANGUAGES,
            "public_play": request.app.state.settings.public_play,
        }
    )


async def phrases(request: Request) -> Response:
    language = request.path_params["language"]
    if language not in LANGUAGES:
        raise HTTPException(404)
    part = request.query_params.get("part")
    return answer(
        {
            key: template
            for key, template in phrases_in(language).items()
            if (file := key.partition(".")[0]) == part or not (part or file in FETCHED_APART)
        }
    )


async def health(request: Request) -> Response:
    if trouble := backend_of(request).rooms.trouble:
        return RefusalResponse(trouble, 503)
    return answer({"status": "ready"})


ROUTES = [
    Route("/", page),
    *(Route(f"/{name}", page) for name in _PAGES),
    *(Route(f"/{name}/{{part}}", page) for name in _PAGES_OF),
    Route("/api/games", games),
    Route("/api/phrases/{language}", phrases),
    Route("/healthz", health),
    Mount("/static", StaticFiles(directory=WEB, check_dir=False)),
]
