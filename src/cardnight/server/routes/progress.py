"""The HTTP routes of a player's games and statistics, public profiles, and the leaderboards."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.games import GAMES, kind_named
from cardnight.players.profile import NotFound
from cardnight.players.ratings import BOTS
from cardnight.protocol.limits import GAMES_A_PAGE
from cardnight.server.backend import backend_of
from cardnight.server.identity import Asker, require_player
from cardnight.server.rate_limits import count_costly_request, count_request
from cardnight.server.routes.http import answer
from cardnight.store.database import Run
from cardnight.store.site import (
    devices,
    history,
    mistakes,
    players,
    puzzles,
    ratings,
    seasons,
    tournaments,
    tries,
)

EXPORT_FORMAT = 1


async def my_games(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    await backend.upkeep.count_results()
    before = request.query_params.get("before")
    return answer(await backend.site.read(history.games_of, asker.id, GAMES_A_PAGE, before))


async def my_progress(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    await backend.upkeep.count_results()

    def progress(run: Run) -> dict[str, object]:
        return {
            **_ratings(run, asker.id),
            "statistics": history.statistics_of(run, asker.id),
            "rivals": history.rivals_of(run, asker.id),
        }

    return answer(await backend.site.read(progress))


async def export(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    count_costly_request(request)
    await backend.upkeep.count_results()
    await backend.daily.score(asker.id)
    response = await backend.site.read(_exported, asker)
    response.headers["Content-Disposition"] = 'attachment; filename="cardnight-player.json"'
    return response


def _exported(run: Run, asker: Asker) -> Response:
    graphs = {game: ratings.rating_graph(run, asker.id, game, whole=True) for game in GAMES}
    return answer(
        {
            "format": EXPORT_FORMAT,
            "player": asker.profile,
            "devices": devices.devices_of(run, asker.id, asker.device),
            "has_phrase": devices.has_phrase(run, asker.id),
            "blocks": players.blocks_of(run, asker.id),
            "ratings": ratings.ratings_of(run, asker.id),
            "graphs": graphs,
            "games": history.games_of(run, asker.id).games,
            "tournaments": tournaments.entries_of(run, asker.id),
            "seasons": seasons.seasons_of(run, asker.id),
            "tries": tries.tries_of(run, asker.id),
            "puzzles": puzzles.progress_of(run, asker.id),
            "mistakes": mistakes.all_of(run, asker.id),
        }
    )


async def public_profile(request: Request) -> Response:
    count_request(request)
    return answer(await backend_of(request).site.read(_public, request.path_params["id"]))


def _public(run: Run, player: str) -> dict[str, object]:
    """It names no table, since a code opens one."""
    profile = players.require_profile(run, player)
    if profile.banned or not profile.shows:
        raise NotFound("players.refusal.no_such_player")
    shown: dict[str, object] = {"id": profile.id, "name": profile.name}
    if "ratings" in profile.shows:
        shown |= _ratings(run, player)
    if "statistics" in profile.shows:
        shown["statistics"] = history.statistics_of(run, player)
    return shown


def _ratings(run: Run, player: str) -> dict[str, object]:
    found = ratings.ratings_of(run, player)
    graphs = {game: ratings.rating_graph(run, player, game) for game in found}
    return {"ratings": found, "graphs": graphs}


async def leaderboard(request: Request) -> Response:
    count_request(request)
    game = kind_named(request.path_params["game"]).name
    leaders = await backend_of(request).site.read(ratings.leaders, game)
    return answer({"players": leaders, "bots": BOTS[game]})


ROUTES = [
    Route("/api/players/me/games", my_games),
    Route("/api/players/me/progress", my_progress),
    Route("/api/players/me/export", export),
    Route("/api/players/{id}", public_profile),
    Route("/api/leaderboards/{game}", leaderboard),
]
