"""The HTTP routes of the daily deal and of challenges."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.daily import days
from cardnight.daily.contests import Contest, deals_a_day
from cardnight.daily.scores import against_par, measure_of
from cardnight.games import GAMES, kind_named
from cardnight.protocol.requests import Direct, Invite
from cardnight.server.addresses import Addresses
from cardnight.server.backend import backend_of
from cardnight.server.identity import asker_of, require_player
from cardnight.server.rate_limits import (
    address_of,
    count_costly_request,
    count_request,
    rate_limits_of,
)
from cardnight.server.routes.http import answer, body_of
from cardnight.store.database import Run
from cardnight.store.site import contests, tries
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.tokens import could_be_code, key_of, read_code

MOST_UNFINISHED = 3


class NewChallenge(Struct, forbid_unknown_fields=True):
    code: str
    deal: Annotated[int, Meta(ge=1, le=10**9)]


async def play_daily(request: Request) -> Response:
    """With an earlier `day`, it only leads back to a try that was begun then."""
    asker, site = await require_player(request), backend_of(request).site
    game, today = kind_named(request.path_params["game"]).name, days.today()
    day = _day_asked(request, today)
    contest = await site.read(contests.daily_of, day, game)
    if day == today:
        contest = contest or await site.write(contests.open_daily, day, game)
    elif contest is None or await site.read(tries.seat_at, contest, asker.id) is None:
        raise NotNow("daily.refusal.day_over")
    return await _seat(request, contest, asker.id)


async def look_at_day(request: Request) -> Response:
    count_request(request)
    backend, today = backend_of(request), days.today()
    day, player = _day_asked(request, today), await _player_id(request)
    await backend.daily.score(player, day)

    def look(run: Run) -> dict[str, object]:
        unfinished = [each for each in tries.unfinished_dailies(run, player) if each.event != day]
        return {
            "streak": days.streak(tries.days_played(run, player), today),
            "unfinished": unfinished[:MOST_UNFINISHED],
        }

    about, games = await backend.site.read(look), []
    for game in GAMES:
        shown, par = await backend.site.read(_game_of_day, day, game, player, day < today)
        games.append(shown | {"par_state": par and backend.daily.state_of(par, game)})
    dates = {"day": day, "today": today, "ends_at": days.end_of(day)}
    return answer({**dates, **about, "link": _link(request, "daily"), "games": games})


def _game_of_day(
    run: Run, day: str, game: str, player: str, is_over: bool
) -> tuple[dict[str, object], contests.Par | None]:
    """Par and the others' scores say how good the cards are, so they wait for the player's own."""
    contest = contests.daily_of(run, day, game)
    mine = contest and tries.try_at(run, contest, player)
    par, table = None, []
    is_still_to_play = (mine.code and not mine.score) if mine else not is_over
    if contest and not is_still_to_play:
        par, table = contests.par_of(run, contest.id), tries.placings(run, contest, player)

    def with_par(scored: tries.Try | tries.Placing) -> dict[str, object]:
        lead = scored.score and par and par.score and against_par(game, scored.score, par.score)
        return asdict(scored) | {"against_par": lead}

    shown: dict[str, object] = {
        "game": game,
        "deals": deals_a_day(game),
        "measure": measure_of(game),
        "finishers": tries.count_finishers(run, contest) if contest else 0,
        "mine": mine and with_par(mine),
        "par": par and par.score,
        "table": [with_par(each) for each in table],
    }
    return shown, par


async def make_challenge(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    count_costly_request(request)
    wanted = await body_of(request, NewChallenge)
    code = read_code(wanted.code)
    # Asked first, so that a guess at a code learns nothing.
    if not (could_be_code(code) and await backend.site.read(contests.has_sat_at, asker.id, code)):
        raise NotAllowed("daily.refusal.not_your_deal")
    table, deal = await backend.rooms.finished_deal(code, str(wanted.deal))
    id = await backend.site.write(contests.open_challenge, asker.id, table, deal, days.today())
    return answer({"id": id, "url": _link(request, f"challenge/{id}").url}, 201)


async def look_at_challenge(request: Request) -> Response:
    count_request(request)
    backend, player = backend_of(request), await _player_id(request)
    contest = await backend.site.read(contests.require_challenge, request.path_params["id"])
    await backend.daily.score(player, contest.event)
    return answer(
        {
            "game": contest.config.game,
            "bots": [level for level in contest.bots if level],
            "measure": measure_of(contest.config.game),
            "link": _link(request, f"challenge/{contest.id}"),
            "mine": await backend.site.read(tries.try_at, contest, player),
            "table": await backend.site.read(tries.placings, contest, player),
        }
    )


async def play_challenge(request: Request) -> Response:
    asker, site = await require_player(request), backend_of(request).site
    contest = await site.read(contests.require_challenge, request.path_params["id"])
    return await _seat(request, contest, asker.id)


async def _seat(request: Request, contest: Contest, player: str) -> Response:
    backend, token = backend_of(request), contest.token_for(player)
    if not (seat := await backend.site.read(tries.seat_at, contest, player)):
        rate_limits_of(request).tables.spend(address_of(request))
        seat = await backend.site.write(tries.begin, contest, player)
    code, key = seat
    if key != key_of(token):
        raise NotNow("daily.refusal.own_challenge")
    mine = await backend.site.read(tries.try_at, contest, player)
    if not (mine and mine.code and await backend.upkeep.ask_table(code, None, Direct())):
        raise NotNow("daily.refusal.table_gone")
    return answer({"code": code, "token": token})


async def _player_id(request: Request) -> str:
    """Empty for a visitor who has no player."""
    asker = await asker_of(request)
    return asker.id if asker else ""


def _day_asked(request: Request, today: str) -> str:
    return days.read_day(request.query_params.get("day", today), today)


def _link(request: Request, path: str) -> Invite:
    addresses: Addresses = request.app.state.addresses
    return addresses.link(str(request.base_url), path)


ROUTES = [
    Route("/api/daily", look_at_day),
    Route("/api/daily/{game}", play_daily, methods=["POST"]),
    Route("/api/challenges", make_challenge, methods=["POST"]),
    Route("/api/challenges/{id}", look_at_challenge),
    Route("/api/challenges/{id}", play_challenge, methods=["POST"]),
]
