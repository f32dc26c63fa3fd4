"""The HTTP routes of tournaments and seasons."""

import re
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.protocol.requests import Invite, TableMade
from cardnight.server.addresses import Addresses
from cardnight.server.backend import backend_of
from cardnight.server.identity import asker_of, count_player_request, require_player
from cardnight.server.rate_limits import address_of, count_costly_request, rate_limits_of
from cardnight.server.routes.http import answer, bearer, body_of, token_of
from cardnight.server.routes.qr_codes import qr_svg
from cardnight.server.routes.table_lookup import look_up
from cardnight.server.tournament_reports import Reported, TournamentReports
from cardnight.store.database import Run
from cardnight.store.site import seasons, tournaments
from cardnight.table.tokens import Key, key_of, new_token, read_code
from cardnight.tournaments import entrants, rounds
from cardnight.tournaments.plan import Plan, read_plan
from cardnight.tournaments.report import personalise
from cardnight.tournaments.standings import as_csv
from cardnight.tournaments.tournament import Tournament


class Entry(Struct, forbid_unknown_fields=True):
    name: str


async def make_tournament(request: Request) -> Response:
    rate_limits, address = rate_limits_of(request), address_of(request)
    rate_limits.tables.spend(address)
    plan, token = read_plan(await body_of(request, Plan)), new_token()
    organiser = await require_player(request) if plan.season else None

    def add(run: Run) -> Tournament:
        season = seasons.season_for(run, organiser.id, plan.season or "") if organiser else None
        return tournaments.add_tournament(run, plan, key_of(token), season)

    code = (await backend_of(request).site.write(add)).code
    rate_limits.found.use((address, code))
    return answer(TableMade(code, _invite_to(request, code).url, token), 201)


async def describe_or_steer(request: Request) -> Response:
    if request.method == "PATCH":
        wanted = await body_of(request, rounds.Steering)
        await _change(request, lambda each: rounds.steer(each, bearer(request), wanted))
    return await _report(request)


async def enter(request: Request) -> Response:
    """A device that sends a name twice gets the same token, so a lost answer loses nothing."""
    code, name = (await _find(request)).tournament.code, (await body_of(request, Entry)).name
    asker = await asker_of(request)
    token = asker.token_for(f"{code} {name.strip().casefold()}") if asker else new_token()
    entry = code, name, key_of(token), asker.id if asker else None
    id = await backend_of(request).site.write(tournaments.enter, *entry)
    return answer({"id": id, "token": token}, 201)


async def change_or_withdraw(request: Request) -> Response:
    key, id = bearer(request), _entrant_in(request)
    if request.method == "DELETE":
        code = (await _find(request)).tournament.code
        await backend_of(request).site.write(tournaments.withdraw, code, key, id)
    else:
        wanted = await body_of(request, entrants.EntrantChange)
        await _change(request, lambda each: entrants.change_entrant(each, key, id, wanted))
    return await _report(request)


async def new_entrant_token(request: Request) -> Response:
    key, id, token = bearer(request), _entrant_in(request), new_token()
    backend, code = backend_of(request), (await _find(request)).tournament.code
    tournament = await backend.site.write(tournaments.give_new_key, code, key, id, key_of(token))
    await backend.upkeep.direct(tournament)
    return answer({"token": token}, 201)


async def start_round(request: Request) -> Response:
    backend, code = backend_of(request), (await _find(request)).tournament.code
    tournament = await backend.site.write(tournaments.start_round, code, bearer(request))
    await backend.upkeep.direct(tournament)
    return await _report(request)


async def end_table(request: Request) -> Response:
    table = read_code(request.path_params["table"])
    await _change(request, lambda each: rounds.end_table(each, bearer(request), table))
    return await _report(request)


async def standings_csv(request: Request) -> Response:
    count_costly_request(request)
    tournament = (await _find(request)).tournament
    name = f"standings-{tournament.code}.csv"
    return Response(
        await run_in_threadpool(as_csv, tournament),
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
        media_type="text/csv; charset=utf-8",
    )


async def invite(request: Request) -> Response:
    return answer(_invite_to(request, (await _find(request)).tournament.code))


async def qr_code(request: Request) -> Response:
    url = _invite_to(request, (await _find(request)).tournament.code).url
    return Response(await qr_svg(request, url), media_type="image/svg+xml")


async def season(request: Request) -> Response:
    count_costly_request(request)
    code = request.path_params["season"]
    return answer(await backend_of(request).site.read(seasons.season_report, code))


async def my_seasons(request: Request) -> Response:
    asker = await require_player(request)
    return answer({"seasons": await backend_of(request).site.read(seasons.seasons_of, asker.id)})


async def _find(request: Request) -> Reported:
    count_player_request(request)
    return await look_up(request, bearer(request), partial(_current, request), _opens)


async def _current(request: Request, typed_code: str) -> Reported:
    reports: TournamentReports = request.app.state.tournament_reports
    return await backend_of(request).site.read(reports.current, typed_code)


async def _opens(found: Reported, key: Key | None) -> bool:
    return key == found.tournament.organiser or found.tournament.entrant_with(key) is not None


async def _report(request: Request) -> Response:
    """A request that has changed the tournament has been counted already."""
    is_new = request.method in ("GET", "HEAD")
    found = await (_find(request) if is_new else _current(request, request.path_params["code"]))
    return answer(personalise(found.report, found.tournament, token_of(request)))


async def _change(request: Request, how: Callable[[Tournament], Tournament]) -> None:
    """The tables hear of it at once, if it concerns them."""
    backend, before = backend_of(request), (await _find(request)).tournament
    after = await backend.site.write(tournaments.change, before.code, how)
    if rounds.directions(after) != rounds.directions(replace(before, version=after.version)):
        await backend.upkeep.direct(after)


def _entrant_in(request: Request) -> int:
    """0 is nobody's id."""
    given = request.path_params["entrant"]
    return int(given) if re.fullmatch("[0-9]{1,9}", given) else 0


def _invite_to(request: Request, code: str) -> Invite:
    addresses: Addresses = request.app.state.addresses
    return addresses.link(str(request.base_url), f"tournament/{code}")


_ONE = "/api/tournaments/{code}"
ROUTES = [
    Route("/api/tournaments", make_tournament, methods=["POST"]),
    Route(_ONE, describe_or_steer, methods=["GET", "PATCH"]),
    Route(f"{_ONE}/entrants", enter, methods=["POST"]),
    Route(f"{_ONE}/entrants/{{entrant}}", change_or_withdraw, methods=["PATCH", "DELETE"]),
    Route(f"{_ONE}/entrants/{{entrant}}/token", new_entrant_token, methods=["POST"]),
    Route(f"{_ONE}/start", start_round, methods=["POST"]),
    Route(f"{_ONE}/tables/{{table}}/end", end_table, methods=["POST"]),
    Route(f"{_ONE}/standings.csv", standings_csv),
    Route(f"{_ONE}/invite", invite),
    Route(f"{_ONE}/qr.svg", qr_code),
    Route("/api/seasons/{season}", season),
    Route("/api/players/me/seasons", my_seasons),
]
