import copy
import pickle
import subprocess
import sys
from random import Random

import pytest

from cardnight import IllegalMove, MoveError, UnreadableMove, new_game
from cardnight.games import GAMES
from tests.contract.playing import everything_seen, play_randomly

every_game = pytest.mark.parametrize("name", GAMES)


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


@every_game
@pytest.mark.parametrize("duplicate", [lambda game: game.copy(), copy.copy, copy.deepcopy, pickled])
def test_a_copy_is_independent_and_has_the_same_cards_to_come(name, duplicate):
    game = new_game(name, seed=1)
    play_randomly(game, Random(1), moves=3)
    before = everything_seen(game)
    twin = duplicate(game)
    play_randomly(twin, Random(2))
    assert everything_seen(game) == before
    play_randomly(game, Random(2))
    assert everything_seen(game) == everything_seen(twin)


@every_game
def test_undo_stops_at_the_deal(name):
    game = new_game(name, seed=1)
    before = everything_seen(game)
    play_randomly(game, Random(1), moves=1)
    game.undo()
    with pytest.raises(IllegalMove, match="none to take back"):
        game.undo()
    assert everything_seen(game) == before


@every_game
def test_views_can_be_sent_to_another_process(name):
    game = new_game(name, seed=1)
    play_randomly(game, Random(1), moves=5)
    assert pickled(game.view(0)) == game.view(0)


def test_a_refusal_can_be_sent_to_another_process():
    with pytest.raises(IllegalMove) as refusal:
        new_game("thirteen").play(9, "pass")
    received = pickled(refusal.value)
    assert (received.code, str(received)) == ("no_such_seat", str(refusal.value))


@every_game
def test_a_finished_game_takes_no_move(name):
    game = new_game(name, seed=1)
    play_randomly(game, Random(1))
    with pytest.raises(IllegalMove) as refusal:
        game.play(*game.history[-1])
    assert refusal.value.code == "game_over"


@pytest.mark.parametrize("seat", [-1, 4, "0", 0.0, True, None])
def test_a_seat_that_is_not_there_is_refused(seat):
    game = new_game("thirteen", seed=1)
    with pytest.raises(MoveError, match="from 0 to 3"):
        game.play(seat, "pass")
    with pytest.raises(MoveError, match="from 0 to 3"):
        game.legal_moves(seat)


def test_a_negative_seat_does_not_show_the_last_hand():
    with pytest.raises(MoveError, match="from 0 to 3"):
        new_game("thirteen", seed=1).view(-1)


@pytest.mark.parametrize("move", [None, 3, b"pass", ["3S"], "3S " * 100])
def test_what_is_not_a_move_is_unreadable(move):
    with pytest.raises(UnreadableMove):
        new_game("thirteen", seed=1).play(0, move)


def test_a_move_of_another_game_is_unreadable():
    sequence = new_game("sequence", seed=1)
    with pytest.raises(UnreadableMove, match="not a move of this game"):
        new_game("thirteen", seed=1).play(0, sequence.legal_moves(sequence.to_act[0])[0])


def test_importing_the_library_loads_no_server():
    script = "import sys, cardnight; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "cardnight.games" in loaded
    assert not loaded & {"cardnight.server", "click", "numba", "numpy", "starlette", "uvicorn"}
