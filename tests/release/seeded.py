"""Games that follow from a seed."""

import json
from random import Random

import msgspec

import cardnight

MIXED = ("normal", "easy", "random")
IMPROVED = {("thirteen", "normal"), ("thirteen", "strong"), ("sequence", "strong")}
# The game, its players, its rules, and the bots' levels in turn round the table.
DEALS = [
    ("speed", 2, {}, MIXED),
    ("speed", 3, {"jokers": True}, MIXED),
    ("speed", 4, {"doubles": True, "sequences": True}, MIXED),
    ("speed", 2, {}, ("strong", "normal")),
    ("sequence", 2, {}, MIXED),
    ("sequence", 3, {"jacks": False}, MIXED),
    ("sequence", 4, {"sequences_to_win": 1}, MIXED),
    ("sequence", 12, {"teams": 3, "sequences_to_win": 2}, ("random",)),
    ("sequence", 2, {}, ("strong", "normal")),
    ("thirteen", 4, {}, MIXED),
    ("thirteen", 2, {"instant_wins": "off", "twos_in_runs": True}, MIXED),
    ("thirteen", 3, {"open_with_lowest": False, "pass_locks_out": False}, MIXED),
    ("thirteen", 4, {"bombs": "southern", "instant_wins": "southern", "play_out": True}, MIXED),
    ("thirteen", 4, {}, ("strong", "normal")),
]


def plain(value):
    return json.loads(msgspec.json.encode(value, enc_hook=str))


def bots_moves(name, players, rules, levels, seed, released=()):
    """A level that has been improved makes its `released` moves, so the others meet their own."""
    game, quicker = cardnight.new_game(name, players, seed, **rules), Random(seed)
    bots = [
        cardnight.new_bot(levels[seat % len(levels)], seed=seed + seat, effort=0.02)
        for seat in range(players)
    ]
    while game.result is None:
        seat = quicker.choice(game.to_act)
        if released and (name, bots[seat].level) in IMPROVED:
            game.play(seat, released[len(game.history)].partition(": ")[2])
        elif move := bots[seat].choose(game.view(seat)):
            game.play(seat, move)
    return [f"{seat}: {move}" for seat, move in game.history]


def outcome(name, players, rules, seed, moves):
    """The hands as dealt, one view from the middle of the game, and the result."""
    game = cardnight.new_game(name, players, seed, **rules)
    seen = {"hands": [" ".join(game.view(seat).hand) for seat in range(players)]}
    for number, line in enumerate(moves):
        seat, move = line.split(": ")
        if number == len(moves) // 2:
            view = game.view(int(seat))
            seen["view"] = plain(view) | {"legal": [str(each) for each in view.legal]}
        game.play(int(seat), move)
    return seen | {"result": plain(game.result)}


def simulated(name):
    result = cardnight.simulate(name, games=200, seed=1)
    return {"games": result.games, "moves": result.moves, "wins": list(result.wins)}


def first_observation(name):
    env = cardnight.envs.make(name)
    started = env.reset(seed=1)
    seen = started[0]["player_0"] if name == "speed" else env.last()[0]
    return {
        "layout": {part: [where.start, where.stop] for part, where in env.layout.items()},
        "actions": len(seen["action_mask"]),
        "legal": seen["action_mask"].nonzero()[0].tolist(),
        "observation": " ".join(f"{count:g}" for count in seen["observation"]),
    }
