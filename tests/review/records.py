"""Records with something to find in them."""

import cardnight
from cardnight.records.record import record_of

# Ann has a pair to go out with, and Bo can beat neither half of it.
SPLIT_PAIR = "thirteen", {"hands": ["2S 2H", "4S 5S 9D"], "first": 0}, ["0: 2S"]
# Bo has one card, so he can follow a single but not a pair.
LAST_CARD = "thirteen", {"hands": ["3S 5C 5D", "KH"], "first": 0}, ["0: 3S", "1: KH"]


def played(name, setup, moves, **rules):
    game = cardnight.new_game(name, setup=setup, seed=1, **rules)
    for seat, move in (each.split(": ") for each in moves):
        game.play(int(seat), move)
    return game


def recorded(name, setup, moves, names=("Ann", "Bo"), **extras):
    return record_of(played(name, setup, moves), names, **extras)


def between(level, name, seed, effort=1.0):
    game = cardnight.new_game(name, seed=seed)
    bot = cardnight.new_bot(level, seed=seed, effort=effort)
    while game.result is None:
        view = game.view(game.to_act[0])
        game.play(view.seat, bot.choose(view) or view.legal[0])
    return record_of(game)
