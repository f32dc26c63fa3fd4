import pytest

from cardnight import new_bot
from tests.games.speed.positions import position

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def choices(level, game, seat=0):
    return {str(new_bot(level, seed=seed).choose(game.view(seat))) for seed in range(20)}


@both_levels
def test_a_bot_flips_calls_and_waits(level):
    assert choices(level, position(["2C", "2D"])) == {"flip"}
    assert choices(level, position(["", "2D"])) == {"speed"}
    assert choices(level, position(["2C", "8D"])) == {"None"}


@both_levels
def test_a_bot_uses_a_joker_only_when_nothing_else_goes(level):
    rules = {"jokers": True, "sequences": True}
    assert choices(level, position(["JK 8H TD 2C", "2D"], **rules)) == {"8H@0"}
    assert choices(level, position(["JK 2C", "2D"], jokers=True)) == {"JK@0", "JK@1"}


def test_normal_sets_up_its_next_cards():
    assert choices("normal", position(["6H 8H 9H TH 2C", "2D"])) == {"8H@0"}


def test_normal_lays_a_whole_run():
    assert choices("normal", position(["8H 9H TH 2C", "2D"], sequences=True)) == {"8H 9H TH@0"}


@pytest.mark.parametrize(("accused_draw", "choice"), [("", "catch"), ("5C 5D 5H 5S", "None")])
def test_normal_catches_only_when_being_wrong_costs_nothing(accused_draw, choice):
    game = position(["2C", "JK 4D 8D 9D 9H"], draw=["2H", accused_draw], jokers=True)
    game.play(1, "JK@0")
    game.play(1, "9D@0")
    assert choices("normal", game) == {choice}
