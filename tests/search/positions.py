"""Positions to search from: a spread of variants, and the ones that play seldom reaches."""

from functools import cache
from itertools import count
from random import Random

from cardnight import new_game
from cardnight.games.sequence.board import SPACES
from tests.contract.playing import play_randomly
from tests.contract.variants import VARIANTS

SOME_VARIANTS = [
    variant
    for name in ("speed", "sequence", "thirteen")
    for variant in Random(0).sample([each for each in VARIANTS if each.name == name], 12)
]


def positions_where(name, wanted, **arguments):
    """The first such position of each random game that has one."""
    for seed in count():
        game, rng = new_game(name, seed=seed, **arguments), Random(seed)
        while not game.result and not wanted(game):
            play_randomly(game, rng, 1)
        if not game.result:
            yield game


def _first(name, wanted, **arguments):
    return cache(lambda: next(positions_where(name, wanted, **arguments)))


def _after(kind):
    return lambda game: any(event.kind == kind for event in game.events)


def _set_up(name, setup, *moves, **rules):
    def make():
        game = new_game(name, seed=0, setup=setup, **rules)
        for seat, move in moves:
            game.play(seat, move)
        return game

    return make


def _full_board():
    """Pairs of columns alternate, and shift on each row, so that no colour has a five."""
    chips = {"blue": "", "green": ""}
    for space in SPACES.values():
        row, column = divmod(space.position, 11)
        if space.card:
            chips["blue" if (column // 2 + row) % 2 else "green"] += f" {space}"
    return chips


ODD_POSITIONS = {
    "a reshuffle in speed": _first("speed", _after("reshuffled")),
    "a stuck table": _first("speed", lambda game: game.view(0).stuck, players=3),
    "a joker to catch": _first("speed", lambda game: game.view(0).catchable, jokers=True),
    "a seat is out": _first("speed", lambda game: not all(game.view(0).cards_left)),
    "uneven side piles": _set_up(
        "speed", {"hands": ["5S", "9S 9H"], "centre": ["KS", "KH"], "side": ["2C 4C", "8C"]}
    ),
    "only jokers to draw": _set_up(
        "speed",
        {"hands": ["8H", "2S 3S"], "centre": ["7S", "4H"], "draw": ["JK JK", "9C"]},
        jokers=True,
    ),
    "a reshuffle in sequence": _first("sequence", _after("reshuffled"), players=12, teams=2),
    "an exchange": _first("sequence", _after("exchanged")),
    "a locked five": _first("sequence", _after("sequence")),
    "a pass in sequence": _set_up("sequence", {"hands": ["JH", "2S 3S"]}, (0, "pass")),
    "a full board": _set_up("sequence", {"hands": ["2S", "JH"], "chips": _full_board()}),
    "short hands": _set_up("thirteen", {"hands": ["9S 9C KH", "TD 2S", "JS"]}),
    "a seat has gone out": _first("thirteen", _after("went_out"), preset="southern"),
    "a chop to pay": _set_up(
        "thirteen",
        {"hands": ["2S 3S", "5S 5C 5D 5H 9S", "6S 6C 6D 6H 7S"], "first": 0},
        (0, "2S"),
        (1, "5S 5C 5D 5H"),
        preset="southern",
    ),
    "a frozen seat": _set_up(
        "thirteen",
        {"hands": ["3S 9S", "4S KS 4D", "5S QS 5D", "6S 7S"]},
        *((0, "3S"), (1, "4S"), (2, "5S"), (3, "pass"), (0, "9S")),
        preset="southern",
    ),
}
