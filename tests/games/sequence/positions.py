"""Short ways to set up and play positions."""

import pytest

from cardnight import MoveError, new_game
from cardnight.games.sequence.board import SPACES


def position(*hands, draw="", first=0, rules=None, **chips):
    setup = {"hands": list(hands), "draw": draw, "first": first, "chips": chips}
    return new_game("sequence", seed=1, setup=setup, **(rules or {}))


def play(game, *moves):
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def legal(game):
    return [str(move) for move in game.legal_moves(game.to_act[0])]


def refusal(game, move, seat=None):
    before = game.view(0)
    with pytest.raises(MoveError) as refused:
        game.play(game.to_act[0] if seat is None else seat, move)
    assert game.view(0) == before
    return refused.value


def crowded(*free):
    """Chips on every space but `free`, in a pattern with no five even through a corner."""
    chips = {"blue": [], "green": []}
    for space in SPACES.values():
        if space.card and space not in free:
            column, row = ord(space[0]) - ord("a"), int(space[1:])
            chips["blue" if (column + 2 * row) % 4 < 2 else "green"].append(space)
    return {colour: " ".join(spaces) for colour, spaces in chips.items()}
