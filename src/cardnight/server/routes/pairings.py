"""The HTTP routes of Find a game."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.games import kind_named
from cardnight.players.profile import NotFound, new_id
from cardnight.protocol.requests import Describe
from cardnight.server.backend import Backend, backend_of
from cardnight.server.identity import Asker, require_player
from cardnight.server.rate_limits import address_of, rate_limits_of
from cardnight.server.routes.http import answer, body_of
from cardnight.store.rows import now_stamp
from cardnight.store.site.pairings import Pairing, pairing_of, seek, withdraw
from cardnight.table.errors import NotNow
from cardnight.table.tokens import key_of


class FindGame(Struct, forbid_unknown_fields=True):
    game: str
    bots: bool = False  # at once, with no wait for people


async def find_game(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    rate_limits_of(request).tables.spend(address_of(request))
    wanted, ticket = await body_of(request, FindGame), new_id()
    if not wanted.bots:
        request.app.state.settings.require_public_play()
    key, game = key_of(asker.token_for(ticket)), kind_named(wanted.game).name
    fresh = Pairing(asker.id, ticket, key, game, now_stamp(), int(wanted.bots))
    pairing = await _sought(backend, asker, fresh)
    await backend.upkeep.pair()
    return answer({"ticket": pairing.ticket, "seconds": _seconds_left(backend, pairing)}, 202)


async def _sought(backend: Backend, asker: Asker, fresh: Pairing) -> Pairing:
    """A player has one pairing. Asking again for the same gives it back, even from its table."""
    while True:
        old = await backend.site.read(pairing_of, asker.id)
        is_same = old and old.game == fresh.game and _is_for_device(asker, old)
        if old and is_same and old.code is None and old.bots == fresh.bots:
            return old
        if old and await _is_in_play(backend, old):
            if is_same:
                return old
            raise NotNow("players.refusal.already_seated", game=old.game.title())
        if await backend.site.write(seek, fresh, old):
            return fresh


async def _is_in_play(backend: Backend, pairing: Pairing) -> bool:
    if pairing.code is None:
        return False
    table = await backend.upkeep.ask_table(pairing.code, pairing.key, Describe())
    return table is not None and table.seat is not None and table.phase != "finished"


async def look_or_withdraw(request: Request) -> Response:
    asker, backend = await require_player(request), backend_of(request)
    pairing = await backend.site.read(pairing_of, asker.id)
    ticket = request.path_params["ticket"]
    if not (pairing and pairing.ticket == ticket and _is_for_device(asker, pairing)):
        raise NotFound("players.refusal.no_such_ticket")
    if request.method == "DELETE":
        pairing = await backend.site.write(withdraw, pairing)
    code = pairing.code if pairing and pairing.ticket == ticket else None
    return answer({"code": code, "token": code and asker.token_for(ticket)})


def _is_for_device(asker: Asker, pairing: Pairing) -> bool:
    return key_of(asker.token_for(pairing.ticket)) == pairing.key


def _seconds_left(backend: Backend, pairing: Pairing) -> float:
    wait = 0 if pairing.bots else backend.rooms.timing.wait_for_people
    return round(max(0, wait - (now_stamp() - pairing.since) / 1000), 1)


ROUTES = [
    Route("/api/pairings", find_game, methods=["POST"]),
    Route("/api/pairings/{ticket}", look_or_withdraw, methods=["GET", "DELETE"]),
]
