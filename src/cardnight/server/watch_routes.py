"""A round between bots, laid open with the reason for each move. Nothing is stored."""

from functools import partial
from random import Random
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.bots.coach import reason_for
from cardnight.bots.levels import new_bot
from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.bots.simulated_time import play_on_simulated_time
from cardnight.core.contract import AnyKind
from cardnight.core.game import Game
from cardnight.games import kind_named, new_game
from cardnight.records.record import record_of
from cardnight.records.replay import replay_of
from cardnight.server.chores import chores_of
from cardnight.server.http import answer
from cardnight.server.quotas import count_costly_request

LEVEL = "normal"


async def new_round(request: Request) -> Response:
    count_costly_request(request)
    kind = kind_named(request.path_params["game"])
    return await chores_of(request).do(partial(_laid_open, kind))


def _laid_open(kind: AnyKind) -> Response:
    game = new_game(kind.name)
    while game.result:  # won as dealt, with nothing to watch
        game = new_game(kind.name)
    again = game.copy()
    _play_out(game, kind)
    reasons = []
    for seat, move in game.history:
        reasons.append(reason_for(again.view(seat), move))
        again.play(seat, move)
    return answer({"replay": replay_of(record_of(game)), "reasons": reasons})


def _play_out(game: Game[Any], kind: AnyKind) -> None:
    bots = [new_bot(LEVEL) for _ in range(game.players)]
    if kind.real_time:
        play_on_simulated_time(game, bots, [Reflexes(REACTION[LEVEL], Random()) for _ in bots])
    while game.result is None:
        seat = game.to_act[0]
        move = bots[seat].choose(game.view(seat))
        assert move is not None
        game.play(seat, move)


ROUTES = [Route("/api/rounds/{game}", new_round, methods=["POST"])]
