"""The `strong` bot plays for what is at stake."""

import numpy as np
import pytest

from cardnight import BadArgument, new_bot, new_game
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.knowledge import knowledge_of
from cardnight.games.thirteen.kernel.masks import play_of
from cardnight.games.thirteen.kernel.playouts import Playouts
from cardnight.games.thirteen.kernel.units import SIGNS, UNITS, add_row, no_sums, output
from cardnight.games.thirteen.kernel.weights import learned_weights, policy_for
from cardnight.games.thirteen.moves import read_move
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.search import estimate
from tests.games.thirteen.positions import play, position

QUEENS = "QS QC QD QH"
UNTIL_THE_RED_TWO = (
    "3S 4D 5S, pass, pass, 8S 9S TS, pass, 3C 3D, TC TD, pass, pass, pass, AC AD, pass, pass,"
    " 2S 2C, pass, pass, pass, AS, pass, pass, 2D, pass, pass, pass, 8D, KC, 2H"
)


def four_queens_against_a_red_two(**rules):
    game = new_game("thirteen", seed=103, bombs="southern", **rules)
    view = play(game, *UNTIL_THE_RED_TWO.split(", ")).view(2)
    assert (len(view.hand), view.pile) == (13, ("2H",))
    return view


@pytest.mark.parametrize(
    ("objective", "rules"),
    [
        ("points", {}),
        (None, {"scoring": "southern"}),
        (None, {"scoring": "southern", "play_out": True}),
    ],
)
def test_for_points_four_queens_chop_a_red_two(objective, rules):
    view = four_queens_against_a_red_two(**rules)
    bots = [new_bot("strong", seed, 0.2, objective) for seed in range(101, 106)]
    assert {str(bot.choose(view)) for bot in bots} == {QUEENS}


def test_for_the_win_the_queens_are_kept_because_they_are_the_only_chance():
    kept, chopped = estimate(four_queens_against_a_red_two(), 103, 3, keep=read_move(QUEENS))
    assert (str(kept.move), str(chopped.move)) == ("pass", QUEENS)
    assert kept.chance - chopped.chance > 3 * chopped.noise


def test_with_no_chance_left_the_playouts_prefer_to_shed_cards():
    view = position("3S 3C 3D 4S 6S", "KS", "KC", "KD").view(0)
    plays = np.array([play_of(read_move(move).cards) for move in ("3S 3C 3D", "3S")])
    known, weights = knowledge_of(view, 0), learned_weights("win")
    outcomes, wins = Playouts(known, weights, 1, False, 0).play_out(plays, range(10))
    assert wins.tolist() == [0, 0]
    assert (outcomes[0] > outcomes[1]).all()
    best = estimate(view, 1, 0.02)[0]
    assert str(best.move) == "3S 3C 3D"
    assert best.value == best.chance < 0.03


@pytest.mark.parametrize(
    ("preset", "objective", "policy"),
    [
        ("classic", None, "win"),
        ("classic", " Points", "cards"),
        ("southern", None, "southern"),
        ("southern", "win", "places"),
        ("southern_cards", None, "southern_cards"),
        ("southern_cards", "win", "win"),
    ],
)
def test_the_objective_and_the_rules_choose_the_policy(preset, objective, policy):
    view = new_game("thirteen", seed=1, preset=preset).view(0)
    points = new_bot("strong", objective=objective).plays_for_points(view)
    assert policy_for(view.rules, points) == policy
    assert learned_weights(policy).any()


@pytest.mark.parametrize("objective", ["places", "", True])
def test_an_unknown_objective_is_refused(objective):
    with pytest.raises(BadArgument, match="win or points"):
        new_bot("strong", objective=objective)


def test_a_two_is_laid_before_it_rots():
    view = position("3S 9D", "4S 6D 8C 2H", moves=["3S"], preset="southern_cards").view(1)
    best, *others = estimate(view, 1, 0.05, keep=read_move("4S"), points=True)
    assert str(best.move) == "2H"
    low = next(each for each in others if str(each.move) == "4S")
    assert best.points - low.points > 3 + low.points_noise > 3


def test_points_are_given_only_when_they_are_played_for():
    view = position("3S", "4S 5S 9D").view(0)
    assert estimate(view, 1, 0.01)[0].points is None
    assert estimate(view, 1, 0.01, points=True)[0].points == 3


@pytest.mark.parametrize("preset", Rules.presets)
def test_at_no_effort_the_policy_decides(preset):
    game = new_game("thirteen", seed=4, preset=preset)
    while game.result is None:
        view = game.view(game.to_act[0])
        found = estimate(view, 1, 0, points=True)
        plays = np.array([play_of(each.move.cards) for each in found])
        weights = learned_weights(policy_for(view.rules, True))
        liking = Playouts(knowledge_of(view, view.seat), weights, 1, True, 0).liking_for(plays)
        assert found[0].certain or liking.argmax() == 0
        game.play(view.seat, found[0].move)


@pytest.mark.slow
def test_the_hidden_units_add_up_as_numpy_does():
    @compiled
    def network(weights):
        return output(add_row(add_row(no_sums(), weights, 1), weights, 1 + UNITS))

    weights = np.random.default_rng(1).integers(-9000, 9000, 1 + 2 * UNITS, np.int16)
    sums = weights[1:].reshape(2, UNITS).sum(axis=0)
    assert network(weights) == np.maximum(sums, 0) @ SIGNS
