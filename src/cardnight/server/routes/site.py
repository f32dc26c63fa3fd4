"""The pages, the client's files, the offline app, and what a client needs to know of the games."""

import re
from functools import cache
from html import escape
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.api.catalogue import Feature, catalogue
from cardnight.api.client_files import APP_FOLDERS, APP_POLICY, client_files, page_html, version_of
from cardnight.api.languages import LANGUAGES, language_among, part_of, phrases_in
from cardnight.protocol.codec import encode
from cardnight.server.backend import backend_of
from cardnight.server.prepared import Prepared
from cardnight.server.routes.http import RefusalResponse, answer, on_no_route
from cardnight.server.settings import Settings

_OF_THE_APP = ("index.html", "sw.js", *(f"{folder}/**/*" for folder in APP_FOLDERS))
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


class SiteFiles:
    """All is read at start-up, so an upgrade on the disk never reaches a running server."""

    def __init__(self, settings: Settings) -> None:
        files, self.version, self.client = _client()
        html = page_html(files, f"{settings.root_path}/")
        self.pages = {
            (language, subject): Prepared(
                "index.html",
                html.replace("<title>Cardnight</title>", _preview(language, subject)).encode(),
                vary="Accept-Encoding, Accept-Language",
            )
            for language in LANGUAGES
            for subject in ("site", "invite")
        }
        self.app = _files_in(settings.offline_app) if settings.offline_app else {}
        features: list[Feature] = ["friends", "players", "search"]
        features += ["app"] if self.app else []
        self.games = Prepared(
            "games.json", encode(catalogue(features, settings.public_play)).encode()
        )


@cache
def _client() -> tuple[dict[str, bytes], str, dict[str, Prepared]]:
    files = client_files()
    return files, version_of(files), {name: Prepared(name, each) for name, each in files.items()}


def _files_in(folder: Path) -> dict[str, Prepared]:
    """Only the app's own, since the folder may also be a repository."""
    found = [each for pattern in _OF_THE_APP for each in folder.glob(pattern) if each.is_file()]
    return {
        each.relative_to(folder).as_posix(): Prepared(each.name, each.read_bytes())
        for each in found
    }


def _preview(language: str, subject: str) -> str:
    """What a chat shows of a link. It tells nothing of a table, so it cannot confirm a guess."""
    words = phrases_in(language)
    title, about = (escape(words[f"web.preview.{subject}.{part}"]) for part in ("title", "about"))
    return (
        f'<title>{title}</title><meta name="description" content="{about}">'
        f'<meta property="og:title" content="{title}">'
        f'<meta property="og:description" content="{about}">'
    )


def _site_of(request: Request) -> SiteFiles:
    files: SiteFiles = request.app.state.site_files
    return files


async def page(request: Request, status: int = 200) -> Response:
    language = language_among(request.headers.get("accept-language", ""))
    subject = "invite" if _INVITE.search(request.scope["path"]) else "site"
    return _site_of(request).pages[language, subject].answer(request, status=status)


async def on_no_page(request: Request, error: Exception) -> Response:
    """A person who mistypes an address gets a page, and a program gets JSON."""
    response = await on_no_route(request, error)
    is_browsing = "text/html" in request.headers.get("accept", "")
    if response.status_code == 404 and is_browsing and "/api/" not in request.url.path:
        return await page(request, 404)
    return response


async def client_file(request: Request) -> Response:
    """Another version's file is refused, so that a page never mixes old files with new."""
    site, path = _site_of(request), request.path_params["path"]
    name = path.removeprefix(f"{site.version}/")
    return _one_of(site.client, name).answer(request, for_good=name != path)


async def app_file(request: Request) -> Response:
    path = request.path_params["path"] or "index.html"
    is_versioned = path.startswith(("static/", "runtime/"))
    response = _one_of(_site_of(request).app, path).answer(request, is_versioned)
    response.headers["Content-Security-Policy"] = f"{APP_POLICY}; frame-ancestors 'none'"
    return response


async def service_worker(request: Request) -> Response:
    """At the root, since a service worker sees only the addresses below its own."""
    return _site_of(request).client["offline/host-service-worker.js"].answer(request)


def _one_of(files: dict[str, Prepared], name: str) -> Prepared:
    if name not in files:
        raise HTTPException(404)
    return files[name]


async def games(request: Request) -> Response:
    return _site_of(request).games.answer(request)


async def phrases(request: Request) -> Response:
    if (language := request.path_params["language"]) not in LANGUAGES:
        raise HTTPException(404)
    return answer(part_of(language, request.query_params.get("part")))


async def health(request: Request) -> Response:
    if trouble := backend_of(request).rooms.trouble:
        return RefusalResponse(trouble, 503)
    return answer({"status": "ready"})


ROUTES = [
    Route("/static/{path:path}", client_file),
    Route("/", page),
    *(Route(f"/{name}", page) for name in _PAGES),
    *(Route(f"/{name}/{{part}}", page) for name in _PAGES_OF),
    Route("/api/games", games),
    Route("/api/phrases/{language}", phrases),
    Route("/healthz", health),
    Route("/offline/{path:path}", app_file),
    Route("/sw.js", service_worker),
]
