"""Ways of playing and watching that fit every game."""

import json

import msgspec

from cardnight import MoveError

LONGEST_GAME = 2000


def play_randomly(game, rng, moves=LONGEST_GAME):
    for _ in range(moves):
        if game.result:
            return
        seat = rng.choice(game.to_act)
        game.play(seat, rng.choice(game.legal_moves(seat)))


def encoded(view):
    """A view as JSON, with cards, spaces and moves in notation."""
    written = msgspec.structs.replace(view, legal=tuple(map(str, view.legal)))
    return msgspec.json.encode(written, enc_hook=str)


def as_sent(view):
    return json.loads(encoded(view))


def everything_seen(game):
    views = [encoded(game.view(seat)) for seat in (None, *range(game.players))]
    return views, game.to_act, game.result, game.history


def after(game, seat, move):
    twin = game.copy()
    twin.play(seat, move)
    return twin


def answer_to(game, seat, move):
    """The code and sentence of the refusal that `move` meets, or `None` if it is accepted."""
    trial = game.copy()
    try:
        trial.play(seat, move)
    except MoveError as refusal:
        answer = refusal.code, str(refusal)
    else:
        return None
    assert vars(trial) == vars(game), f"The refusal of {move} changed the game."
    return answer
