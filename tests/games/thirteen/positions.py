"""Short ways to reach a position of Thirteen."""

import pytest

from cardnight import MoveError, new_game


def position(*hands, moves=(), first=0, **rules):
    """These hands after these moves. With `first=None` the lowest card leads."""
    setup = {"hands": list(hands)} if first is None else {"hands": list(hands), "first": first}
    return play(new_game("thirteen", setup=setup, **rules), *moves)


def play(game, *moves):
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def legal(game):
    return [str(move) for move in game.legal_moves(game.to_act[0])]


def refusal(game, move, seat=None):
    with pytest.raises(MoveError) as raised:
        game.play(game.to_act[0] if seat is None else seat, move)
    return raised.value
