"""A seed gives what it gave."""

import pytest

from tests.release import seeded
from tests.release.frozen import as_known_to, frozen

each_game = pytest.mark.parametrize(
    "was", frozen("games"), ids=lambda was: "{name}-{seed}".format(**was["deal"])
)


@each_game
def test_the_same_cards_and_moves_have_the_same_result(was):
    now = seeded.outcome(moves=was["moves"], **was["deal"])
    assert as_known_to(was["outcome"], now) == was["outcome"]


@each_game
def test_seeded_bots_make_the_same_moves(was):
    now = seeded.bots_moves(levels=was["levels"], released=was["moves"], **was["deal"])
    assert now == was["moves"]


@pytest.mark.parametrize("game", frozen("simulations"))
def test_a_simulation_has_the_same_counts(game):
    assert seeded.simulated(game) == frozen("simulations")[game]


@pytest.mark.parametrize("game", frozen("environments"))
def test_an_environment_has_the_same_layout_and_observation(game):
    assert seeded.first_observation(game) == frozen("environments")[game]
