"""Replays of records, and rounds between bots to watch."""

from random import Random
from typing import Any

from cardnight.api.endpoint import Endpoint
from cardnight.bots.coach import reason_for
from cardnight.bots.levels import new_bot
from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.bots.simulated_time import play_on_simulated_time
from cardnight.core.contract import AnyKind
from cardnight.core.game import Game
from cardnight.games import kind_named, new_game
from cardnight.records.record import Record, record_of
from cardnight.records.replay import replay_of

WATCHED_LEVEL = "normal"


def open_replay(asked: bytes) -> object:
    return replay_of(Record.parse(asked))


def new_round(game: str) -> object:
    kind = kind_named(game)
    played = new_game(kind.name)
    while played.result:  # won as dealt, with nothing to watch
        played = new_game(kind.name)
    again = played.copy()
    _play_out(played, kind)
    reasons = []
    for seat, move in played.history:
        reasons.append(reason_for(again.view(seat), move))
        again.play(seat, move)
    return {"replay": replay_of(record_of(played)), "reasons": reasons}


def _play_out(game: Game[Any], kind: AnyKind) -> None:
    bots = [new_bot(WATCHED_LEVEL) for _ in range(game.players)]
    if kind.real_time:
        play_on_simulated_time(
            game, bots, [Reflexes(REACTION[WATCHED_LEVEL], Random()) for _ in bots]
        )
    while game.result is None:
        seat = game.to_act[0]
        move = bots[seat].choose(game.view(seat))
        assert move is not None
        game.play(seat, move)


ENDPOINTS = (
    Endpoint("POST", "/api/replays", open_replay, bytes, "costly"),
    Endpoint("POST", "/api/rounds/{game}", new_round, effort="costly"),
)
