import os
import subprocess
import sys

import numpy as np
import pytest

from cardnight import simulate
from cardnight.bots import simulation
from cardnight.games import GAMES

every_game = pytest.mark.parametrize("name", GAMES)


def output_of(program, **environment):
    command = [sys.executable, "-W", "error", "-c", program]
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


@every_game
def test_a_seed_gives_one_result_on_any_number_of_threads(name, monkeypatch):
    result = simulate(name, games=203, seed=5)
    for threads in (1, 2, 7, 256):
        assert simulate(name, games=203, seed=5, threads=threads) == result
    monkeypatch.setattr(simulation, "GAMES_A_BATCH", 3)
    assert simulate(name, games=203, seed=5) == result


@every_game
def test_other_seeds_and_no_seed_give_other_games(name):
    assert simulate(name, seed=5) != simulate(name, seed=6)
    assert len({simulate(name) for _ in range(3)}) > 1


@every_game
def test_every_seat_wins_at_every_table_size(name):
    for players in GAMES[name].player_counts:
        result = simulate(name, games=200, players=players, seed=1)
        assert (result.games, len(result.wins)) == (200, players)
        assert all(type(wins) is int and 0 < wins < 200 for wins in result.wins)
        assert type(result.moves) is int
        assert result.moves > 10 * result.games


@every_game
def test_no_games_make_no_moves(name):
    result = simulate(name, games=0)
    assert (result.games, result.moves, set(result.wins)) == (0, 0, {0})


def test_rules_reach_the_kernel():
    assert simulate("speed", seed=1, doubles=True).moves < simulate("speed", seed=1).moves


def test_names_and_numbers_are_read_as_new_game_reads_them():
    given = simulate(" Speed", np.int64(50), np.int8(3), np.int64(2), np.int32(2))
    assert given == simulate("speed", 50, 3, 2)
    assert simulate("speed", 50, seed=2**200).games == 50


@every_game
@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"games": -1}, "games"),
        ({"games": 2.5}, "games"),
        ({"games": True}, "games"),
        ({"games": "ten"}, "games"),
        ({"games": 2**64}, "games"),
        ({"threads": 0}, "threads"),
        ({"threads": 10_000}, "threads"),
        ({"players": 13}, "13"),
        ({"seed": 1.5}, "seed"),
        ({"trumps": True}, "trumps"),
        ({"setup": {}}, "setup"),
    ],
    ids=str,
)
def test_a_bad_argument_is_named(name, arguments, named):
    with pytest.raises(ValueError, match=named):
        simulate(name, **arguments)


def test_an_unknown_game_is_named():
    with pytest.raises(ValueError, match="snap"):
        simulate("snap")


@pytest.mark.slow
def test_numba_is_not_loaded_until_a_kernel_is_needed():
    program = """
import sys, cardnight
game = cardnight.new_game("speed", seed=1)
cardnight.new_bot("strong").choose(game.view(0))
print("numba" in sys.modules)
cardnight.simulate("speed", 1)
print("numba" in sys.modules)
"""
    assert output_of(program).split() == ["False", "True"]


@pytest.mark.slow
def test_it_works_when_the_cache_folder_cannot_be_written(tmp_path):
    in_the_way = tmp_path / "a file"  # unlike a read-only folder, it stops root too
    in_the_way.touch()
    program = f"""
import pathlib, platformdirs
platformdirs.user_cache_path = lambda *_: pathlib.Path({str(in_the_way)!r})
import cardnight
from cardnight.core.kernel_cache import cache_folder
print(cache_folder("speed"), cardnight.simulate("speed", 100, seed=1))
"""
    assert output_of(program) == f"None {simulate('speed', 100, seed=1)}"
