"""PettingZoo's own checks."""

from functools import partial

import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import cardnight

IN_TURNS = [
    ("thirteen", None, {}),
    ("thirteen", 2, {"bombs": "southern", "instant_wins": "southern"}),
    ("thirteen", 4, {"preset": "southern"}),
    ("thirteen", 3, {"play_out": True, "twos_in_runs": True, "pass_locks_out": False}),
    ("sequence", None, {}),
    ("sequence", 3, {"jacks": False}),
    ("sequence", 12, {"teams": 3, "sequences_to_win": 2}),
]
AT_ONCE = [
    (None, {}),
    (3, {"doubles": True, "jokers": True}),
    (6, {"doubles": True, "sequences": True, "jokers": True}),
]


# PettingZoo excuses only its own card games, by name, from this advice.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "players", "rules"), IN_TURNS, ids=str)
def test_a_turn_game_passes(name, players, rules):
    make = partial(cardnight.envs.make, name, players, **rules)
    api_test(make(), num_cycles=200)
    seed_test(make)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("players", "rules"), AT_ONCE, ids=str)
@pytest.mark.slow
def test_speed_passes(players, rules):
    make = partial(cardnight.envs.make, "speed", players, **rules)
    parallel_api_test(make())
    parallel_seed_test(make, num_cycles=50)
