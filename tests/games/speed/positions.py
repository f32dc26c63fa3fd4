"""Short ways to set up a position of Speed, and to look at it."""

import pytest

from cardnight import MoveError, new_game


def position(hands, centre=("7D", "QC"), draw=None, side=None, **rules):
    piles = {"hands": hands, "centre": centre, "draw": draw, "side": side}
    setup = {key: list(given) for key, given in piles.items() if given is not None}
    return new_game("speed", seed=1, setup=setup, **rules)


def legal(game, seat=0):
    return sorted(map(str, game.legal_moves(seat)))


def hand(game, seat=0):
    return " ".join(game.view(seat).hand)


def refusal(game, move, seat=0):
    before = game.view(seat)
    with pytest.raises(MoveError) as caught:
        game.play(seat, move)
    assert game.view(seat) == before
    return caught.value
