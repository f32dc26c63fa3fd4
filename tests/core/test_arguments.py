"""What `new_game` and `new_bot` take, and what they say about the rest."""

import math

import pytest

from cardnight import new_bot, new_game
from tests.contract.playing import everything_seen


@pytest.mark.parametrize(("name", "players"), [("speed", 2), ("sequence", 2), ("thirteen", 4)])
def test_the_default_number_of_players(name, players):
    assert new_game(name).players == players


@pytest.mark.parametrize("name", ["Thirteen", " THIRTEEN ", "tien-len", "Tiến Lên"])
def test_thirteen_answers_to_its_names(name):
    assert new_game(name).name == "thirteen"


def test_the_hands_of_a_setup_give_the_number_of_players():
    assert new_game("thirteen", setup={"hands": ["3S", "4S", "5S"]}).players == 3


def test_another_librarys_integers_will_do():
    class Three:
        def __index__(self):
            return 3

    game = new_game("thirteen", players=Three(), seed=Three())
    assert everything_seen(game) == everything_seen(new_game("thirteen", players=3, seed=3))
    assert game.view(2).seat == 2


def test_without_a_seed_each_deal_is_new():
    assert new_game("thirteen").view(0).hand != new_game("thirteen").view(0).hand


@pytest.mark.parametrize(
    ("name", "arguments", "allowed"),
    [
        ("poker", {}, "speed, sequence or thirteen"),
        (None, {}, "speed, sequence or thirteen"),
        ("speed", {"players": 7}, "2, 3, 4, 5 or 6"),
        ("sequence", {"players": 5}, "2, 3, 4, 6, 8, 9, 10 or 12"),
        ("thirteen", {"players": 0}, "2, 3 or 4"),
        ("thirteen", {"players": "4"}, "2, 3 or 4"),
        ("thirteen", {"players": 4.0}, "2, 3 or 4"),
        ("thirteen", {"seed": "7"}, "whole number"),
        ("thirteen", {"seed": 1.5}, "whole number"),
        ("thirteen", {"jokers": True}, "bombs"),
        ("thirteen", {"bombs": "northern"}, "“classic” or “southern”"),
        ("thirteen", {"setup": "3S"}, "hands"),
        ("thirteen", {"setup": {"hands": ["3S"]}}, "2, 3 or 4"),
        ("thirteen", {"players": 3, "setup": {"hands": ["3S", "4S"]}}, "3 entries"),
    ],
)
def test_a_bad_game_argument_names_what_is_allowed(name, arguments, allowed):
    with pytest.raises(ValueError, match=allowed):
        new_game(name, **arguments)


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        ({"level": "hard"}, "random, easy"),
        ({"level": 1}, "random, easy"),
        ({"seed": "1"}, "whole number"),
        *(({"effort": effort}, "above 0") for effort in (0, -1, math.nan, math.inf, "1", True)),
    ],
)
def test_a_bad_bot_argument_names_what_is_allowed(arguments, allowed):
    with pytest.raises(ValueError, match=allowed):
        new_bot(**arguments)


def test_a_bot_given_the_game_asks_for_a_view():
    with pytest.raises(ValueError, match=r"game\.view\(seat\)"):
        new_bot().choose(new_game("thirteen"))


def test_a_bot_with_no_move_waits_in_speed_and_says_so_elsewhere():
    assert new_bot().choose(new_game("speed").view(None)) is None
    with pytest.raises(ValueError, match="no legal move"):
        new_bot().choose(new_game("sequence").view(None))
